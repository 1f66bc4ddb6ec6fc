import type { Schemas } from "@forgeline/contract";
import type { Db } from "../../../kernel/db.ts";
import type { Renderable } from "../../../kernel/http/json.ts";
import { nodeId } from "../../../kernel/http/node-id.ts";
import { accountPath } from "../../../kernel/http/page-paths.ts";
import type { View } from "../../../kernel/http/view.ts";
import { type AccountRef, presentUser } from "../../accounts/index.ts";
import { loadPullsOfHeads, type PullsOfHead } from "../../checks/index.ts";
import { fullName, presentMinimalRepo, type Repo, repoUrl, selectRepos } from "../../repos/index.ts";
import { actorsOf } from "./queries.ts";
import type { RunJob, RunSummary } from "./tables.ts";

export const runUrl = (id: number, repo: Repo, view: View): string => `${repoUrl(repo, view)}/actions/runs/${id}`;
export const runPage = (id: number, repo: Repo, view: View): string =>
  `${view.web}${accountPath(fullName(repo))}/actions/runs/${id}`;

/** What runs show beside their own columns. */
export interface RunDetails {
  actors: Map<number | null, AccountRef>;
  pullsOf: PullsOfHead;
  /** Those that the viewer can see. */
  forks: Map<number | null, Repo>;
}

async function forksOf(db: Db, runs: RunSummary[], { viewer }: View): Promise<RunDetails["forks"]> {
  const ids = [...new Set(runs.flatMap(({ head_repo_id }) => head_repo_id ?? []))];
  const forks = ids.length > 0 ? await selectRepos(db, viewer.visibility).where("repos.id", "in", ids).execute() : [];
  return new Map(forks.map((fork) => [fork.id, fork]));
}

export const loadRunDetails = async (
  db: Db,
  repo: Repo,
  runs: RunSummary[],
  view: View,
  withoutPulls = false,
): Promise<RunDetails> => ({
  actors: await actorsOf(db, runs),
  pullsOf: await loadPullsOfHeads(db, repo, withoutPulls ? [] : runs, view),
  forks: await forksOf(db, runs, view),
});

/** With `asAttempt`, the jobs and logs that it links to are those of its attempt. */
export function presentRun(
  run: RunSummary,
  { actors, pullsOf, forks }: RunDetails,
  repo: Repo,
  view: View,
  asAttempt = false,
): Renderable<Schemas["WorkflowRun"]> {
  const url = runUrl(run.id, repo, view);
  const contentsUrl = asAttempt ? `${url}/attempts/${run.attempt}` : url;
  const [actor, triggeringActor] = [actors.get(run.actor_id), actors.get(run.triggering_actor_id)];
  const repository = presentMinimalRepo(repo, view);
  const fork = forks.get(run.head_repo_id);
  return {
    id: run.id,
    node_id: nodeId("WFR", repo.id, run.id),
    name: run.name,
    path: run.path,
    display_title: run.display_title,
    workflow_id: run.workflow_id,
    run_number: run.run_number,
    run_attempt: run.attempt,
    event: run.event,
    status: run.status,
    conclusion: run.conclusion,
    failure_reason: run.failure_reason,
    head_branch: run.head_branch,
    head_sha: run.head_sha,
    head_commit: JSON.parse(run.head_commit),
    referenced_workflows: JSON.parse(run.referenced_workflows ?? "[]"),
    check_suite_id: run.id,
    check_suite_node_id: nodeId("CS", repo.id, run.id),
    pull_requests: run.head_in_fork ? [] : pullsOf(run),
    actor: actor && presentUser(actor, view),
    triggering_actor: triggeringActor && presentUser(triggeringActor, view),
    repository,
    head_repository: run.head_in_fork ? (fork ? presentMinimalRepo(fork, view) : null) : repository,
    url,
    html_url: runPage(run.id, repo, view),
    jobs_url: `${contentsUrl}/jobs`,
    logs_url: `${contentsUrl}/logs`,
    check_suite_url: `${repoUrl(repo, view)}/check-suites/${run.id}`,
    artifacts_url: `${url}/artifacts`,
    cancel_url: `${url}/cancel`,
    rerun_url: `${url}/rerun`,
    previous_attempt_url: run.attempt > 1 ? `${url}/attempts/${run.attempt - 1}` : null,
    workflow_url: `${repoUrl(repo, view)}/actions/workflows/${run.workflow_id}`,
    created_at: run.created_at,
    updated_at: run.updated_at,
    run_started_at: run.run_started_at,
  };
}

export function presentJob(job: RunJob, run: RunSummary, repo: Repo, view: View): Schemas["WorkflowJob"] {
  return {
    id: job.id,
    node_id: nodeId("CR", repo.id, job.id),
    run_id: run.id,
    run_attempt: job.attempt,
    name: job.name,
    workflow_name: run.name,
    head_branch: run.head_branch,
    head_sha: run.head_sha,
    status: job.status,
    conclusion: job.conclusion,
    failure_reason: job.failure_reason,
    steps: JSON.parse(job.steps),
    labels: JSON.parse(job.labels),
    runner_id: job.runner_id,
    runner_name: job.runner_name,
    runner_group_id: job.runner_group_id,
    runner_group_name: job.runner_group_name,
    url: `${repoUrl(repo, view)}/actions/jobs/${job.id}`,
    html_url: `${runPage(run.id, repo, view)}/job/${job.id}`,
    run_url: runUrl(run.id, repo, view),
    check_run_url: `${repoUrl(repo, view)}/check-runs/${job.id}`,
    created_at: job.created_at,
    started_at: job.started_at ?? job.created_at,
    completed_at: job.completed_at,
  };
}
