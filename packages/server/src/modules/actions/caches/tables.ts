import type { Generated, Selectable } from "kysely";

interface CacheEntriesTable {
  id: Generated<number>;
  repo_id: number;
  ref: string;
  key: string;
  version: string;
  size_in_bytes: number;
  created_at: string;
  /** Seconds since 1970, so that SQL can work out the expiry from the last use. */
  used_second: number;
  expiry_second: number;
  /** A fork's code saved it. */
  untrusted: Generated<0 | 1>;
}

declare module "../../../kernel/db.ts" {
  interface Tables {
    cache_entries: CacheEntriesTable;
  }
}

export type CacheEntry = Selectable<CacheEntriesTable>;
