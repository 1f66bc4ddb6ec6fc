// The runs of a pull request and its reviews. They check out its test merge, while their checks go to its head.
// That merge is made in the background, so an event that comes before it waits in `waiting_pull_events`.

import type { Generated } from "kysely";
import { readCommit } from "../../../git/history.ts";
import { pullRef } from "../../../git/ref-names.ts";
import { branchRef } from "../../../git/refs.ts";
import { type Db, flag } from "../../../kernel/db.ts";
import type { Event } from "../../../kernel/events.ts";
import type { Services } from "../../../kernel/services.ts";
import { oncePerTransaction, spend } from "../../../kernel/work-budget.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import { findAccount } from "../../accounts/index.ts";
import type { Pull } from "../../pulls/index.ts";
import type { PayloadSource } from "../runs/event-payloads.ts";
import { runsForks } from "../runs/trust.ts";
import { skipsCi } from "../workflow-files/filters.ts";
import { hasWorkflowFolder } from "../workflows/workflows.ts";
import { needsApproval } from "./fork-approval.ts";
import { requiredFor } from "./required.ts";
import { runnableRepo } from "./start-runs.ts";
import { isWorkflowBot, type RunEvent, triggerRuns } from "./trigger-runs.ts";

declare module "../../../kernel/db.ts" {
  interface Tables {
    /** `actor_id` is no foreign key, so that an event of a deleted account is not taken for the server's own. */
    waiting_pull_events: {
      id: Generated<number>;
      issue_id: number;
      name: PullSource["event"];
      action: string;
      actor_id: number | null;
      /** The webhook's, as JSON. */
      payload: string;
    };
  }
}

export type PullSource = Extract<
  PayloadSource,
  { event: "pull_request" | "pull_request_review" | "pull_request_review_comment" }
>;

type PullRunEvent = Pick<RunEvent, "name" | "action" | "payload">;

const isFromFork = ({ repo_id, head_repo_id }: Pull): boolean => head_repo_id !== repo_id;

/** A merge has no workflows unless one of its sides does. */
function mayHaveWorkflows(db: Db, { repo_id, base_sha, head_sha }: Pull): Promise<boolean> {
  const has = async (sha: string): Promise<boolean> =>
    hasWorkflowFolder(db, repo_id, (await readCommit(db, repo_id, sha)).tree);
  const key = `workflows ${repo_id} ${base_sha} ${head_sha}`;
  return oncePerTransaction(db, key, async () => (await has(base_sha)) || has(head_sha));
}

async function start(
  tx: WriteContext,
  services: Services,
  pull: Pull,
  event: PullRunEvent & Pick<RunEvent, "at" | "required">,
): Promise<void> {
  const { repo_id: repoId, head_sha } = pull;
  const untrusted = isFromFork(pull) && event.name !== "pull_request_target";
  let held = false;
  if (isFromFork(pull)) {
    const place = await runnableRepo(tx.db, repoId, !!event.required);
    if (!place || !runsForks(place.repo, place.policy)) return;
    held = untrusted && !pull.merged_at && (await needsApproval(tx, place.repo, place.policy, pull));
  }
  await triggerRuns(tx, services, {
    ...event,
    repoId,
    title: pull.title,
    filtered: { ref: branchRef(pull.base_ref), changes: { from: pull.merge_base_sha, to: head_sha } },
    columns: {
      pull_number: pull.number,
      base_ref: pull.base_ref,
      head_branch: pull.head_ref,
      head_sha,
      head_in_fork: flag(isFromFork(pull)),
      head_repo_id: isFromFork(pull) ? pull.head_repo_id : null,
      untrusted: flag(untrusted),
    },
    held,
  });
}

async function startRequired(
  tx: WriteContext,
  services: Services,
  pull: Pull,
  event: PullRunEvent & Pick<RunEvent, "at">,
): Promise<void> {
  const required = await requiredFor(tx.db, pull, event);
  if (required.length > 0) await start(tx, services, pull, { ...event, required });
}

