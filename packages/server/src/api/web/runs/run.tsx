import type { Schemas } from "@forgeline/contract";
import { accountPath, escapePath } from "../../../kernel/http/page-paths.ts";
import { runById, sourceOfRun, whyRunIsOpen } from "../../../modules/actions/index.ts";
import { sizeOf } from "../code/sizes.ts";
import type { PageContext, PageRepo } from "../context.ts";
import type { Html } from "../route.ts";
import { EmptyState, Field, Form, ListBox, Pagination, RepoFrame, Submit, Tabs, Time, UserLink } from "../ui/index.ts";
import { Annotations } from "./annotations.tsx";
import { CommitLink, duration, StateHeading, StateRow, stateOf } from "./states.tsx";

type Run = Schemas["WorkflowRun"];

/** Each job's annotations are read from its log. Those of further jobs are on their own pages. */
const maxAnnotatedJobs = 5;

async function annotationsOf(page: PageContext, { params }: PageRepo, run: Run, jobs: { id: number }[]) {
  const checks = await page.optional("listSuiteCheckRuns", {
    params: { ...params, check_suite_id: run.id },
    query: { filter: "all", per_page: 100 },
  });
  const annotated = (checks?.check_runs ?? []).filter(
    ({ id, output }) => output.annotations_count > 0 && jobs.some((job) => job.id === id),
  );
  const annotations: Schemas["JobAnnotation"][] = [];
  for (const { id } of annotated.reverse().slice(0, maxAnnotatedJobs))
    annotations.push(
      ...(await page.get("listJobAnnotations", { params: { ...params, check_run_id: id }, query: { per_page: 10 } })),
    );
  return annotations;
}

/** A required workflow's file is in another repository, which the caller may not see. */
async function fileAddress(
  page: PageContext,
  { repo, sha, path }: ReturnType<typeof sourceOfRun>,
): Promise<string | undefined> {
  const [owner = "", name = ""] = repo.split("/");
  const mayRead = await page.may("getContent", { owner, repo: name, path });
  return mayRead ? `${accountPath(repo)}/blob/${sha}/${escapePath(path)}` : undefined;
}

function buttonsFor(run: Run, jobs: Schemas["WorkflowJob"][]): [action: string, label: string][] {
  if (run.status !== "completed") return [["cancel", "Cancel run"]];
  if (run.conclusion === "action_required") return [["approve", "Approve and run"]];
  if (run.conclusion === "startup_failure" && jobs.length === 0) return [];
  const all: [string, string] = ["rerun", "Re-run all jobs"];
  return run.conclusion === "success" || run.conclusion === "skipped"
    ? [all]
    : [["rerun-failed", "Re-run failed jobs"], all];
}

function ReviewForm({ path, environments }: { path: string; environments: Schemas["RunEnvironment"][] }): Html {
  return (
    <Form action={`${path}/review`} class="fold p-4">
      <fieldset class="field">
        <legend class="label">Review the deployments to</legend>
        {environments.map(({ id, name }) => (
          <label class="checkbox mr-4">
            <input type="checkbox" name="environment" value={id} checked /> <bdi>{name}</bdi>
          </label>
        ))}
      </fieldset>
      <Field name="comment" label="Comment" rows={2} />
      <div class="cluster">
        <Submit name="state" value="approved">
          Approve and deploy
        </Submit>
        <Submit name="state" value="rejected" kind="danger">
          Reject
        </Submit>
      </div>
    </Form>
  );
}

