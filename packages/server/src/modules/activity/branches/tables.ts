import type { Schemas } from "@forgeline/contract";
import type { Generated, Selectable } from "kysely";
import type { Flag } from "../../../kernel/db.ts";

interface BranchActivityTable {
  id: Generated<number>;
  repo_id: number;
  /** In full, as in `refs/heads/main`. */
  ref: string;
  before_sha: string;
  after_sha: string;
  /** Null until it is known whether a long push lost commits. */
  type: Schemas["RepoActivityType"] | null;
  actor_id: number | null;
  /** Whether the repository was public at the time. */
  public: Flag;
  created_at: string;
}

declare module "../../../kernel/db.ts" {
  interface Tables {
    branch_activity: BranchActivityTable;
  }
}

export type BranchActivity = Selectable<BranchActivityTable>;
