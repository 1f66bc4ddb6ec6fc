import type { Generated, Selectable } from "kysely";
import type { Flag, Timestamped } from "../../../kernel/db.ts";

export type ReviewState = "PENDING" | "COMMENTED" | "APPROVED" | "CHANGES_REQUESTED" | "DISMISSED";
/** `LEFT` is the file as the diff finds it, and `RIGHT` as it leaves it. */
export type Side = "LEFT" | "RIGHT";

interface OnPull {
  issue_id: number;
  repo_id: number;
}

/** Nobody starts a review while they have a pending one, so the ids of one user's are in the order of submission. */
interface ReviewsTable extends OnPull, Timestamped {
  /** Null once the account is deleted. */
  author_id: number | null;
  state: ReviewState;
  body: string;
  commit_sha: string;
  submitted_at: string | null;
}

/** Where a thread stands in the diff from `base_sha` to `commit_sha`. The numbers are null once it is outdated. */
export interface Placement {
  base_sha: string;
  commit_sha: string;
  position: number | null;
  line: number | null;
  start_line: number | null;
}

/** What a thread was started on. It never changes. */
export interface Anchor {
  path: string;
  subject_type: "line" | "file";
  side: Side;
  /** Null unless it is on a range. */
  start_side: Side | null;
  diff_hunk: string;
  original_base_sha: string;
  original_commit_sha: string;
  original_position: number;
  original_line: number | null;
  original_start_line: number | null;
}

interface ReviewThreadsTable extends OnPull, Anchor, Placement {
  id: Generated<number>;
  /** While the review that starts it is pending. */
  is_pending: Flag;
  is_resolved: Generated<Flag>;
  resolved_by_id: number | null;
}

interface ReviewCommentsTable extends OnPull, Timestamped {
  thread_id: number;
  review_id: number;
  author_id: number | null;
  /** Repeats that its review is pending, so that lists need no join for it. */
  is_pending: Flag;
  body: string;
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
