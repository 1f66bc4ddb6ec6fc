import { type RawBuilder, type SelectQueryBuilder, type SqlBool, sql } from "kysely";
import type { Db, Tables } from "../../../kernel/db.ts";
import { found } from "../../../kernel/errors.ts";
import { normalizeTime } from "../../../platform/clock.ts";
import { compilePages, type Page, type Paged, paginate } from "../../../platform/db/paging.ts";
import type { Viewer } from "../../access/index.ts";
import type { Repo } from "../../repos/index.ts";
import { findPullById } from "../store.ts";
import type { Pull } from "../tables.ts";
import type { Review, ReviewComment, ReviewThread } from "./tables.ts";

// What is pending is seen by its author alone, so every read here takes the viewer.

type Reader = { db: Db; viewer: Pick<Viewer, "actor"> };
const idOf = (viewer: Reader["viewer"]): number => viewer.actor?.id ?? 0;

export const reviewIsSeenBy = (viewerId: number): RawBuilder<SqlBool> =>
  sql`(reviews.state <> 'PENDING' or reviews.author_id = ${viewerId})`;

const selectReviews = (
  db: Db,
  { pullId, viewerId }: { pullId: number; viewerId: number },
): SelectQueryBuilder<Tables, "reviews", Review> =>
  db.selectFrom("reviews").selectAll().where("issue_id", "=", pullId).where(reviewIsSeenBy(viewerId)).orderBy("id");

const pagesOfReviews = compilePages(selectReviews);

export const reviewsOn = ({ db, viewer }: Reader, pull: Pull, page: Page): Promise<Paged<Review>> =>
  pagesOfReviews(db, { pullId: pull.id, viewerId: idOf(viewer) }, page);

export const reviewFor = async ({ db, viewer }: Reader, pull: Pull, id: number): Promise<Review> =>
  found(
    await selectReviews(db, { pullId: pull.id, viewerId: idOf(viewer) })
      .where("id", "=", id)
      .executeTakeFirst(),
  );

export const pendingReviewOf = (db: Db, pull: Pull, author: { id: number }): Promise<Review | undefined> =>
  db
    .selectFrom("reviews")
    .selectAll()
    .where((eb) => eb.and({ issue_id: pull.id, author_id: author.id, state: "PENDING" }))
    .executeTakeFirst();

type CommentQuery = SelectQueryBuilder<Tables, "review_comments" | "review_threads" | "issues", ReviewComment>;

const firstCommentId = sql<number>`(select min(id) from review_comments oldest where oldest.thread_id = review_threads.id)`;

/** With those that are pending. */
export const selectComments = (db: Db): CommentQuery =>
  db
    .selectFrom("review_comments")
    .innerJoin("review_threads", "review_threads.id", "thread_id")
    .innerJoin("issues", "issues.id", "review_comments.issue_id")
    .selectAll("review_comments")
    .select(["path", "subject_type", "side", "start_side", "diff_hunk", "left_blob", "right_blob"])
    .select(["original_commit_sha", "original_position", "original_line", "original_start_line"])
    .select(["commit_sha", "position", "line", "start_line", "placed_for"])
    .select(["number as pull_number", firstCommentId.as("first_id")]);

export const commentIsSeenBy = (viewer: Reader["viewer"]): RawBuilder<SqlBool> =>
  sql`(review_comments.is_pending = 0 or review_comments.author_id = ${idOf(viewer)})`;

export interface CommentFilter {
  sort?: "created" | "created_at" | "updated" | undefined;
  direction?: "asc" | "desc" | undefined;
  since?: string | undefined;
}

/** Those of one repository, pull request or review. */
export function commentsOf(
  { db, viewer }: Reader,
  column: "repo_id" | "issue_id" | "review_id",
  id: number,
  { sort, direction = "asc", since }: CommentFilter,
  page: Page,
): Promise<Paged<ReviewComment>> {
  let query = selectComments(db).where(`review_comments.${column}`, "=", id).where(commentIsSeenBy(viewer));
  if (since) query = query.where("review_comments.updated_at", ">=", normalizeTime(since));
  if (sort === "updated") query = query.orderBy("review_comments.updated_at", direction);
  return paginate(query.orderBy("review_comments.id", direction), page);
}

export interface CommentOnPull {
  pull: Pull;
  comment: ReviewComment;
}

export async function findComment({ db, viewer }: Reader, repo: Repo, id: number): Promise<ReviewComment | undefined> {
  const visible = selectComments(db).where("review_comments.repo_id", "=", repo.id).where(commentIsSeenBy(viewer));
  return visible.where("review_comments.id", "=", id).executeTakeFirst();
}

export async function commentFor(reader: Reader, repo: Repo, id: number): Promise<CommentOnPull> {
  const comment = found(await findComment(reader, repo, id));
  return { comment, pull: found(await findPullById(reader.db, comment.issue_id)) };
}

/** Without those that are pending. */
export const firstCommentsOf = (db: Db, thread: ReviewThread, limit: number): Promise<ReviewComment[]> =>
  selectComments(db)
    .where("thread_id", "=", thread.id)
    .where("review_comments.is_pending", "=", 0)
    .orderBy("review_comments.id")
    .limit(limit)
    .execute();

export const threadIsSeenBy = (viewer: Reader["viewer"]): RawBuilder<SqlBool> =>
  sql`exists (select 1 from review_comments where thread_id = review_threads.id and ${commentIsSeenBy(viewer)})`;

export type ThreadSummary = ReviewThread & { first_id: number; comments_count: number };

function selectThreads(
  { db, viewer }: Reader,
  pull: Pull,
): SelectQueryBuilder<Tables, "review_threads", ThreadSummary> {
  const seen = sql`review_comments where thread_id = review_threads.id and ${commentIsSeenBy(viewer)}`;
  return db
    .selectFrom("review_threads")
    .selectAll()
    .select([firstCommentId.as("first_id"), sql<number>`(select count(*) from ${seen})`.as("comments_count")])
    .where("issue_id", "=", pull.id)
    .where(threadIsSeenBy(viewer));
}

export const threadsOn = (reader: Reader, pull: Pull, page: Page): Promise<Paged<ThreadSummary>> =>
  paginate(selectThreads(reader, pull).orderBy("id"), page);

export const threadFor = async (reader: Reader, pull: Pull, id: number): Promise<ThreadSummary> =>
  found(await selectThreads(reader, pull).where("id", "=", id).executeTakeFirst());