export async function runPage(page: PageContext): Promise<Html> {
  const repo = await page.repo();
  const params = { ...repo.params, run_id: page.number("run") };
  const { run_attempt: attempts } = await page.get("getRun", { params });
  const ofAttempt = { ...params, attempt_number: page.param("attempt") ? page.number("attempt") : attempts };
  const run = await page.get("getRunAttempt", { params: ofAttempt });
  const listed = await page.list("listAttemptJobs", { params: ofAttempt, query: { per_page: 100 } });
  const [{ jobs }, isLatest, path] = [listed.body, run.run_attempt === attempts, `${repo.path}/actions/runs/${run.id}`];
  const { db, repo: row, now } = await page.admit("getRun", { params });
  const stored = await runById(db, run.id);
  // The reasons name runners, which only those who can write may learn of.
  const mayAct = isLatest && (await page.may("rerunRun", params));
  const waits = mayAct ? await whyRunIsOpen(db, stored, now) : [];
  const file = await fileAddress(page, sourceOfRun(row, stored));
  const line = run.failure_reason?.split(`${run.path}:`)[1]?.match(/^\d+/)?.[0];
  const pending = isLatest ? await page.get("listPendingDeployments", { params }) : [];
  const mine = pending.filter((each) => each.current_user_can_approve).map(({ environment }) => environment);
  const mayReview = mine.length > 0 && (await page.may("reviewPendingDeployments", params));
  const reviews = await page.get("listRunReviews", { params });
  const { artifacts } = await page.get("listRunArtifacts", { params, query: { per_page: 100 } });
  // Someone who is not signed in is asked to do so by the link.
  const mayDownload =
    artifacts[0] &&
    (!page.user ||
      (await page.may("downloadArtifact", { ...repo.params, artifact_id: artifacts[0].id, archive_format: "zip" })));
  const annotations = await annotationsOf(page, repo, run, jobs);
  const buttons =
    mayAct &&
    buttonsFor(run, jobs).map(([action, label]) => (
      <Form action={`${path}/${action}`}>
        <Submit kind={action === "approve" ? "primary" : "plain"}>{label}</Submit>
      </Form>
    ));
  const tabs = Array.from({ length: attempts }, (_, index) => index + 1)
    .slice(-50)
    .map((number) => ({
      label: `Attempt ${number}`,
      href: `${path}/attempts/${number}`,
      current: number === run.run_attempt,
    }));
  return (
    <RepoFrame repo={repo} tab="actions" title={`${run.display_title} #${run.run_number}`}>
      <StateHeading state={stateOf(run)} title={run.display_title} buttons={buttons}>
        <a href={`${repo.path}/actions/workflows/${run.workflow_id}`}>
          <bdi>{run.name}</bdi> #{run.run_number}
        </a>
        <span>
          {run.event} by <UserLink user={run.triggering_actor ?? run.actor} /> <Time at={run.run_started_at} />
        </span>
        <code>
          <bdi>{run.head_branch}</bdi>
        </code>
        <CommitLink repo={repo} sha={run.head_sha} />
        {run.pull_requests.map(({ number }) => (
          <a href={`${repo.path}/pull/${number}`}>#{number}</a>
        ))}
        {run.status === "completed" && <span>{duration(run.run_started_at, run.updated_at)}</span>}
        {file && <a href={file}>Workflow file</a>}
      </StateHeading>
      {attempts > 1 && (
        <div class="mb-4">
          <Tabs label="Attempts" tabs={tabs} />
        </div>
      )}
      {run.failure_reason && (
        <div class="notice tone-danger">
          <p>
            {run.failure_reason}{" "}
            {file && line && (
              <a class="is-underlined" href={`${file}#L${line}`}>
                Show line {line}
              </a>
            )}
          </p>
        </div>
      )}
      {run.conclusion === "action_required" && (
        <div class="notice tone-warning">
          <p>This run waits for approval by someone who can write to the repository.</p>
        </div>
      )}
      {waits.length > 0 && (
        <div class="notice tone-info">
          <p>{waits.join("\n")}</p>
        </div>
      )}
      {mayReview && <ReviewForm path={path} environments={mine} />}
      <ListBox header="Jobs" empty={<EmptyState title="No job has started" />}>
        {jobs.map((job) => (
          <StateRow
            state={stateOf(job)}
            title={job.name}
            href={`${path}/job/${job.id}`}
            aside={duration(job.started_at, job.completed_at)}
          >
            {job.runner_name && (
              <span>
                on <bdi>{job.runner_name}</bdi>
              </span>
            )}
            {job.failure_reason && <span>{job.failure_reason}</span>}
          </StateRow>
        ))}
      </ListBox>
      <Pagination of={listed} />
      <Annotations of={annotations} />
      {reviews.length > 0 && (
        <ListBox header="Reviews of deployments">
          {reviews.slice(-100).map(({ user, state, environments, comment }) => (
            <div>
              <UserLink user={user} avatar /> {state} <bdi>{environments.map(({ name }) => name).join(", ")}</bdi>
              {comment && <p class="plain-text">{comment}</p>}
            </div>
          ))}
        </ListBox>
      )}
      {artifacts.length > 0 && (
        <ListBox header="Artifacts">
          {artifacts.map(({ id, name, expired, size_in_bytes }) => (
            <div class="spread">
              {expired || !mayDownload ? (
                <bdi>{name}</bdi>
              ) : (
                <a href={`${path}/artifacts/${id}`}>
                  <bdi>{name}</bdi>
                </a>
              )}
              <span class="muted is-size-7">{expired ? "expired" : sizeOf(size_in_bytes)}</span>
            </div>
          ))}
        </ListBox>
      )}
    </RepoFrame>
  );
}
