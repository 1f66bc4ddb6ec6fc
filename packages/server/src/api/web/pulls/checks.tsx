import type { Schemas } from "@forgeline/contract";
import { CircleCheck, CircleDashed, CircleDot, CircleX, ListChecks } from "lucide";
import { currentPullOf, MergeJudge } from "../../../modules/pulls/index.ts";
import { type CommitCheck, currentChecks } from "../../../modules/rules/index.ts";
import { type PageContext, unlessRefused } from "../context.ts";
import type { Listed } from "../operations.ts";
import type { Html } from "../route.ts";
import { EmptyState, ExternalLink, Form, Icon, ListBox, Pagination, StateTag, Submit, Time } from "../ui/index.ts";
import { loadPullPage, PullFrame, type PullPage } from "./frame.tsx";

type State = CommitCheck["state"] | "expected";

interface Check {
  name: string;
  state: State;
  outcome: string;
  description?: string | null;
  at?: string | null;
  /** A check run's page here. */
  path?: string;
  /** What a status gave. */
  url?: string | null;
  isRequired: boolean;
}

export interface Checks {
  /** One page of them, those that need attention first. */
  listed: Check[];
  /** Of all pages. */
  states: State[];
  links: Listed<unknown>["links"];
  /** A fork's runs that wait for approval. */
  held: Schemas["WorkflowRun"][];
  mayApprove: boolean;
}

export const checkLooks = {
  failure: { icon: CircleX, tone: "danger", word: "failing" },
  error: { icon: CircleX, tone: "danger", word: "errored" },
  expected: { icon: CircleDashed, tone: "warning", word: "expected" },
  pending: { icon: CircleDot, tone: "warning", word: "pending" },
  success: { icon: CircleCheck, tone: "success", word: "successful" },
} as const;

const outcomeWords: Record<string, string> = { success: "passed", failure: "failed", error: "errored" };

const order = Object.keys(checkLooks) as State[];

/** As in "1 failing, 2 successful". */
export const tallyOf = (states: State[]): string =>
  order
    .filter((state) => states.includes(state))
    .map((state) => `${states.filter((one) => one === state).length} ${checkLooks[state].word}`)
    .join(", ");

export const worstOf = (states: State[]): State => order.find((state) => states.includes(state)) ?? "success";

/** The head's statuses and check runs as the rules count them: what a later run has superseded is left out. */
export async function loadChecks(page: PageContext, { repo, pull, params }: PullPage): Promise<Checks> {
  const input = { params: { ...repo.params, ref: pull.head.sha }, query: { per_page: 100 } };
  const statuses = await unlessRefused(page.list("getCombinedStatus", input));
  const checkRuns = await unlessRefused(page.list("listCommitCheckRuns", input));
  const query = { head_sha: pull.head.sha, exclude_pull_requests: true, per_page: 100 };
  const runs = (await page.optional("listRuns", { params: repo.params, query }))?.workflow_runs ?? [];

  const context = await page.admit("getPull", { params });
  const [{ db, now }, stored] = [context, await currentPullOf(context)];
  const judge = new MergeJudge({ db, repo: context.repo, actor: null, now }, [stored]);
  const isRequired = await judge.requirementOf(stored);
  const current = (await currentChecks(db, repo.id, [pull.head.sha])).filter(({ kind }) =>
    kind === "status" ? statuses : checkRuns,
  );
  const knowsAll = stored.is_open && statuses && checkRuns && repo.tabs.includes("code");
  const expected = knowsAll ? (await judge.demandsOn(stored)).unreportedChecks : [];

  const listed = expected.map((name): Check => ({ name, state: "expected", outcome: "expected", isRequired: true }));
  for (const { id, context: name, state, description, target_url, updated_at } of statuses?.body.statuses ?? []) {
    const required = isRequired({ kind: "status", id, name });
    listed.push({ name, state, outcome: state, description, url: target_url, at: updated_at, isRequired: required });
  }
  for (const run of checkRuns?.body.check_runs ?? []) {
    const counted = current.find(({ kind, id }) => kind === "check_run" && id === run.id);
    if (!counted) continue;
    const workflow = runs.find(({ check_suite_id }) => check_suite_id === run.check_suite.id);
    listed.push({
      name: workflow ? `${workflow.name} / ${run.name}` : run.name,
      state: counted.state,
      outcome: (run.conclusion ?? run.status).replaceAll("_", " "),
      description: run.output.title,
      path: run.html_url.slice(page.call.web.length),
      at: run.completed_at ?? run.started_at,
      isRequired: isRequired(counted),
    });
  }
  const held = runs.filter(({ conclusion }) => conclusion === "action_required" && stored.is_open);
  return {
    listed: listed.sort((one, other) => order.indexOf(one.state) - order.indexOf(other.state)),
    states: [...current.map(({ state }) => state), ...expected.map((): State => "expected")],
    links: ((statuses?.total ?? 0) > (checkRuns?.total ?? 0) ? statuses : checkRuns)?.links ?? {},
    held,
    mayApprove: held[0] !== undefined && (await page.may("approveRun", { ...repo.params, run_id: held[0].id })),
  };
}

export function CheckRow({ check }: { check: Check }): Html {
  const { name, state, outcome, description, at, path, url, isRequired } = check;
  return (
    <div class="check-row">
      <Icon of={checkLooks[state].icon} class={`tone-${checkLooks[state].tone}`} />
      <div>
        <span class="has-text-weight-semibold">
          {path ? (
            <a href={path}>
              <bdi>{name}</bdi>
            </a>
          ) : (
            <ExternalLink href={url}>{name}</ExternalLink>
          )}
        </span>{" "}
        <span class="muted">
          {outcomeWords[outcome] ?? outcome} {at && <Time at={at} />}{" "}
          {description && <bdi>· {description.slice(0, 200)}</bdi>}
        </span>
      </div>
      {isRequired && <StateTag>Required</StateTag>}
    </div>
  );
}

export function HeldRuns({ of: { repo, path }, checks }: { of: PullPage; checks: Checks }): Html {
  return (
    <>
      {checks.held.map(({ id, name }) => (
        <div class="spread">
          <span>
            <a href={`${repo.path}/actions/runs/${id}`}>
              <bdi>{name}</bdi>
            </a>{" "}
            <span class="muted">is waiting for a maintainer's approval</span>
          </span>
          {checks.mayApprove && (
            <Form action={`${path}/runs/${id}/approve`}>
              <Submit kind="plain" small>
                Approve and run
              </Submit>
            </Form>
          )}
        </div>
      ))}
    </>
  );
}

export async function checksPage(page: PageContext): Promise<Html> {
  const of = await loadPullPage(page);
  const [checks, { sha }] = [await loadChecks(page, of), of.pull.head];
  const header = (
    <div class="spread">
      <span>{tallyOf(checks.states) || "Checks"}</span>
      <a href={`${of.repo.path}/commit/${sha}`}>
        <code>{sha.slice(0, 7)}</code>
      </a>
    </div>
  );
  const empty = (
    <EmptyState title="No checks" icon={ListChecks}>
      The statuses, check runs and jobs of the latest commit appear here.
    </EmptyState>
  );
  return (
    <PullFrame of={of} tab="checks">
      <ListBox header={header} empty={empty}>
        {checks.held.length > 0 && <HeldRuns of={of} checks={checks} />}
        {checks.listed.map((check) => (
          <CheckRow check={check} />
        ))}
      </ListBox>
      <Pagination of={checks} />
    </PullFrame>
  );
}
