import { readCommit } from "../../../git/history.ts";
import { peelToCommit } from "../../../git/peel.ts";
import { branchRef, readRef } from "../../../git/refs.ts";
import type { Db } from "../../../kernel/db.ts";
import { found } from "../../../kernel/errors.ts";
import { enqueueJob } from "../../../kernel/jobs.ts";
import { OverBudget, withinBudget } from "../../../kernel/work-budget.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import { fullVisibility } from "../../access/index.ts";
import { findAccount } from "../../accounts/index.ts";
import { findRepoById, fullName, type Repo } from "../../repos/index.ts";
import { requirementKey } from "../../rules/index.ts";
import { type EffectivePolicy, effectivePolicy, isEnabled } from "../policies/effective.ts";
import type { RenderEvent } from "../runs/event-payloads.ts";
import { startRun } from "../runs/start.ts";
import { workflowLane } from "../workflows/lane.ts";
import { ensureWorkflow, hasWorkflowFolder } from "../workflows/workflows.ts";
import { type Match, matchesOf, type PendingEvent, payloadOf } from "./matches.ts";
import { ensureRequiredWorkflow } from "./required.ts";
import type { RunEvent } from "./trigger-runs.ts";

declare module "../../../kernel/jobs.ts" {
  interface JobPayloads {
    "trigger-runs": PendingEvent;
  }
}

/** Undefined if no run may start in the repository. */
export async function runnableRepo(
  db: Db,
  id: number,
  isRequired = false,
): Promise<{ repo: Repo; policy: EffectivePolicy } | undefined> {
  const repo = await findRepoById(db, fullVisibility, id);
  if (!repo || repo.archived) return undefined;
  const policy = await effectivePolicy(db, repo);
  return isEnabled(policy, isRequired) ? { repo, policy } : undefined;
}

/** In a job, the repository may have been deleted or disabled since the event. */
export async function startMatch(tx: WriteContext, event: PendingEvent, match: Match): Promise<void> {
  const { db } = tx;
  const { name, repoId, at, columns } = event;
  const { file, commit, payload, required } = match;
  const place = await runnableRepo(db, repoId, !!required);
  if (!place) return;
  const { id: workflowId, disabled } = required
    ? await ensureRequiredWorkflow(tx, repoId, required.rule, file)
    : await ensureWorkflow(tx, repoId, file, columns?.untrusted === 1);
  if (disabled) return;
  const title = name === "push" ? commit.message : event.title;
  const actor = event.actor ?? found(await findAccount(db, place.repo.owner_id));
  // The workflows that it calls must come from the same commit as its file.
  const elsewhere = event.filesAt && {
    repoId,
    repo: fullName(place.repo),
    path: file.path,
    ref: at.ref,
    sha: event.filesAt,
  };
  await startRun(tx, {
    ...place,
    workflowId,
    file,
    event: name,
    ref: at.ref,
    commit,
    actor,
    payload,
    title,
    columns: required
      ? { ...columns, requirement: requirementKey(required.rule), required_source: JSON.stringify(required.source) }
      : { ...columns, required_source: elsewhere ? JSON.stringify(elsewhere) : null },
    held: event.held,
  });
}

const deferredEvents = (db: Db, repoId: number, now: string) =>
  db
    .selectFrom("jobs")
    .select("id")
    .where("run_at", "<=", now)
    .where("lane", "=", workflowLane(repoId))
    .where("kind", "=", "trigger-runs")
    .orderBy("run_at")
    .orderBy("id")
    .limit(1);

/** Call it in the transaction that starts a run, so that the job does not start it again after a crash. */
export async function saveProgress(db: Db, event: PendingEvent, from: number, now: string): Promise<PendingEvent> {
  const next = { ...event, from };
  const own = deferredEvents(db, event.repoId, now).where("payload", "=", JSON.stringify(event));
  await db
    .updateTable("jobs")
    .set({ payload: JSON.stringify(next) })
    .where("id", "in", own)
    .execute();
  return next;
}

async function defaultBranchOf(db: Db, repoId: number): Promise<RunEvent["at"]> {
  const repo = await db.selectFrom("repos").select("default_branch").where("id", "=", repoId).executeTakeFirstOrThrow();
  const ref = branchRef(repo.default_branch);
  const sha = await readRef(db, repoId, ref);
  return sha ? { ref, sha } : undefined;
}

async function defer({ db, now }: WriteContext, render: RenderEvent, event: PendingEvent): Promise<void> {
  // What a payload shows may be gone when the job runs. That of a ref lasts, and a push can move thousands.
  const payload = event.name === "push" || event.name === "create" ? event.payload : await payloadOf(db, event, render);
  await enqueueJob(db, "trigger-runs", { ...event, payload }, now, workflowLane(event.repoId));
}

export async function startRuns(tx: WriteContext, render: RenderEvent, given: RunEvent): Promise<void> {
  const { db, now, site } = tx;
  const { repoId } = given;
  const at = given.at ?? (await defaultBranchOf(db, repoId));
  const filesAt = at && (given.filesAt ?? (await peelToCommit(db, repoId, at.sha)));
  if (!at || !filesAt) return;
  if (!given.required && !(await hasWorkflowFolder(db, repoId, (await readCommit(db, repoId, filesAt)).tree))) return;
  if (!(await runnableRepo(db, repoId, !!given.required))) return;

  // The actor may be a whole row, which a job must not keep.
  const actor = tx.actor && {
    id: tx.actor.id,
    login: tx.actor.login,
    type: tx.actor.type,
    site_admin: tx.actor.site_admin,
  };
  const event: PendingEvent = { ...given, at, actor, site, from: 0 };
  // An event must not overtake an earlier one, whose runs would then cancel its own, or deploy an older commit last.
  const mustWait = event.later || (await deferredEvents(db, repoId, now).executeTakeFirst());
  try {
    for await (const match of matchesOf(db, event, render, withinBudget(db))) {
      if (mustWait) return await defer(tx, render, { ...event, payload: match.payload, from: match.index });
      await startMatch(tx, event, match);
      event.from = match.index + 1;
    }
  } catch (error) {
    if (!(error instanceof OverBudget)) throw error;
    await defer(tx, render, event);
  }
}
