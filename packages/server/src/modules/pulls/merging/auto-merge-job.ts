import type { Db } from "../../../kernel/db.ts";
import { Refusal, Stale } from "../../../kernel/errors.ts";
import type { JobHandler } from "../../../kernel/job-runner.ts";
import type { Services } from "../../../kernel/services.ts";
import { timestamp } from "../../../platform/clock.ts";
import { yieldIfDue } from "../../../platform/pacing.ts";
import { anonymous, type Viewer } from "../../access/index.ts";
import { type Account, findAccount } from "../../accounts/index.ts";
import { optionsOf, type Repo, repoById } from "../../repos/index.ts";
import { findPullById } from "../store.ts";
import { isLasting, settlePull } from "../sync/settle.ts";
import { readTips } from "../sync/tips.ts";
import type { Pull } from "../tables.ts";
import { isWriter } from "./access.ts";
import { type AutoMerge, autoMergeOf, cancelAutoMerge } from "./auto-merge.ts";
import { waitsForAutoMerge } from "./auto-merge-queue.ts";
import { mergePull, prepareMerge } from "./merge.ts";
import { mergeBlockersOf } from "./state.ts";

type JobContext = { services: Services; signal: AbortSignal };
type Ready = { repo: Repo; pull: Pull; actor: Account; request: AutoMerge };

/** Undefined while it must wait. It throws a refusal if waiting is of no use. */
async function readyToMerge(db: Db, id: number, now: string): Promise<Ready | undefined> {
  const pull = await findPullById(db, id);
  const request = pull && autoMergeOf(pull);
  if (!pull || !request || !(await readTips(db, pull))) return undefined;
  const [repo, actor] = [await repoById(db, pull.repo_id), await findAccount(db, pull.auto_merge_by_id ?? 0)];
  if (!optionsOf(repo).allow_auto_merge) throw new Refusal(405, "Auto merge is not allowed for this repository");
  if (!actor || !(await isWriter(db, repo.id, actor.id)))
    throw new Refusal(403, "The user who enabled auto-merge no longer has write access");
  const blockers = await mergeBlockersOf({ db, repo, actor, now }, pull, request.merge_method);
  const method = blockers.find(({ type }) => type === "method");
  if (method) throw new Refusal(405, method.reason);
  return blockers.length === 0 ? { repo, pull, actor, request } : undefined;
}

const isSameRequest = (one: Pull, other: Pull): boolean =>
  one.auto_merge === other.auto_merge && one.auto_merge_by_id === other.auto_merge_by_id;

async function mergeIfReady(context: JobContext, stored: Pull): Promise<void> {
  const { store, write, clock } = context.services;
  await settlePull(context, stored);
  const now = timestamp(clock.now());
  const ready = await readyToMerge(store.read, stored.id, now);
  if (!ready) return;
  const { repo, pull, actor, request } = ready;
  const viewer: Viewer = {
    ...anonymous,
    ...request.grant,
    kind: "classic",
    scopes: new Set(request.may_change_workflows ? ["workflow"] : []),
  };
  const input = { ...request, withoutBypass: true };
  const prepared = await prepareMerge({ ...context, actor, viewer, now }, repo, pull, input);
  await write(
    async (tx) => {
      const current = await readyToMerge(tx.db, pull.id, tx.now);
      if (current && isSameRequest(current.pull, pull))
        await mergePull(tx.actingAs(current.actor), viewer, current.repo, current.pull, prepared);
    },
    { site: request.site },
  );
}

async function tryAutoMerge(context: JobContext, id: number): Promise<void> {
  const { store, write } = context.services;
  const tried = await findPullById(store.read, id);
  if (!tried) return;
  await mergeIfReady(context, tried).catch(async (error) => {
    // A branch has moved. Settling the pull request queues this job again.
    if (error instanceof Stale) return;
    const isFinal = isLasting(error) || (error instanceof Refusal && error.status < 500);
    if (!isFinal || context.signal.aborted) throw error;
    // Every reader of the pull request sees the reason, so it must not say where a secret is.
    const reason = error.metadata?.secret_scanning ? "Push protection refused the merge." : error.message;
    await write(async (tx) => {
      const pull = await findPullById(tx.db, id);
      if (pull && isSameRequest(pull, tried) && (await readTips(tx.db, pull)))
        await cancelAutoMerge(tx, await repoById(tx.db, pull.repo_id), pull, reason);
    });
  });
}

export const runAutoMerges: JobHandler<"auto-merge"> = async ({ repoId }, services, signal) => {
  const waiting = services.store.read.selectFrom("pulls").select("issue_id").where("repo_id", "=", repoId);
  const failures: unknown[] = [];
  for (const { issue_id } of await waiting.where(waitsForAutoMerge).orderBy("issue_id").execute()) {
    await yieldIfDue();
    signal.throwIfAborted();
    await tryAutoMerge({ services, signal }, issue_id).catch((error) => failures.push(error));
  }
  if (failures.length > 0) throw failures[0];
};
