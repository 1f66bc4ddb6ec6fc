import { found } from "../../../kernel/errors.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import type { Visibility } from "../../access/index.ts";
import type { Account } from "../../accounts/index.ts";
import { assertMayChangeInIssue, assertMayInteract, editedText, nonBlank } from "../../issues/index.ts";
import type { Repo } from "../../repos/index.ts";
import { touchPull } from "../store.ts";
import type { Pull } from "../tables.ts";
import type { PreparedReview } from "./prepare.ts";
import type { CommentOnPull } from "./queries.ts";
import { noteEdit } from "./reviews.ts";
import { addReview, type ReviewerToken } from "./submit.ts";
import type { ReviewComment } from "./tables.ts";

/** As on GitHub, it comes in a review of its own. */
export async function addSingleComment(
  tx: WriteContext<Account>,
  reviewer: ReviewerToken,
  repo: Repo,
  pull: Pull,
  prepared: PreparedReview,
): Promise<ReviewComment> {
  return found((await addReview(tx, reviewer, repo, pull, { event: "COMMENT" }, prepared)).comments[0]);
}

export const addReply = (
  tx: WriteContext<Account>,
  reviewer: ReviewerToken,
  repo: Repo,
  { pull, comment }: CommentOnPull,
  body: string,
): Promise<ReviewComment> =>
  addSingleComment(tx, reviewer, repo, pull, {
    commit: pull.head_sha,
    comments: [{ body: nonBlank(body, "body"), thread: comment.thread_id }],
  });

export async function editComment(
  tx: WriteContext<Account>,
  visibility: Visibility,
  repo: Repo,
  { pull, comment: before }: CommentOnPull,
  body: string,
): Promise<ReviewComment> {
  assertMayChangeInIssue(tx, repo, { issue: pull, comment: before });
  await assertMayInteract(tx, repo);
  if (body === before.body) return before;
  const text = editedText(tx, body);
  await tx.db.updateTable("review_comments").set(text).where("id", "=", before.id).execute();
  const comment = { ...before, ...text };
  if (comment.is_pending) return comment;
  await tx.emit({
    type: "review_comment.edited",
    ...(await noteEdit(tx, visibility, repo, pull, before.body, body)),
    comment,
    before,
  });
  return comment;
}

/** A thread goes with its last comment, and so does a review that says nothing else. */
export async function deleteComment(
  tx: WriteContext<Account>,
  repo: Repo,
  { pull: before, comment }: CommentOnPull,
): Promise<void> {
  const { db } = tx;
  const { id, thread_id, review_id } = comment;
  assertMayChangeInIssue(tx, repo, { issue: before, comment });
  await db.deleteFrom("review_comments").where("id", "=", id).execute();
  const others = db.selectFrom("review_comments").select("id");
  await db
    .deleteFrom("review_threads")
    .where("id", "=", thread_id)
    .where((eb) => eb.not(eb.exists(others.where("thread_id", "=", thread_id))))
    .execute();
  if (comment.is_pending) return;
  await db
    .deleteFrom("reviews")
    .where((eb) => eb.and({ id: review_id, state: "COMMENTED", body: "" }))
    .where((eb) => eb.not(eb.exists(others.where("review_id", "=", review_id))))
    .execute();
  const pull = await touchPull(tx, before, { review_comments_count: before.review_comments_count - 1 });
  await tx.emit({ type: "review_comment.deleted", repo, pull, comment });
}
