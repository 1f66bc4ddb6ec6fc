import type { JobHandler } from "../../../kernel/job-runner.ts";
import { inLiveRepo } from "../../../kernel/soft-deletion.ts";
import { findPullById, selectPulls } from "../store.ts";
import { placerFor } from "./placement.ts";
import { diffKeyOf, queuePlacing } from "./placement-queue.ts";
import type { Placement } from "./tables.ts";

/** After so many, other jobs get a turn. */
const threadsPerJob = 200;

export const runPlacing: JobHandler<"place-review-threads"> = async ({ pullId }, services, signal) => {
  const db = services.store.read;
  const pull = await selectPulls(db).where("issues.id", "=", pullId).where(inLiveRepo("pulls")).executeTakeFirst();
  if (!pull) return;
  const threads = await db
    .selectFrom("review_threads")
    .selectAll()
    .where("issue_id", "=", pullId)
    .where("placed_for", "!=", diffKeyOf(pull))
    .orderBy("path")
    .orderBy("original_commit_sha")
    .limit(threadsPerJob)
    .execute();
  const place = await placerFor({ services, signal }, pull);
  const placements = new Map<number, Placement>();
  for (const thread of threads) {
    signal.throwIfAborted();
    placements.set(thread.id, await place(thread));
  }
  await services.write(async (tx) => {
    for (const [id, placement] of placements)
      await tx.db.updateTable("review_threads").set(placement).where("id", "=", id).execute();
    const current = await findPullById(tx.db, pullId);
    if (current) await queuePlacing(tx, current);
  });
};
