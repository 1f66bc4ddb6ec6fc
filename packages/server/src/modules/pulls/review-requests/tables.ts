import type { Generated, Selectable } from "kysely";
import type { Flag } from "../../../kernel/db.ts";

/** A request that is still waiting. It has a user or a team. */
interface ReviewRequestsTable {
  id: Generated<number>;
  issue_id: number;
  repo_id: number;
  user_id: number | null;
  team_id: number | null;
  as_code_owner: Flag;
}

declare module "../../../kernel/db.ts" {
  interface Tables {
    review_requests: ReviewRequestsTable;
    /** The paths whose code owners have been asked, as short digests with spaces between them. */
    code_owner_checks: { issue_id: number; digests: string };
  }
}

export type ReviewRequest = Selectable<ReviewRequestsTable>;
