import type { PullRequestReviewsArgs } from "@forgeline/contract/graphql";
import { type SqlBool, sql } from "kysely";
import { nameKey } from "../../../kernel/db.ts";
import { found } from "../../../kernel/errors.ts";
import {
  batchedConnection,
  byNumber,
  type GraphqlContext,
  listConnection,
  locatedAt,
  type Nodes,
  type PageArguments,
  type Resolvers,
  rowLoader,
  upper,
} from "../../../kernel/graphql/index.ts";
import { nodeId } from "../../../kernel/http/node-id.ts";
import { isLiveAccount } from "../../../kernel/soft-deletion.ts";
import { loadAccount } from "../../accounts/index.ts";
import { commentFields, editFields, issuePagePath, reactableInIssue } from "../../issues/index.ts";
import { type InRepo, nodeInRepo } from "../../repos/index.ts";
import { writersAmong } from "../merging/access.ts";
import { threadNodeId } from "../reviews/presenters.ts";
import { commentIsSeenBy, reviewIsSeenBy, selectComments, threadIsSeenBy } from "../reviews/queries.ts";
import { reviewStandingsOf } from "../reviews/standing.ts";
import type { Anchor, Placement, Review, ReviewComment, ReviewThread } from "../reviews/tables.ts";
import type { Pull } from "../tables.ts";
import { judged, loaderByRepo, parentPull } from "./loaders.ts";

declare module "@forgeline/contract/graphql" {
  interface Sources {
    PullRequestReview: InRepo<Review>;
    PullRequestReviewComment: InRepo<ReviewComment>;
    PullRequestReviewThread: InRepo<ReviewThread>;
  }
}

// What is pending is seen by its author alone, so every read starts from one of these three.
const seenReviews = ({ db, viewer }: GraphqlContext) =>
  db
    .selectFrom("reviews")
    .selectAll()
    .where(reviewIsSeenBy(viewer.actor?.id ?? 0));
const seenComments = ({ db, viewer }: GraphqlContext) => selectComments(db).where(commentIsSeenBy(viewer));
const seenThreads = ({ db, viewer }: GraphqlContext) =>
  db.selectFrom("review_threads").selectAll().where(threadIsSeenBy(viewer));

export const loadReview = rowLoader((context, ids) => seenReviews(context).where("id", "in", ids).execute());
export const loadThread = rowLoader((context, ids) => seenThreads(context).where("id", "in", ids).execute());
const loadComment = rowLoader((context, ids) => seenComments(context).where("review_comments.id", "in", ids).execute());

export const nodes = {
  PullRequestReview: nodeInRepo("PRR", loadReview),
  PullRequestReviewComment: nodeInRepo("PRRC", loadComment),
  PullRequestReviewThread: nodeInRepo("PRRT", loadThread),
} satisfies Nodes;

/** The resolver of a connection whose rows are in the repository of their parent. */
function children<Row, Args extends PageArguments>(list: Parameters<typeof batchedConnection<Row, Args>>[0]) {
  const pageOf = batchedConnection(list);
  return ({ id, repo }: InRepo<{ id: number }>, args: Args, context: GraphqlContext) =>
    pageOf(context, id, args).map((row) => ({ ...row, repo }));
}

const ofPull = { parent: "issue_id", order: [byNumber("id")] };

const commentsBy = (parent: string) =>
  children((context) => ({ query: seenComments(context), parent, order: [byNumber("review_comments.id")] }));

const isLatest = sql<SqlBool>`reviews.state <> 'PENDING'
  and not exists (select 1 from reviews later where later.issue_id = reviews.issue_id
    and later.author_id = reviews.author_id and later.id > reviews.id and later.state <> 'PENDING')
  and not exists (select 1 from review_requests asked where asked.issue_id = reviews.issue_id and asked.user_id = reviews.author_id)
  and not exists (select 1 from issues where issues.id = reviews.issue_id and issues.author_id = reviews.author_id)`;

const loadVerdicts = loaderByRepo<InRepo<Pull>, { id: number; byWriter: boolean }[]>(
  async ({ db }, repo, pulls) => {
    const standings = await reviewStandingsOf(
      db,
      pulls.map(({ id }) => id),
    );
    const reviewerIds = [...standings.values()].flatMap(({ verdicts }) => verdicts.map((one) => one.reviewerId));
    const writers = await writersAmong(db, repo.id, [...new Set(reviewerIds)]);
    return ({ id }) =>
      found(standings.get(id)).verdicts.map((one) => ({ id: one.reviewId, byWriter: writers.has(one.reviewerId) }));
  },
  ({ id }) => id,
);

