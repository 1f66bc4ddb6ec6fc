import type { Updateable } from "kysely";
import type { Tables } from "../../../kernel/db.ts";
import { Forbidden } from "../../../kernel/errors.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import { repoRole, type Visibility } from "../../access/index.ts";
import type { Account } from "../../accounts/index.ts";
import {
  assertIssuesWritable,
  assertMayChangeInIssue,
  assertMayInteract,
  editedText,
  newMentions,
  nonBlank,
  recordMentions,
  touchIssue,
} from "../../issues/index.ts";
import type { Repo } from "../../repos/index.ts";
import { mayDismissReviews } from "../../rules/index.ts";
import type { PullEvent } from "../events.ts";
import { refused } from "../guards.ts";
import type { Pull } from "../tables.ts";
import type { Mentioning } from "./events.ts";
import type { Review } from "./tables.ts";

export const changeReview = (
  { db, now }: WriteContext,
  { id }: Review,
  changes: Updateable<Tables["reviews"]>,
): Promise<Review> =>
  db
    .updateTable("reviews")
    .set({ ...changes, updated_at: now })
    .where("id", "=", id)
    .returningAll()
    .executeTakeFirstOrThrow();

const touched = async (tx: WriteContext, pull: Pull): Promise<Pull> => ({
  ...pull,
  ...(await touchIssue(tx, pull.id)),
});

/** Records an edit of a text that everyone can see, and gives what its event says of it. */
export async function noteEdit(
  tx: WriteContext,
  visibility: Visibility,
  repo: Repo,
  pull: Pull,
  from: string,
  to: string,
): Promise<PullEvent & Mentioning> {
  const mentions = newMentions(from, to);
  await recordMentions(tx.db, pull, mentions);
  return { repo, pull: await touched(tx, pull), mentions, visibility };
}

export async function editReview(
  tx: WriteContext<Account>,
  visibility: Visibility,
  repo: Repo,
  pull: Pull,
  before: Review,
  body: string,
): Promise<Review> {
  assertMayChangeInIssue(tx, repo, { issue: pull, comment: before });
  await assertMayInteract(tx, repo);
  if (body === before.body) return before;
  const review = await changeReview(tx, before, editedText(tx, body));
  if (review.state === "PENDING") return review;
  await tx.emit({
    type: "review.edited",
    ...(await noteEdit(tx, visibility, repo, pull, before.body, body)),
    review,
    before,
  });
  return review;
}

/** Its comments go with it. */
export async function discardPending({ db }: WriteContext, repo: Repo, pull: Pull, review: Review): Promise<void> {
  assertIssuesWritable(repo, pull);
  if (review.state !== "PENDING") throw refused("Can not delete a non-pending pull request review");
  const threadIds = db.selectFrom("review_comments").select("thread_id").where("review_id", "=", review.id);
  await db.deleteFrom("review_threads").where("id", "in", threadIds).where("is_pending", "=", 1).execute();
  await db.deleteFrom("reviews").where("id", "=", review.id).execute();
}

export async function dismiss(
  tx: WriteContext<Account>,
  repo: Repo,
  pull: Pull,
  before: Review,
  message: string,
): Promise<Review> {
  assertIssuesWritable(repo, pull);
  if (repo.role < repoRole.write) throw new Forbidden("Must have push access to repository");
  if (!(await mayDismissReviews(tx.db, repo.id, pull.base_ref, tx.actor.id)))
    throw new Forbidden(`The protection of ${pull.base_ref} restricts who can dismiss reviews.`);
  if (before.state !== "APPROVED" && before.state !== "CHANGES_REQUESTED")
    throw refused(`Can not dismiss a ${before.state.toLowerCase()} pull request review`);
  nonBlank(message, "message");
  const review = await changeReview(tx, before, { state: "DISMISSED" });
  await tx.emit({
    type: "review.dismissed",
    repo,
    pull: await touched(tx, pull),
    review,
    before,
    message,
    commit: null,
  });
  return review;
}
