import type { Visibility } from "../../access/index.ts";
import type { PullEvent } from "../events.ts";
import type { Review, ReviewComment, ReviewThread } from "./tables.ts";

// A pending review and its comments emit nothing until the review is submitted.

export interface Mentioning {
  /** The logins and `org/team` names that the change newly mentions. */
  mentions: string[];
  /** The actor's. A mention reaches only a team that the actor can see. */
  visibility: Visibility;
}

export type ReviewEvent = PullEvent & { review: Review };
export type ReviewCommentEvent = PullEvent & { comment: ReviewComment };
export type ReviewThreadEvent = PullEvent & { thread: ReviewThread };

declare module "../../../kernel/events.ts" {
  interface Events {
    /**
     * A single comment or a reply comes in a review of its own, without a body, so this is the one event for all that
     * is newly said. `mentions` takes in those of the comments.
     */
    "review.submitted": ReviewEvent & Mentioning & { comments: ReviewComment[] };
    "review.edited": ReviewEvent & Mentioning & { before: Review };
    /** A stale approval has no `message`, and `commit` is the head if a push has made it stale. */
    "review.dismissed": ReviewEvent & { before: Review; message: string | null; commit: string | null };
    "review_comment.edited": ReviewCommentEvent & Mentioning & { before: ReviewComment };
    /** The row is gone. So is its review's, if that has nothing else to say. */
    "review_comment.deleted": ReviewCommentEvent;
    "review_thread.resolved": ReviewThreadEvent;
    "review_thread.unresolved": ReviewThreadEvent;
  }
}