/** As on GitHub, only the event of the merge itself runs on the base's ref. */
async function startOnMerge(
  tx: WriteContext,
  services: Services,
  pull: Pull,
  event: PullRunEvent,
  sha: string,
): Promise<void> {
  const { name, action } = event;
  const ref = action === "closed" && pull.merged_at ? branchRef(pull.base_ref) : pullRef(pull.number, "merge");
  await startRequired(tx, services, pull, { ...event, at: { ref, sha } });
  if (name === "pull_request" && skipsCi((await readCommit(tx.db, pull.repo_id, pull.head_sha)).message)) return;
  await start(tx, services, pull, { ...event, at: { ref, sha } });
}

const render = ({ db, actor, site }: WriteContext, services: Services, pull: Pull, source: PayloadSource) =>
  services.renderEvent(db, source, { repoId: pull.repo_id, sender: actor, site });

const dropWaitingEvents = (db: Db, pull: Pull) => db.deleteFrom("waiting_pull_events").where("issue_id", "=", pull.id);

/** Call it once the test merge is made. A conflict drops the events. */
export async function startWaitingEvents(tx: WriteContext, services: Services, pull: Pull): Promise<void> {
  const { db } = tx;
  const events = await dropWaitingEvents(db, pull).returningAll().execute();
  if (!pull.merge_commit_sha) return;
  for (const { name, action, actor_id, payload } of events.sort((one, other) => one.id - other.id)) {
    const actor = actor_id === null ? null : await findAccount(db, actor_id);
    if (actor === undefined) continue;
    const fields = JSON.parse(payload);
    // A job that checks out the event's head must test the commit that gets its check.
    if (fields.pull_request.head.sha !== pull.head_sha || fields.pull_request.base.ref !== pull.base_ref) {
      const current = await render(tx, services, pull, { event: "pull_request", data: { action: "opened", pull } });
      fields.pull_request = JSON.parse(current).pull_request;
    }
    const event = { name, action, payload: { fields } };
    await startOnMerge(tx.actingAs(actor), services, pull, event, pull.merge_commit_sha);
  }
}

async function keepWaiting(tx: WriteContext, services: Services, source: PullSource): Promise<void> {
  const { pull, action } = source.data;
  const payload = await render(tx, services, pull, source);
  spend(tx.db, 1000);
  const row = { issue_id: pull.id, name: source.event, action, actor_id: tx.actor?.id ?? null, payload };
  await tx.db.insertInto("waiting_pull_events").values(row).execute();
}

export async function startPullRuns(tx: WriteContext, services: Services, payload: PullSource): Promise<void> {
  if (isWorkflowBot(tx.actor)) return;
  const { pull, action } = payload.data;
  const name = payload.event;
  // Without `at`, the files, the ref and the commit are the default branch's, whatever the base is.
  if (name === "pull_request") {
    await startRequired(tx, services, pull, { name: "pull_request_target", action, payload });
    await start(tx, services, pull, { name: "pull_request_target", action, payload });
  }
  if (action === "closed") return;
  if (!(await mayHaveWorkflows(tx.db, pull)) && (await requiredFor(tx.db, pull, { name, action })).length === 0) return;
  // Without urgency no job will make the merge, as when it is beyond a limit, and events would pile up.
  if (pull.is_open && pull.mergeable === null) return pull.urgency ? keepWaiting(tx, services, payload) : undefined;
  // They came first.
  if (action === "synchronize") await startWaitingEvents(tx, services, pull);
  const sha = pull.merge_commit_sha ?? (pull.is_open ? undefined : pull.head_sha);
  if (sha) await startOnMerge(tx, services, pull, { name, action, payload }, sha);
}

/** One that is closed before it had a test merge runs on its head. */
export async function startClosedRuns(
  tx: WriteContext,
  services: Services,
  { pull, lastTestMerge, conflicted }: Event<"pull.closed">,
): Promise<void> {
  await dropWaitingEvents(tx.db, pull).execute();
  if ((conflicted && !pull.merged_at) || !(await mayHaveWorkflows(tx.db, pull))) return;
  const payload: PullSource = { event: "pull_request", data: { action: "closed", pull } };
  const sha = pull.merge_commit_sha ?? lastTestMerge ?? pull.head_sha;
  await startOnMerge(tx, services, pull, { name: "pull_request", action: "closed", payload }, sha);
}
