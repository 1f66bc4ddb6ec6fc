import type { Generated, Selectable } from "kysely";
import type { Flag, Timestamped } from "../../kernel/db.ts";

export interface MigrationsTable extends Timestamped {
  owner_id: number;
  guid: string;
  state: "pending" | "exporting" | "exported" | "failed" | "imported";
  /** `Flags`, as JSON. */
  flags: string;
  /** How many repositories were asked for. An export compares it to notice that one was deleted. */
  repos_count: Generated<number>;
  holds_private: Generated<Flag>;
  /** Only a token with the `gist` scope may learn their ids, so only such a token starts or downloads this export. */
  holds_secret_gists: Generated<Flag>;
  /** Set from the start of the export, so that the next attempt finds what a crash left. */
  archive_id: number | null;
  /** Null until the archive is whole. */
  expires_at: string | null;
}

declare module "../../kernel/db.ts" {
  interface Tables {
    migrations: MigrationsTable;
    migration_repos: { migration_id: number; repo_id: number };
  }
}

export type Migration = Selectable<MigrationsTable>;
