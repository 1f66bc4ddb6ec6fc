import { type RawBuilder, type SqlBool, sql } from "kysely";
import { deleteInSlices } from "../platform/db/cascade.ts";
import type { Db, ForgeStore } from "./db.ts";
import { enqueueJob } from "./jobs.ts";

// An account or a repository can hold millions of rows, and other writers would wait while they were deleted. So the
// request only marks it, which hides it, and a job purges the rows in slices. `visibleTo` and `findAccount` know of
// the marks. A query that reaches `repos` or `accounts` in another way needs one of the conditions below.
// One mark is never purged: see `git/hidden-repos.ts`.

declare module "./db.ts" {
  interface Tables {
    deleted_accounts: { id: number };
    deleted_repos: { id: number };
  }
}

interface Purge {
  table: "accounts" | "repos" | "stored_files" | "webhooks";
  ids: number[];
}

declare module "./jobs.ts" {
  interface JobPayloads {
    purge: Purge;
  }
}

/** A condition on `repos`. */
export const isLiveRepo: RawBuilder<SqlBool> = sql`(repos.id not in (select id from deleted_repos)
  and repos.owner_id not in (select id from deleted_accounts))`;

/** A condition on a table with a `repo_id`. */
export const inLiveRepo = (table: string): RawBuilder<SqlBool> =>
  sql`exists (select 1 from repos where repos.id = ${sql.ref(`${table}.repo_id`)} and ${isLiveRepo})`;

/** A condition on a column that holds an account's id. Null meets it. */
export const isLiveAccount = (column = "accounts.id"): RawBuilder<SqlBool> =>
  sql`(coalesce(${sql.ref(column)}, 0) not in (select id from deleted_accounts))`;

/** Takes the place of a `*_key`, to free the name. No look-up matches it, as those are in lower case. */
export const deletedKey = (id: number): string => `DELETED ${id}`;

export const purgeLane = "purge";

export const queuePurge = (db: Db, rows: Purge, now: string): Promise<void> =>
  enqueueJob(db, "purge", rows, now, purgeLane);

export const runPurge = (rows: Purge, { store }: { store: ForgeStore }, closing: AbortSignal): Promise<void> =>
  deleteInSlices(store, rows, closing);
