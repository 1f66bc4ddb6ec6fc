import type { Schemas } from "@forgeline/contract";
import { keepObjects } from "../../../git/objects.ts";
import { flag, stamps } from "../../../kernel/db.ts";
import { found } from "../../../kernel/errors.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import type { Viewer } from "../../access/index.ts";
import type { Account } from "../../accounts/index.ts";
import { assertMayConverse, mentionsIn, nonBlank, recordMentions, searchedTexts } from "../../issues/index.ts";
import type { Repo } from "../../repos/index.ts";
import { refused } from "../guards.ts";
import { touchPull } from "../store.ts";
import { assertCurrent } from "../sync/tips.ts";
import type { Pull } from "../tables.ts";
import { queuePlacing } from "./placement-queue.ts";
import type { NewComment, PreparedReview } from "./prepare.ts";
import { pendingReviewOf, selectComments } from "./queries.ts";
import { changeReview } from "./reviews.ts";
import { dismissesStale } from "./stale.ts";
import type { Review, ReviewComment } from "./tables.ts";

export type ReviewerToken = Pick<Viewer, "kind" | "visibility">;
type ReviewAction = Schemas["ReviewAction"];

const stateAfter = { APPROVE: "APPROVED", REQUEST_CHANGES: "CHANGES_REQUESTED", COMMENT: "COMMENTED" } as const;
const maxMentions = 50;
const maxPendingComments = 200;

// Clients recognize the sentences of these refusals, so they follow GitHub's.

async function assertMayDecide(
  tx: WriteContext<Account>,
  { kind }: ReviewerToken,
  repo: Repo,
  pull: Pull,
  event: ReviewAction,
  commit: string,
): Promise<void> {
  if (event === "COMMENT") return;
  if (pull.author_id === tx.actor.id)
    throw refused(`Can not ${event === "APPROVE" ? "approve" : "request changes on"} your own pull request`, "event");
  if (event !== "APPROVE") return;
  if (kind === "workflow") await tx.emit({ type: "pull.workflow_acting", repo, action: "approve" });
  await assertCurrent(tx.db, pull, "head");
  if (commit !== pull.head_sha && (await dismissesStale(tx.db, repo, pull)))
    throw refused(
      "This pull request has been updated since you started reviewing. Review its head, and approve that.",
      "commit_id",
    );
}

const commentsIn = ({ db }: WriteContext, review: Review): Promise<ReviewComment[]> =>
  selectComments(db).where("review_id", "=", review.id).orderBy("review_comments.id").execute();

/** Lets everyone know of a review that has just been submitted. */
async function announce(
  tx: WriteContext<Account>,
  { visibility }: ReviewerToken,
  repo: Repo,
  before: Pull,
  review: Review,
  comments: ReviewComment[],
): Promise<void> {
  if (review.state !== "APPROVED" && comments.length === 0 && review.body.trim() === "")
    throw refused("A review that does not approve needs a body or a comment.", "body");
  const pull = await touchPull(tx, before, { review_comments_count: before.review_comments_count + comments.length });
  const mentions = [...new Set(searchedTexts([review, ...comments]).flatMap(mentionsIn))].slice(0, maxMentions);
  await recordMentions(tx.db, pull, mentions);
  await tx.emit({ type: "review.submitted", repo, pull, review, comments, mentions, visibility });
}

async function insertComment({ db, now }: WriteContext, review: Review, { body, thread }: NewComment): Promise<void> {
  const { id: review_id, issue_id, repo_id, author_id } = review;
  const common = { issue_id, repo_id, is_pending: flag(review.state === "PENDING") };
  const { id: thread_id } =
    typeof thread === "number"
      ? { id: thread }
      : await db
          .insertInto("review_threads")
          .values({ ...common, ...thread })
          .returning("id")
          .executeTakeFirstOrThrow();
  await db
    .insertInto("review_comments")
    .values({ ...common, thread_id, review_id, author_id, body, ...stamps(now) })
    .execute();
}

/** Without an `event` it is pending. */
export async function addReview(
  tx: WriteContext<Account>,
  reviewer: ReviewerToken,
  repo: Repo,
  pull: Pull,
  { body = "", event }: { body?: string; event?: ReviewAction },
  { commit, comments: added }: PreparedReview,
): Promise<{ review: Review; comments: ReviewComment[] }> {
  const { db, actor, now } = tx;
  await assertMayConverse(tx, repo, pull);
  const own = { issue_id: pull.id, author_id: actor.id };
  if (await pendingReviewOf(db, pull, actor))
    throw refused("User can only have one pending review per pull request", "user_id");
  if (event) await assertMayDecide(tx, reviewer, repo, pull, event, commit);

  await keepObjects(db, repo.id, [commit]);
  const outcome = event ? { state: stateAfter[event], submitted_at: now } : { state: "PENDING" as const };
  const review = await db
    .insertInto("reviews")
    .values({
      ...own,
      ...outcome,
      repo_id: repo.id,
      body,
      commit_sha: commit,
      is_stale: flag(commit !== pull.head_sha),
      ...stamps(now),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  for (const comment of added) await insertComment(tx, review, comment);
  // A push may have come since they were placed.
  if (added.length > 0) await queuePlacing(tx, pull);
  const comments = added.length > 0 ? await commentsIn(tx, review) : [];
  if (event) await announce(tx, reviewer, repo, pull, review, comments);
  return { review, comments };
}

/** Adds one comment to the actor's own pending review. */
export async function addToPending(
  tx: WriteContext<Account>,
  repo: Repo,
  pull: Pull,
  review: Review,
  comment: NewComment,
): Promise<ReviewComment> {
  await assertMayConverse(tx, repo, pull);
  if (review.state !== "PENDING") throw refused("Can not add a comment to a review that is not pending");
  const count = (await commentsIn(tx, review)).length;
  if (count >= maxPendingComments) throw refused(`A review can have at most ${maxPendingComments} comments.`);
  await insertComment(tx, review, { ...comment, body: nonBlank(comment.body, "body") });
  await queuePlacing(tx, pull);
  return found((await commentsIn(tx, review)).at(-1));
}

/** Call `followHead` before the transaction. */
export async function submitPending(
  tx: WriteContext<Account>,
  reviewer: ReviewerToken,
  repo: Repo,
  pull: Pull,
  pending: Review,
  { body = pending.body, event }: { body?: string; event: ReviewAction },
  commit = pending.commit_sha,
): Promise<Review> {
  const { db, now } = tx;
  await assertMayConverse(tx, repo, pull);
  if (pending.state !== "PENDING") throw refused("Can not submit a review that is not pending");
  await assertMayDecide(tx, reviewer, repo, pull, event, commit);

  await keepObjects(db, repo.id, [commit]);
  const review = await changeReview(tx, pending, {
    state: stateAfter[event],
    body,
    commit_sha: commit,
    is_stale: flag(commit !== pull.head_sha),
    submitted_at: now,
  });
  const threadIds = db.selectFrom("review_comments").select("thread_id").where("review_id", "=", review.id);
  await db.updateTable("review_threads").set({ is_pending: 0 }).where("id", "in", threadIds).execute();
  // A client that polls with `since` has not seen them yet.
  await db
    .updateTable("review_comments")
    .set({ is_pending: 0, updated_at: now })
    .where("review_id", "=", review.id)
    .execute();
  await announce(tx, reviewer, repo, pull, review, await commentsIn(tx, review));
  return review;
}
