// The webhook events that also start workflow runs, each with GitHub's ref, commit and title for it.

import { readRef } from "../../git/refs.ts";
import type { Db } from "../../kernel/db.ts";
import type { Services } from "../../kernel/services.ts";
import type { WriteContext } from "../../kernel/write.ts";
import { type PayloadSource, type PullSource, type RunEvent, triggerPullRuns, triggerRuns } from "../actions/index.ts";
import { workflowsAppId } from "../apps/index.ts";
import type { CheckSuite } from "../checks/index.ts";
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

const runEvents: { [Event in keyof WebhookEvents]?: Describe<WebhookEvents[Event]> } = {
  branch_protection_rule: onDefaultBranch,
  check_run: ({ suite }) => unlessOfWorkflow(suite),
  check_suite: ({ action, suite }) => (action === "completed" ? unlessOfWorkflow(suite) : undefined),
  create: ({ name, after }) => (after ? { at: { ref: name, sha: after } } : undefined),
  delete: onDefaultBranch,
  fork: onDefaultBranch,
  issue_comment: ({ issue }) => ({ title: issue.title }),
  issues: ({ issue }) => ({ title: issue.title }),
  label: onDefaultBranch,
  milestone: onDefaultBranch,
  public: onDefaultBranch,
  release,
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
