import type { Generated, Selectable } from "kysely";
import type { Db } from "./db.ts";

/** Each kind of job with its payload. A kind is declared beside its handler, with `declare module`. */
// biome-ignore lint/suspicious/noEmptyInterface: the features add to it
export interface JobPayloads {}

interface JobsTable {
  id: Generated<number>;
  kind: string;
  /** JSON. */
  payload: string;
  run_at: string;
  failures: Generated<number>;
}

declare module "./db.ts" {
  interface Tables {
    jobs: JobsTable;
  }
}

export type Job = Selectable<JobsTable>;

/** Call it in the transaction that causes the work, so that neither exists without the other. */
export async function enqueueJob<Kind extends keyof JobPayloads>(
  db: Db,
  kind: Kind,
  payload: JobPayloads[Kind],
  runAt: string,
): Promise<void> {
  await db
    .insertInto("jobs")
    .values({ kind, payload: JSON.stringify(payload), run_at: runAt })
    .execute();
}
