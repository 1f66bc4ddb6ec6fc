import type { IssueEvent } from "../issues/index.ts";
import type { CommitComment } from "./tables.ts";

type CommitCommentEvent = Omit<IssueEvent, "issue"> & { comment: CommitComment };

declare module "../../kernel/events.ts" {
  interface Events {
    "commit_comment.created": CommitCommentEvent;
    "commit_comment.edited": CommitCommentEvent & { before: CommitComment };
    /** The comment's row is already gone. */
    "commit_comment.deleted": Pick<CommitCommentEvent, "repo" | "comment">;
  }
}
