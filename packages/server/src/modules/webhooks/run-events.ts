// The webhook events that also start workflow runs, each with GitHub's ref, commit and title for it.

import { branchRef, readRef } from "../../git/refs.ts";
import type { Db } from "../../kernel/db.ts";
import type { Services } from "../../kernel/services.ts";
import type { WriteContext } from "../../kernel/write.ts";
import { type PayloadSource, type PullSource, type RunEvent, triggerPullRuns, triggerRuns } from "../actions/index.ts";
import { workflowsAppId } from "../apps/index.ts";
import type { CheckSuite } from "../checks/index.ts";
import type { Deployment } from "../deployments/index.ts";
import { repoById } from "../repos/index.ts";
import type { RepoEvents, WebhookEvents } from "./webhook-events.ts";

/** How the run differs from one on the default branch that has its workflow's name. Undefined starts no run. */
type Details = Partial<Omit<RunEvent, "repoId" | "payload">> | undefined;
type Describe<Data> = (data: Data, db: Db) => Details | Promise<Details>;

const onDefaultBranch = (): Details => ({});

/** A run's own checks would start runs without end. */
const unlessOfWorkflow = ({ workflow_key, app_id }: CheckSuite): Details =>
  workflow_key === null && app_id !== workflowsAppId ? {} : undefined;

const release: Describe<RepoEvents["release"]> = async ({ action, release }, db) => {
  if (release.draft && action !== "unpublished") return undefined;
  const ref = `refs/tags/${release.tag_name}`;
  const sha = await readRef(db, release.repo_id, ref);
  return sha ? { at: { ref, sha }, title: release.name || release.tag_name } : undefined;
};

/**
 * A bare SHA gives a run without a ref. Unless a branch or tag points at it, it may be a fork's commit, or one that was
 * made without the `workflow` scope, so its own workflow files are not used.
 */
async function onDeployedCommit({ repo_id, sha, ref, whole_ref, job_id }: Deployment, db: Db): Promise<Details> {
  // A fork's pull request made it, and no writer has chosen its commit.
  if (job_id !== null && ref.startsWith("refs/pull/")) return undefined;
  const at = { ref: whole_ref ?? "", sha };
  const tips = db
    .selectFrom("git_refs")
    .select("name")
    .where("repo_id", "=", repo_id)
    .where("sha", "=", sha)
    .where((eb) => eb("name", "like", "refs/heads/%").or("name", "like", "refs/tags/%"));
  if (whole_ref || (await tips.limit(1).executeTakeFirst())) return { at };
  const filesAt = await readRef(db, repo_id, branchRef((await repoById(db, repo_id)).default_branch));
  return filesAt ? { at, filesAt } : undefined;
}

const runEvents: { [Event in keyof WebhookEvents]?: Describe<WebhookEvents[Event]> } = {
  branch_protection_rule: onDefaultBranch,
  check_run: ({ suite }) => unlessOfWorkflow(suite),
  check_suite: ({ action, suite }) => (action === "completed" ? unlessOfWorkflow(suite) : undefined),
  create: ({ name, after }) => (after ? { at: { ref: name, sha: after } } : undefined),
  delete: onDefaultBranch,
  // Those of a job would start runs without end.
  deployment: ({ deployment }, db) => (deployment.job_id === null ? onDeployedCommit(deployment, db) : undefined),
  deployment_status: ({ deployment, status }, db) => (status.of_job ? undefined : onDeployedCommit(deployment, db)),
  fork: onDefaultBranch,
  issue_comment: ({ issue }) => ({ title: issue.title }),
  issues: ({ issue }) => ({ title: issue.title }),
  label: onDefaultBranch,
  milestone: onDefaultBranch,
  public: onDefaultBranch,
  release,
  repository_dispatch: ({ action }) => ({ title: action }),
  status: onDefaultBranch,
  watch: onDefaultBranch,
};

const pullEvents = new Set(["pull_request", "pull_request_review", "pull_request_review_comment"]);

export const startsRuns = (event: keyof WebhookEvents): boolean => event in runEvents || pullEvents.has(event);

export async function triggerRunsOf<Event extends keyof WebhookEvents>(
  tx: WriteContext,
  services: Services,
  repoId: number,
  event: Event,
  data: WebhookEvents[Event],
): Promise<void> {
  if (pullEvents.has(event)) return triggerPullRuns(tx, services, { event, data } as PullSource);
  const details = await runEvents[event]?.(data, tx.db);
  if (!details) return;
  const [name, payload] = [event as RunEvent["name"], { event, data } as PayloadSource];
  await triggerRuns(tx, services, { name, action: (data as { action?: string }).action, repoId, payload, ...details });
}
