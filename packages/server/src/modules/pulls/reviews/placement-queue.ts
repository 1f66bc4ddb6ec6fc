import { clearLane, enqueueJob } from "../../../kernel/jobs.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import type { Pull } from "../tables.ts";

declare module "../../../kernel/jobs.ts" {
  interface JobPayloads {
    "place-review-threads": { pullId: number };
  }
}

export type DiffEnds = Pick<Pull, "merge_base_sha" | "head_sha">;

export const diffKeyOf = ({ merge_base_sha, head_sha }: DiffEnds): string => `${merge_base_sha} ${head_sha}`;

/** Call it when the diff has changed. It queues the job only if a thread was placed for another diff. */
export async function queuePlacing({ db, now }: WriteContext, pull: Pull): Promise<void> {
  const behind = db
    .selectFrom("review_threads")
    .select("id")
    .where("issue_id", "=", pull.id)
    .where("placed_for", "!=", diffKeyOf(pull));
  if (!(await behind.limit(1).executeTakeFirst())) return;
  const lane = `review threads ${pull.id}`;
  await clearLane(db, lane);
  await enqueueJob(db, "place-review-threads", { pullId: pull.id }, now, lane);
}
