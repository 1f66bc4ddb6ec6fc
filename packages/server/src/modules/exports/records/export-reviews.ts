import type { Written } from "../format-parts.ts";
import type * as format from "./pull-format.ts";
import { commentColumns, newKey, optionalLoginOf, pagesBy, type RepoExport, reactionsOf } from "./repo-export.ts";

export async function* reviewPages({
  db,
  repo,
  links,
  commits,
}: RepoExport): AsyncGenerator<Written<typeof format.reviewSchema>[]> {
  const reviews = db
    .selectFrom("reviews")
    .select(["id", "issue_id", "state", "commit_sha", "submitted_at", ...commentColumns])
    .where("repo_id", "=", repo.id);
  for await (const rows of pagesBy("id", reviews)) {
    yield rows.flatMap(({ id, issue_id, ...review }) => {
      const pull = links.issue.get(issue_id);
      if (!pull) return [];
      commits.add(review.commit_sha);
      return { key: newKey(links.review, id), pull, ...review };
    });
  }
}

export async function* threadPages({
  db,
  repo,
  links,
  commits,
}: RepoExport): AsyncGenerator<Written<typeof format.threadSchema>[]> {
  const threads = db
    .selectFrom("review_threads")
    .select(["id", "issue_id", "path", "subject_type", "side", "start_side", "diff_hunk", "left_blob", "right_blob"])
    .select(["original_commit_sha", "original_position", "original_line", "original_start_line"])
    .select(["commit_sha", "position", "line", "start_line", "placed_for", "is_resolved"])
    .select(optionalLoginOf("resolved_by_id").as("resolved_by"))
    .where("repo_id", "=", repo.id);
  for await (const rows of pagesBy("id", threads)) {
    yield rows.flatMap(({ id, issue_id, is_resolved, ...thread }) => {
      const pull = links.issue.get(issue_id);
      if (!pull) return [];
      commits.add(thread.commit_sha).add(thread.original_commit_sha);
      return { key: newKey(links.thread, id), pull, ...thread, resolved: is_resolved === 1 };
    });
  }
}

export async function* reviewCommentPages({
  db,
  repo,
  links,
}: RepoExport): AsyncGenerator<Written<typeof format.reviewCommentSchema>[]> {
  const comments = db
    .selectFrom("review_comments")
    .select(["id", "review_id", "thread_id", ...commentColumns])
    .where("repo_id", "=", repo.id);
  for await (const rows of pagesBy("id", comments)) {
    const reactions = await reactionsOf(db, "review_comment_id", rows);
    yield rows.flatMap(({ id, review_id, thread_id, ...comment }) => {
      const [review, thread] = [links.review.get(review_id), links.thread.get(thread_id)];
      if (!review || !thread) return [];
      return { key: newKey(links["review comment"], id), review, thread, ...comment, reactions: reactions(id) };
    });
  }
}
