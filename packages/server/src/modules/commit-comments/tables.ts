import type { Selectable } from "kysely";
import type { Timestamped } from "../../kernel/db.ts";
import type { CommentText } from "../issues/index.ts";

/** What a comment is on. */
export interface Anchor {
  sha: string;
  path: string | null;
  /** See `PatchLine`. Null for a line that the patch does not show. */
  position: number | null;
  line: number | null;
}

interface CommitCommentsTable extends Timestamped, CommentText, Anchor {
  repo_id: number;
}

declare module "../../kernel/db.ts" {
  interface Tables {
    commit_comments: CommitCommentsTable;
  }
}

declare module "../reactions/tables.ts" {
  interface ReactionSubjects {
    commit_comment_id: number | null;
  }
}

export type CommitComment = Selectable<CommitCommentsTable>;
