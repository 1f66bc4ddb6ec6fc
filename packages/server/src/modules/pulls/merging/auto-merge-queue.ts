import { sql } from "kysely";
import type { Db } from "../../../kernel/db.ts";
import { clearLane, enqueueJob } from "../../../kernel/jobs.ts";
import { compileOnce } from "../../../platform/db/compiled-query.ts";

declare module "../../../kernel/jobs.ts" {
  interface JobPayloads {
    "auto-merge": { repoId: number };
  }
}

export const waitsForAutoMerge = sql<boolean>`pulls.auto_merge_by_id > 0 and pulls.is_open = 1`;

const selectOneWaiting = compileOnce((db: Db, { repoId }: { repoId: number }) =>
  db.selectFrom("pulls").select("issue_id").where("repo_id", "=", repoId).where(waitsForAutoMerge).limit(1),
);

/** Call it when a requirement may have been met. One job looks at all of the repository's waiting pull requests. */
export async function queueAutoMerges(db: Db, repoId: number, now: string): Promise<void> {
  if ((await selectOneWaiting(db, { repoId })).length === 0) return;
  const lane = `auto-merge ${repoId}`;
  await clearLane(db, lane);
  await enqueueJob(db, "auto-merge", { repoId }, now, lane);
}

/** For a change of an organization's rules, members or teams. */
export async function queueAutoMergesUnder(db: Db, ownerId: number, now: string): Promise<void> {
  const waiting = db
    .selectFrom("pulls")
    .select("issue_id")
    .where("repo_id", "=", sql.ref<number>("repos.id"))
    .where(waitsForAutoMerge);
  const repos = db.selectFrom("repos").select("id").where("owner_id", "=", ownerId);
  for (const { id } of await repos.where((eb) => eb.exists(waiting)).execute()) await queueAutoMerges(db, id, now);
}
