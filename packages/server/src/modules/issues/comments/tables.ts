import type { Selectable } from "kysely";
import type { Timestamped } from "../../../kernel/db.ts";
import type { Issue } from "../tables.ts";
import type { CommentText } from "./text.ts";

interface IssueCommentsTable extends Timestamped, CommentText {
  issue_id: number;
  /** The issue's, so that a repository's comments have an index. */
  repo_id: number;
  via_app_id: number | null;
}

declare module "../../../kernel/db.ts" {
  interface Tables {
    issue_comments: IssueCommentsTable;
  }
}

export type IssueComment = Selectable<IssueCommentsTable>;

export interface CommentOnIssue {
  issue: Issue;
  comment: IssueComment;
}
