import { batches, type Db } from "../../../kernel/db.ts";
import { enqueueJob } from "../../../kernel/jobs.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import type { RepoRow } from "../../repos/index.ts";
import { scanScopeOf } from "../../secret-scanning/index.ts";
import type { Origin } from "./tables.ts";

declare module "../../../kernel/jobs.ts" {
  interface JobPayloads {
    /** Queues the commits of all refs, in those of the repositories that have scanning on by then. */
    "start-secret-scans": { repoIds: number[] };
    "scan-secrets": { repoId: number };
  }
}

/** Call it when scanning may have been turned on, or refs have come without a push. */
export async function startSecretScans(
  { db, now }: Pick<WriteContext, "db" | "now">,
  repos: Pick<RepoRow, "id" | "security_features">[],
): Promise<void> {
  const ids = repos.filter(({ security_features }) => scanScopeOf(security_features)).map(({ id }) => id);
  for (const repoIds of batches(ids.sort((a, b) => a - b)))
    await enqueueJob(db, "start-secret-scans", { repoIds }, now);
}

/** Lets the objects wait for a scan, unless they do or have had one of this scope. Tells whether any is new. */
export async function addToScan(
  db: Db,
  repo_id: number,
  shas: string[],
  scope: number,
  origin: Origin,
): Promise<boolean> {
  let added = false;
  for (const some of batches([...new Set(shas)])) {
    const rows = await db
      .insertInto("secret_scanned_commits")
      .values(some.map((sha) => ({ repo_id, sha, scope: 0, pusher_id: origin.pusher_id, pushed_at: origin.pushed_at })))
      .onConflict((conflict) =>
        conflict
          .columns(["repo_id", "sha"])
          .doUpdateSet({ scope: 0 })
          .where("secret_scanned_commits.scope", ">", 0)
          .where("secret_scanned_commits.scope", "<", scope),
      )
      .returning("sha")
      .execute();
    added ||= rows.length > 0;
  }
  return added;
}

/** A repository has a lane of its own, so a long history holds up no other's scan. One job may run and one wait. */
export async function queueScan({ db, now }: WriteContext, repoId: number): Promise<void> {
  const lane = `scan-secrets ${repoId}`;
  const queued = await db.selectFrom("jobs").select("id").where("lane", "=", lane).limit(2).execute();
  if (queued.length < 2) await enqueueJob(db, "scan-secrets", { repoId }, now, lane);
}
