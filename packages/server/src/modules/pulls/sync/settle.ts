import type { GitContext } from "../../../git/program/context.ts";
import { GitMissing, GitRefused } from "../../../git/program/run.ts";
import { found, Invalid, Refusal } from "../../../kernel/errors.ts";
import type { Services } from "../../../kernel/services.ts";
import { isDiskFull } from "../../../platform/db/disk-full.ts";
import { KeyedLock } from "../../../platform/locks.ts";
import { changePull, findPullById } from "../store.ts";
import { type Pull, urgency } from "../tables.ts";
import { applyPlan } from "./apply.ts";
import { planSync } from "./plan.ts";
import { branchMoved, isAt, readTips, type Tips } from "./tips.ts";

// A push only queues the job. Whether a pull request is settled is read from the refs themselves, so no missed event
// can leave one stale. Call these functions outside a transaction: they open their own.

/** A handler's context is one. */
export interface SettleContext extends GitContext {
  services: GitContext["services"] & Pick<Services, "write">;
}

const maxAttempts = 5;
/** So that a job and many requests do not all do the same work. */
const turns = new KeyedLock();

const isSettled = (pull: Pull, tips: Tips | undefined): boolean =>
  !tips || (isAt(pull, tips) && pull.mergeable !== null);

const basisOf = ({ is_open, base_ref, base_sha, head_sha, base_at_push }: Pull): string =>
  [is_open, base_ref, base_sha, head_sha, base_at_push].join(" ");

/** Trying again would not help: the server has no git, or the branches are beyond a limit. */
export const isLasting = (error: unknown): error is Refusal =>
  error instanceof GitMissing || error instanceof GitRefused || error instanceof Invalid;

/** False if something changed meanwhile. After a lasting refusal it leaves the queue, and only requests try again. */
async function attempt(context: SettleContext, id: number): Promise<boolean> {
  const { store, write } = context.services;
  const pull = await findPullById(store.read, id);
  const tips = pull && (await readTips(store.read, pull));
  if (!pull || (isSettled(pull, tips) && pull.urgency === urgency.none)) return true;
  let refusal: Refusal | undefined;
  const giveUp = (error: unknown): undefined => {
    if (!isLasting(error) || context.signal.aborted || pull.urgency === urgency.none) throw error;
    refusal = error;
  };
  const plan = tips && (await planSync(context, pull, tips).catch(giveUp));
  const isDone = await write(
    async (tx) => {
      const current = await findPullById(tx.db, id);
      if (!current) return true;
      const now = await readTips(tx.db, current);
      if (basisOf(current) !== basisOf(pull) || JSON.stringify(now) !== JSON.stringify(tips)) return false;
      if (!plan) await changePull(tx.db, current, { urgency: urgency.none });
      // Another replica may have made the test merge.
      else if (!isSettled(current, now) || current.urgency !== urgency.none) await applyPlan(tx, current, plan);
      return true;
    },
    { caller: context.callerKey },
  );
  if (refusal) throw refusal;
  return isDone;
}

/** One attempt. A pull request that has moved on meanwhile is still in the queue. */
export const settleQueued = (context: SettleContext, id: number): Promise<boolean> =>
  turns.run(String(id), () => attempt(context, id));

/**
 * Brings a pull request up to date with its branches, test merge included, and returns it. It may be closed or merged
 * then. Follow it with `assertCurrent` inside the transaction.
 */
export async function settlePull(context: SettleContext, pull: Pull): Promise<Pull> {
  const db = context.services.store.read;
  if (isSettled(pull, await readTips(db, pull))) return pull;
  for (let left = maxAttempts; left > 0; left--)
    if (await settleQueued(context, pull.id)) return found(await findPullById(db, pull.id));
  throw branchMoved("Base");
}

/** As `settlePull`, but a test merge that is all that is missing is left to the job. */
export async function followBranches(context: SettleContext, pull: Pull): Promise<Pull> {
  const tips = await readTips(context.services.store.read, pull);
  const isQueued = pull.urgency !== urgency.none;
  return !tips || (isAt(pull, tips) && (isQueued || pull.mergeable !== null)) ? pull : settlePull(context, pull);
}

/** For a read, which shows what is stored if the branches cannot be followed just now. */
export const followForReading = (context: SettleContext, pull: Pull): Promise<Pull> =>
  followBranches(context, pull).catch((error) => {
    if (error instanceof Refusal || isDiskFull(error)) return pull;
    throw error;
  });
