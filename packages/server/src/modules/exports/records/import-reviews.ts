import { sql } from "kysely";
import type * as z from "zod";
import { flag } from "../../../kernel/db.ts";
import { UserError } from "../../../platform/user-error.ts";
import { findPullById } from "../../pulls/index.ts";
import type * as format from "./pull-format.ts";
import { importReactions, link, linked, needCommits, type RepoImport, withAuthors } from "./repo-import.ts";

async function onPull(target: RepoImport, number: number): Promise<{ issue_id: number; repo_id: number }> {
  const pull = await findPullById(target.db, linked(target, "issue", number));
  if (!pull) throw new UserError(`The issue ${number} is not a pull request, so it can have no review.`);
  return { issue_id: pull.id, repo_id: pull.repo_id };
}

export async function importReview(target: RepoImport, record: z.infer<typeof format.reviewSchema>): Promise<void> {
  if (target.flags.exclude_git_data) return;
  const { key, pull, ...columns } = await withAuthors(target, record);
  const insert = target.db.insertInto("reviews").values({ ...columns, ...(await onPull(target, pull)) });
  link(target, "review", key, (await insert.returning("id").executeTakeFirstOrThrow()).id);
  needCommits(target, [record.commit_sha]);
}

export async function importThread(target: RepoImport, record: z.infer<typeof format.threadSchema>): Promise<void> {
  if (target.flags.exclude_git_data) return;
  const { key, pull, resolved, resolved_by, ...columns } = record;
  const insert = target.db.insertInto("review_threads").values({
    ...columns,
    ...(await onPull(target, pull)),
    // Until it gets a comment that is not.
    is_pending: 1,
    is_resolved: resolved,
    resolved_by_id: await target.people.authorId(resolved_by),
  });
  link(target, "thread", key, (await insert.returning("id").executeTakeFirstOrThrow()).id);
  needCommits(target, [record.commit_sha, record.original_commit_sha]);
  for (const blob of [record.left_blob, record.right_blob]) if (blob) target.needed.set(blob, "blob");
}

/** Its review alone says whether it is pending. */
export async function importReviewComment(
  target: RepoImport,
  record: z.infer<typeof format.reviewCommentSchema>,
): Promise<void> {
  const { db, repo, flags } = target;
  if (flags.exclude_git_data) return;
  const { key, review, thread, reactions, ...columns } = await withAuthors(target, record);
  const [review_id, thread_id] = [linked(target, "review", review), linked(target, "thread", thread)];
  const { issue_id, state } = await db
    .selectFrom("reviews")
    .innerJoin("review_threads", "review_threads.issue_id", "reviews.issue_id")
    .select(["reviews.issue_id", "state"])
    .where((eb) => eb.and({ "reviews.id": review_id, "review_threads.id": thread_id }))
    .executeTakeFirstOrThrow(
      () => new UserError(`The review ${review} and the thread ${thread} are on different pull requests.`),
    );
  const { id } = await db
    .insertInto("review_comments")
    .values({ ...columns, repo_id: repo.id, issue_id, review_id, thread_id, is_pending: flag(state === "PENDING") })
    .returning("id")
    .executeTakeFirstOrThrow();
  link(target, "review comment", key, id);
  await importReactions(target, { column: "review_comment_id", id }, reactions);
  if (state === "PENDING") return;
  await db.updateTable("review_threads").set({ is_pending: 0 }).where("id", "=", thread_id).execute();
  await db
    .updateTable("pulls")
    .set((eb) => ({ review_comments_count: eb("review_comments_count", "+", 1) }))
    .where("issue_id", "=", issue_id)
    .execute();
}

/** A thread has no comments if they came or went while the export ran. */
export async function dropEmptyThreads({ db, repo }: RepoImport): Promise<void> {
  const isEmpty = sql<boolean>`not exists (select 1 from review_comments where thread_id = review_threads.id)`;
  await db.deleteFrom("review_threads").where("repo_id", "=", repo.id).where(isEmpty).execute();
}
