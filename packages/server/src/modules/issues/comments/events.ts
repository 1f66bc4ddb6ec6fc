import type { Repo } from "../../repos/index.ts";
import type { IssueEvent } from "../events.ts";
import type { CommentOnIssue, IssueComment } from "./tables.ts";

declare module "../../../kernel/events.ts" {
  interface Events {
    "issue.commented": IssueEvent & { comment: IssueComment };
    "issue.comment_edited": IssueEvent & { comment: IssueComment; before: IssueComment };
    /** The comment's row is already gone. */
    "issue.comment_deleted": CommentOnIssue & { repo: Repo };
  }
}
