import type { Selectable } from "kysely";
import type { Timestamped } from "../../../kernel/db.ts";
import type { Issue } from "../tables.ts";
import type { CommentText } from "./text.ts";

export const minimizedReasons = ["abuse", "duplicate", "off-topic", "outdated", "resolved", "spam"] as const;

interface IssueCommentsTable extends Timestamped, CommentText {
  issue_id: number;
  /** The issue's, so that a repository's comments have an index. */
  repo_id: number;
  via_app_id: number | null;
  minimized_reason: (typeof minimizedReasons)[number] | null;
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
