import type { Db } from "../../../kernel/db.ts";
import { clearLane, enqueueJob } from "../../../kernel/jobs.ts";

declare module "../../../kernel/jobs.ts" {
  interface JobPayloads {
    "settle-pulls": { repoId: number };
  }
}

/** The columns of a pull request whose test merge no longer holds. */
export const unsettled = { mergeable: null, rebaseable: null, merge_commit_sha: null } as const;

/** One job settles all of a repository's pull requests that have an `urgency`. */
export async function queueSettling(db: Db, repoId: number, now: string): Promise<void> {
  const lane = `pulls ${repoId}`;
  await clearLane(db, lane);
  await enqueueJob(db, "settle-pulls", { repoId }, now, lane);
}
