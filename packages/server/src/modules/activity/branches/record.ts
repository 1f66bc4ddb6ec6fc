import { sql } from "kysely";
import { noCommit } from "../../../git/format.ts";
import { isAncestor } from "../../../git/history.ts";
import { typeOfObject } from "../../../git/objects.ts";
import { branchRef } from "../../../git/refs.ts";
import type { Db, ForgeStore } from "../../../kernel/db.ts";
import type { Event } from "../../../kernel/events.ts";
import type { JobHandler } from "../../../kernel/job-runner.ts";
import { enqueueJob } from "../../../kernel/jobs.ts";
import { inLiveRepo } from "../../../kernel/soft-deletion.ts";
import { inSlices, OverBudget, paced, withinBudget } from "../../../kernel/work-budget.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import { compileOnce } from "../../../platform/db/compiled-query.ts";
import type { BranchActivity } from "./tables.ts";

// Git does not say whether a push was forced, so the history must tell. For a few new commits that is known already.
// A longer walk is left to a job, or to the first request that lists the activity.

declare module "../../../kernel/jobs.ts" {
  interface JobPayloads {
    "classify-pushes": { repoId: number };
  }
}

/** Other writes wait for these. */
const readsInPush = 20;
const pushesAtOnce = 100;

const insert = compileOnce((db: Db, values: Omit<BranchActivity, "id" | "public">) =>
  db
    .insertInto("branch_activity")
    .values({ ...values, public: sql`(select 1 - private from repos where id = ${values.repo_id})` })
    .returning("id"),
);

async function typeOf(
  db: Db,
  { repo, before, after, mergesPull }: Event<"ref.pushed">,
): Promise<BranchActivity["type"]> {
  if (before === null) return "branch_creation";
  if (after === null) return "branch_deletion";
  if (mergesPull) return "pr_merge";
  let reads = 0;
  const reader = paced(db, (cost) =>
    ++reads > readsInPush ? Promise.reject(new OverBudget()) : withinBudget(db)(cost),
  );
  try {
    return (await isAncestor(reader, repo.id, before, after)) ? "push" : "force_push";
  } catch (error) {
    if (error instanceof OverBudget) return null;
    throw error;
  }
}

export async function recordBranchActivity({ db, now }: WriteContext, event: Event<"ref.pushed">): Promise<void> {
  const { repo, name, before, after, pusher } = event;
  if (!name.startsWith(branchRef(""))) return;
  const type = await typeOf(db, event);
  const sides = { before_sha: before ?? noCommit, after_sha: after ?? noCommit };
  await insert(db, { repo_id: repo.id, ref: name, ...sides, type, actor_id: pusher.id, created_at: now });
  if (type === null) await enqueueJob(db, "classify-pushes", { repoId: repo.id }, now);
}

async function keptCommits(db: Db, { repo_id, before_sha, after_sha }: BranchActivity): Promise<boolean> {
  // A commit that has been pruned since was lost by the branch.
  for (const sha of [before_sha, after_sha]) if (!(await typeOfObject(db, repo_id, sha))) return false;
  return isAncestor(db, repo_id, before_sha, after_sha);
}

/** Gives a type to the newest of the pushes that have none. Each such push has queued a job, so none is left over. */
export async function classifyPushes(store: ForgeStore, repoId: number, signal: AbortSignal): Promise<void> {
  const pushes = await store.read
    .selectFrom("branch_activity")
    .selectAll()
    .where("repo_id", "=", repoId)
    .where("type", "is", null)
    .where(inLiveRepo("branch_activity"))
    .orderBy("id", "desc")
    .limit(pushesAtOnce)
    .execute();
  for (const push of pushes) {
    const type = (await keptCommits(paced(store.read, inSlices(signal)), push)) ? "push" : "force_push";
    await store.write((db) => db.updateTable("branch_activity").set({ type }).where("id", "=", push.id).execute());
  }
}

export const runClassification: JobHandler<"classify-pushes"> = ({ repoId }, { store }, closing) =>
  classifyPushes(store, repoId, closing);
