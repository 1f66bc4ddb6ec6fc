import type { Generated, Selectable } from "kysely";
import type { Flag } from "../../kernel/db.ts";
import type { Issue } from "../issues/index.ts";

/** In which order the job settles a repository's pull requests: the highest first. */
export const urgency = { none: 0, baseMoved: 1, headMoved: 2 } as const;

/** What follows from a base and a head. It stays as it is once the pull request is closed. */
export interface ComparisonColumns {
  base_sha: string;
  head_sha: string;
  /** The diff starts here. If it is not `base_sha`, the head is behind. */
  merge_base_sha: string;
  commits_count: number;
  additions: number;
  deletions: number;
  changed_files: number;
}

export interface PullsTable extends ComparisonColumns {
  issue_id: number;
  /** The base's repository. It holds every commit that this row names. */
  repo_id: number;
  /** Repeats the issue's state, so that a push finds the open ones by an index. */
  is_open: Flag;
  maintainer_can_modify: Flag;
  /** Without `refs/heads/`, as `head_ref` is. */
  base_ref: string;
  head_repo_id: number | null;
  head_owner_id: number | null;
  head_ref: string;
  head_deleted: Generated<Flag>;
  /** It was imported without its fork, which is not the same as a deleted one. */
  head_left_behind: Generated<Flag>;
  /** Who made the last push that changed the diff. The author stands in if nobody did, as in a seed. */
  pusher_id: number | null;
  review_comments_count: Generated<number>;
  urgency: Generated<number>;
  /** The base's tip at a push to the head that is not settled yet. It tells which of the two moved first. */
  base_at_push: string | null;
  /** Where the head branch was when it was deleted, which may be after a push that was never settled. */
  head_at_deletion: string | null;
  /** Who deleted the head or the base, and so closes the pull request. */
  deleter_id: number | null;
  /** Null until the test merge is made, and once closed. */
  mergeable: Flag | null;
  rebaseable: Flag | null;
  /** The test merge while it is open, and what the base gained once it is merged. */
  merge_commit_sha: string | null;
  merged_by_id: number | null;
  /** An `AutoMerge` as JSON. It stays after the merge, and is void once its enabler is deleted. */
  auto_merge: string | null;
  auto_merge_by_id: number | null;
}

declare module "../../kernel/db.ts" {
  interface Tables {
    pulls: PullsTable;
    /** Counted from 0, oldest first. One without a position is not listed, such as what a merge has made. */
    pull_commits: { issue_id: number; repo_id: number; sha: string; position: number | null };
    /** Who last pushed to each branch, which is often before a pull request is opened. */
    branch_pushers: { repo_id: number; branch: string; pusher_id: number };
  }
}

/** Both rows in one, so it serves wherever an issue is asked for. `id` is the issue's. */
export type Pull = Issue & Selectable<PullsTable>;
