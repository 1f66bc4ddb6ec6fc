import * as z from "zod";
import {
  commentText,
  count,
  flagged,
  login,
  optionalText,
  optionalTime,
  positive,
  reactions,
  refName,
  sha,
  text,
} from "../format-parts.ts";

const maybe = z.boolean().nullable();
const side = z.enum(["LEFT", "RIGHT"]);

/** What a pull request has beyond its issue. */
export const pullSchema = z.object({
  draft: flagged,
  maintainer_can_modify: flagged,
  base_ref: refName,
  base_sha: sha,
  /** Null unless it is in the archive. */
  head_repository: optionalText,
  head_owner: z.object({ login: text, type: z.enum(["User", "Organization"]) }).nullable(),
  head_ref: refName,
  head_sha: sha,
  head_deleted: flagged,
  pusher: login,
  merge_base_sha: sha,
  commits_count: count,
  additions: count,
  deletions: count,
  changed_files: count,
  commits: z.array(sha),
  /** Others by which it is found, such as those that its merge made. */
  other_commits: z.array(sha),
  mergeable: maybe,
  rebaseable: maybe,
  merge_commit_sha: sha.nullable(),
  merged_at: optionalTime,
  merged_by: login,
  /** These three describe a push that the pull request has not followed yet. */
  base_at_push: sha.nullable(),
  head_at_deletion: sha.nullable(),
  deleter: login,
  review_requests: z.array(z.object({ type: z.enum(["User", "Team"]), name: text, as_code_owner: flagged })),
  /** Digests of the paths whose code owners have been asked. */
  code_owners_asked: optionalText,
});

export const branchPusherSchema = z.object({ branch: text, pusher: text });

export const reviewSchema = z
  .object({
    key: positive,
    pull: positive,
    state: z.enum(["PENDING", "COMMENTED", "APPROVED", "CHANGES_REQUESTED", "DISMISSED"]),
    commit_sha: sha,
    submitted_at: optionalTime,
    ...commentText,
  })
  .refine(
    ({ state, submitted_at }) => (state === "PENDING") === (submitted_at === null),
    "A review has a submitted_at unless it is pending.",
  );

export const threadSchema = z.object({
  key: positive,
  pull: positive,
  path: text,
  subject_type: z.enum(["line", "file"]),
  side,
  start_side: side.nullable(),
  diff_hunk: text,
  original_commit_sha: sha,
  original_position: count,
  original_line: count,
  original_start_line: count.nullable(),
  left_blob: sha.nullable(),
  right_blob: sha.nullable(),
  commit_sha: sha,
  position: count.nullable(),
  line: count.nullable(),
  start_line: count.nullable(),
  placed_for: text,
  resolved: flagged,
  resolved_by: login,
});

/** The first of a thread starts it, and the others are replies. */
export const reviewCommentSchema = z.object({
  key: positive,
  review: positive,
  thread: positive,
  ...commentText,
  reactions,
});

/** Those that its repository must hold. */
export function commitsOfPull(
  pull: Omit<z.input<typeof pullSchema>, "review_requests" | "draft" | "maintainer_can_modify" | "head_deleted">,
): string[] {
  const { base_sha, head_sha, merge_base_sha, merge_commit_sha, base_at_push, commits } = pull;
  return [base_sha, head_sha, merge_base_sha, merge_commit_sha ?? [], base_at_push ?? [], commits].flat();
}