const loadDecision = judged((judge, pull) => judge.reviewDecisionOf(pull));

type OnPull = InRepo<{ id: number; issue_id: number }>;
type Placed = Anchor & Placement;

const onPullFields = {
  repository: ({ repo }: OnPull) => repo,
  pullRequest: (row: OnPull, _: unknown, context: GraphqlContext) => parentPull(context, row),
};

const textFields = (prefix: string, anchor: string) => ({
  ...commentFields,
  ...editFields,
  ...onPullFields,
  ...locatedAt(
    async (row: OnPull, context) => `${issuePagePath(row.repo, await parentPull(context, row))}#${anchor}${row.id}`,
  ),
  id: ({ repo, id }: OnPull) => nodeId(prefix, repo.id, id),
  databaseId: ({ id }: OnPull) => id,
  fullDatabaseId: ({ id }: OnPull) => String(id),
  commit: ({ repo, commit_sha }: InRepo<{ commit_sha: string }>) => ({ repo, sha: commit_sha }),
});

const lineFields = {
  subjectType: ({ subject_type }: Placed) => upper(subject_type),
  startLine: ({ start_line }: Placed) => start_line,
  originalLine: ({ original_line }: Placed) => original_line,
  originalStartLine: ({ original_start_line }: Placed) => original_start_line,
};

export const resolvers = {
  PullRequest: {
    reviewDecision: (pull, _, context) => loadDecision(context, pull),
    reviews: children((context, { states, author }: PullRequestReviewsArgs) => {
      let query = seenReviews(context);
      if (states?.length) query = query.where("state", "in", [...new Set(states)]);
      if (author) {
        const named = context.db.selectFrom("accounts").select("id");
        query = query.where("author_id", "in", named.where("login_key", "in", [author, `${author}[bot]`].map(nameKey)));
      }
      return { ...ofPull, query };
    }),
    latestReviews: children((context) => ({
      ...ofPull,
      query: seenReviews(context).where(isLatest).where("author_id", "is not", null).where(isLiveAccount("author_id")),
    })),
    async latestOpinionatedReviews(pull, args, context) {
      const verdicts = (await loadVerdicts(context, pull)).filter(({ byWriter }) => byWriter || !args.writersOnly);
      return listConnection(args, verdicts, ({ id }) => id).map(async ({ id }) => ({
        ...found(await loadReview(context, id)),
        repo: pull.repo,
      }));
    },
    reviewThreads: children((context) => ({ ...ofPull, query: seenThreads(context) })),
  },
  PullRequestReview: {
    ...textFields("PRR", "pullrequestreview-"),
    publishedAt: ({ submitted_at }) => submitted_at,
    submittedAt: ({ submitted_at }) => submitted_at,
    reactionGroups: () => [],
    comments: commentsBy("review_comments.review_id"),
  },
  PullRequestReviewComment: {
    ...textFields("PRRC", "discussion_r"),
    ...lineFields,
    ...reactableInIssue("PullRequestReviewComment", {
      column: "review_comment_id",
      table: "review_comments",
      prefix: "PRRC",
      operation: "createReviewCommentReaction",
    }),
    pullRequestReview: async ({ repo, review_id }, _, context) => {
      const review = await loadReview(context, review_id);
      return review && { ...review, repo };
    },
    async replyTo({ repo, id, first_id }, _, context) {
      const first = first_id === id ? undefined : await loadComment(context, first_id);
      return first && { ...first, repo };
    },
    state: ({ is_pending }) => (is_pending ? "PENDING" : "SUBMITTED"),
    publishedAt: async ({ review_id }, _, context) => (await loadReview(context, review_id))?.submitted_at,
    originalPosition: ({ original_position }) => original_position,
    outdated: ({ position }) => position === null,
    diffHunk: ({ diff_hunk }) => diff_hunk,
    originalCommit: ({ repo, original_commit_sha }) => ({ repo, sha: original_commit_sha }),
  },
  PullRequestReviewThread: {
    ...onPullFields,
    ...lineFields,
    id: threadNodeId,
    diffSide: ({ side }) => side,
    startDiffSide: ({ start_side }) => start_side,
    isOutdated: ({ position }) => position === null,
    isResolved: ({ is_resolved }) => is_resolved === 1,
    isCollapsed: ({ is_resolved }) => is_resolved === 1,
    resolvedBy: ({ resolved_by_id }, _, context) => loadAccount(context, resolved_by_id),
    comments: commentsBy("review_comments.thread_id"),
  },
} satisfies Resolvers;
