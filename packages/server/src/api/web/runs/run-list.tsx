import type { Schemas } from "@forgeline/contract";
import { CirclePlay } from "lucide";
import { actorsOf, runsOf } from "../../../modules/actions/index.ts";
import type { PageContext } from "../context.ts";
import { askedPage, pagingOf } from "../paging.ts";
import type { Html } from "../route.ts";
import { counted, EmptyState, ListBox, Pagination, RepoFrame, StateTag, Time } from "../ui/index.ts";
import { dispatchForm } from "./dispatch.tsx";
import { Filter, Filters } from "./filters.tsx";
import { duration, inWords, StateRow, stateOf } from "./states.tsx";

const states = [
  "",
  "success",
  "failure",
  "in_progress",
  "queued",
  "waiting",
  "action_required",
  "cancelled",
  "startup_failure",
] as const;

/** The last segment of a workflow's page, which its badge shares. */
const segmentOf = ({ badge_url }: Schemas["Workflow"]): string => badge_url.split("/").at(-2) ?? "";

export async function runListPage(page: PageContext): Promise<Html> {
  const repo = await page.repo();
  const { params } = repo;
  const workflow_id = page.param("workflow");
  const workflow = workflow_id ? await page.get("getWorkflow", { params: { ...params, workflow_id } }) : undefined;
  const { workflows } = await page.get("listWorkflows", { params, query: { per_page: 100 } });
  const [actor, branch, event, text] = ["actor", "branch", "event", "q"].map((name) =>
    page.query.get(name)?.replaceAll("\0", "").trim(),
  );
  const status = page.choice("status", states) || undefined;
  // The operation cannot search titles.
  const { db, repo: row, query } = await page.admit("listRuns", { params, query: { actor, branch, event, status } });
  const asked = askedPage(page, 25);
  const { rows, total } = await runsOf(db, row, workflow?.id, { ...query, text: text?.slice(0, 200) }, asked);
  const actors = await actorsOf(db, rows);
  const dispatch = workflow && (await dispatchForm(page, repo, workflow));
  const title = workflow?.name ?? "All workflows";
  const empty = (
    <EmptyState icon={CirclePlay} title="No runs match">
      Workflows are the YAML files in <code>.github/workflows</code>.
    </EmptyState>
  );
  return (
    <RepoFrame repo={repo} tab="actions" title={title}>
      <div class="with-sidebar">
        <div>
          <div class="spread mb-4">
            <h1 class="title is-4">
              <bdi>{title}</bdi>
            </h1>
            {workflow && workflow.state !== "active" && <StateTag tone="warning">{inWords(workflow.state)}</StateTag>}
            {workflow?.html_url.includes("/blob/") && (
              <a href={workflow.html_url}>
                <bdi>{workflow.path}</bdi>
              </a>
            )}
          </div>
          {dispatch}
          <Filters>
            <Filter name="q" label="Title" />
            <Filter name="branch" label="Branch" />
            <Filter name="event" label="Event" />
            <Filter name="actor" label="Actor" />
            <Filter name="status" label="State" options={states} />
          </Filters>
          <ListBox header={counted(total, "run")} empty={empty}>
            {rows.map((run) => (
              <StateRow
                state={stateOf(run)}
                title={run.display_title}
                href={`${repo.path}/actions/runs/${run.id}`}
                aside={run.status === "completed" && duration(run.run_started_at, run.updated_at)}
              >
                <span>
                  <bdi>{run.name}</bdi> #{run.run_number}
                </span>
                <span>
                  {run.event} by {actors.get(run.actor_id)?.login ?? "ghost"}
                </span>
                <code>
                  <bdi>{run.head_branch}</bdi>
                </code>
                <Time at={run.created_at} />
              </StateRow>
            ))}
          </ListBox>
          <Pagination of={pagingOf(asked, total)} />
        </div>
        <nav class="side-links" aria-label="Workflows">
          <a href={`${repo.path}/actions`} aria-current={workflow ? undefined : "page"}>
            All workflows
          </a>
          {workflows.map((each) => (
            <a
              href={`${repo.path}/actions/workflows/${segmentOf(each)}`}
              aria-current={each.id === workflow?.id ? "page" : undefined}
            >
              <bdi>{each.name}</bdi>
            </a>
          ))}
          <hr />
          <a href={`${repo.path}/deployments`}>Deployments</a>
        </nav>
      </div>
    </RepoFrame>
  );
}
