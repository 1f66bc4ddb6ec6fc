import type { Generated, Selectable } from "kysely";
import type { Flag, Timestamped } from "../db.ts";

export interface ReposTable extends Timestamped {
  owner_id: number;
  name: string;
  name_key: string;
  description: string | null;
  homepage: string | null;
  private: Flag;
  archived: Generated<Flag>;
  default_branch: string;
  /** The `RepositoryOptions` that were set, as JSON. */
  options: string;
  /** A JSON array. */
  topics: string;
  /** A JSON object of bytes by language, largest first. */
  languages: string;
  /** An SPDX id. */
  license: string | null;
  size: Generated<number>;
  parent_id: number | null;
  /** The root of the fork network, for a fork. */
  source_id: number | null;
  /** Outlasts `parent_id`, since the copy is still somebody else's private code when its parent is gone. */
  forked_in_private: Generated<Flag>;
  forks_count: Generated<number>;
  network_count: Generated<number>;
  stargazers_count: Generated<number>;
  subscribers_count: Generated<number>;
  open_issues_count: Generated<number>;
  pushed_at: string | null;
  /** The migration that holds it locked. */
  locked_by_id: number | null;
  /** The bits of the features that are on: see `code-security/features.ts`. */
  security_features: Generated<number>;
  security_configuration_id: number | null;
  /** It went against its configuration, and no longer follows it. */
  security_diverged: Generated<Flag>;
}

declare module "../db.ts" {
  interface Tables {
    repos: ReposTable;
    /** The names that a repository had before. */
    repo_redirects: { full_name_key: string; repo_id: number };
  }
}

export type RepoRow = Selectable<ReposTable>;
