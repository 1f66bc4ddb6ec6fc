import type { Generated, Selectable } from "kysely";
import type { Flag, Timestamped } from "../../../kernel/db.ts";
import type { CommentText } from "../../issues/index.ts";

export type ReviewState = "PENDING" | "COMMENTED" | "APPROVED" | "CHANGES_REQUESTED" | "DISMISSED";
/** `LEFT` is the file as the diff finds it, and `RIGHT` as it leaves it. */
export type Side = "LEFT" | "RIGHT";

interface OnPull {
  issue_id: number;
  repo_id: number;
}

/** Nobody starts a review while they have a pending one, so the ids of one user's are in the order of submission. */
interface ReviewsTable extends OnPull, CommentText, Timestamped {
  state: ReviewState;
  commit_sha: string;
  submitted_at: string | null;
  /** An approval of another diff or base than today's, whether or not a rule dismisses such ones. */
  is_stale: Generated<Flag>;
}

/** Where a thread stands in the diff. The numbers are null while it is outdated. */
export interface Placement {
  /** The last head in whose diff it had a place. */
  commit_sha: string;
  position: number | null;
  line: number | null;
  start_line: number | null;
  /** The diff that this was worked out for, as `diffKeyOf` gives it. */
  placed_for: string;
}

/** What a thread was started on. It never changes. As on GitHub, one on a whole file has 1 as its position and line. */
export interface Anchor {
  path: string;
  subject_type: "line" | "file";
  side: Side;
  /** Null unless it is on a range. */
  start_side: Side | null;
  diff_hunk: string;
  original_commit_sha: string;
  original_position: number;
  original_line: number;
  original_start_line: number | null;
  /** The file on each side, in which the original lines are counted. */
  left_blob: string | null;
  right_blob: string | null;
}

interface ReviewThreadsTable extends OnPull, Anchor, Placement {
  id: Generated<number>;
  /** While the review that starts it is pending. */
  is_pending: Flag;
  is_resolved: Generated<Flag>;
  resolved_by_id: number | null;
}

interface ReviewCommentsTable extends OnPull, CommentText, Timestamped {
  thread_id: number;
  review_id: number;
  /** Repeats that its review is pending, so that lists need no join for it. */
  is_pending: Flag;
}

declare module "../../../kernel/db.ts" {
  interface Tables {
    reviews: ReviewsTable;
    review_threads: ReviewThreadsTable;
    review_comments: ReviewCommentsTable;
  }
}

declare module "../../reactions/tables.ts" {
  interface ReactionSubjects {
    review_comment_id: number | null;
  }
}

export type Review = Selectable<ReviewsTable>;
export type ReviewThread = Selectable<ReviewThreadsTable>;

/** With its thread's place, and its pull request's number. */
export interface ReviewComment extends Selectable<ReviewCommentsTable>, Anchor, Placement {
  pull_number: number;
  /** The oldest comment of its thread. Every other one is a reply to it. */
  first_id: number;
}
