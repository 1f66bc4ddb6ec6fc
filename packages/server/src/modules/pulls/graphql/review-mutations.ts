import type { DraftPullRequestReviewThread } from "@forgeline/contract/graphql";
import { found, Invalid } from "../../../kernel/errors.ts";
import {
  type GraphqlContext,
  lower,
  type MutationContext,
  mutation,
  nodeWith,
  type Resolvers,
  resolved,
} from "../../../kernel/graphql/index.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import type { Account } from "../../accounts/index.ts";
import { nonBlank } from "../../issues/index.ts";
import type { InRepo } from "../../repos/index.ts";
import { refused } from "../guards.ts";
import { addSingleComment, deleteComment, editComment } from "../reviews/comments.ts";
import { followHead, prepareReview } from "../reviews/prepare.ts";
import { pendingReviewOf } from "../reviews/queries.ts";
import { discardPending, dismiss, editReview } from "../reviews/reviews.ts";
import { addReview, addToPending, submitPending } from "../reviews/submit.ts";
import type { Review, ReviewComment, ReviewThread } from "../reviews/tables.ts";
import { setResolved } from "../reviews/threads.ts";
import type { Pull } from "../tables.ts";
import { parentPull } from "./loaders.ts";
import { loadReview, loadThread } from "./reviews.ts";
import { byPullId } from "./targets.ts";

type OnPull<Parts> = InRepo<Parts & { pull: Pull }>;
type Naming = { pullRequestId?: string | null; pullRequestReviewId?: string | null };

async function byReviewId(
  input: { pullRequestReviewId: string },
  context: GraphqlContext,
): Promise<OnPull<{ review: Review }>> {
  const review = await context.node(input.pullRequestReviewId, "PullRequestReview");
  return { repo: review.repo, review, pull: await parentPull(context, review) };
}

async function commentTarget(context: GraphqlContext, id: string): Promise<OnPull<{ comment: ReviewComment }>> {
  const comment = await context.node(id, "PullRequestReviewComment");
  return { repo: comment.repo, comment, pull: await parentPull(context, comment) };
}

async function threadTarget(context: GraphqlContext, id: string): Promise<OnPull<{ thread: ReviewThread }>> {
  const thread = await context.node(id, "PullRequestReviewThread");
  return { repo: thread.repo, thread, pull: await parentPull(context, thread) };
}

/** The named review of this pull request, or else the caller's pending one. */
async function reviewOn(
  context: GraphqlContext,
  pull: Pull,
  id: Naming["pullRequestReviewId"],
): Promise<Review | undefined> {
  if (!id) return pendingReviewOf(context.db, pull, { id: context.viewer.actor?.id ?? 0 });
  const review = await context.node(id, "PullRequestReview");
  return resolved(review.issue_id === pull.id ? review : undefined, nodeWith(id));
}

async function byEitherId(
  { pullRequestId, pullRequestReviewId }: Naming,
  context: GraphqlContext,
): Promise<OnPull<{ review: Review | undefined }>> {
  if (pullRequestId) {
    const pull = await byPullId({ pullRequestId }, context);
    return { repo: pull.repo, pull, review: await reviewOn(context, pull, pullRequestReviewId) };
  }
  if (pullRequestReviewId) return byReviewId({ pullRequestReviewId }, context);
  throw new Invalid({ field: "pullRequestId", message: "Pass pullRequestId or pullRequestReviewId." });
}

const threadBody = ({ body, path, line, side, startLine, startSide }: DraftPullRequestReviewThread): object => ({
  body,
  path: path ?? undefined,
  line: line ?? undefined,
  side: side ?? undefined,
  start_line: startLine ?? undefined,
  start_side: startSide ?? undefined,
});

const reviewPayload = ({ repo }: InRepo<object>, review: Review) => ({ pullRequestReview: { ...review, repo } });

type Resolving = MutationContext<"resolveReviewThread", OnPull<{ thread: ReviewThread }>> & {
  tx: WriteContext<Account>;
};

const resolving = (isResolved: boolean) => ({
  target: ({ threadId }: { threadId: string }, context: GraphqlContext) => threadTarget(context, threadId),
  run: async ({ tx, target: { repo, pull, thread } }: Resolving) => ({
    thread: { ...(await setResolved(tx, repo, pull, thread, isResolved)), repo },
  }),
});

export const resolvers = {
  Mutation: {
    addPullRequestReview: mutation("addPullRequestReview", {
      target: byPullId,
      body: ({ event, body, commitOID, comments, threads }) => ({
        event: event ?? undefined,
        body: body ?? undefined,
        commit_id: commitOID ?? undefined,
        comments: [...(comments ?? []), ...(threads ?? []).map((one) => one && threadBody(one))].filter(Boolean),
      }),
      prepare: (context) => prepareReview(context, context.target, context.body),
      run: async ({ tx, viewer, target, body, prepared }) =>
        reviewPayload(target, (await addReview(tx, viewer, target.repo, target, body, prepared)).review),
    }),
    submitPullRequestReview: mutation("submitPullRequestReview", {
      target: byEitherId,
      body: ({ event, body }) => ({ event, body: body ?? undefined }),
      prepare: (context) => followHead(context, context.target.pull),
      async run({ tx, viewer, target: { repo, pull, review }, body }) {
        if (!review) throw refused("You have no pending review on this pull request.");
        return reviewPayload({ repo }, await submitPending(tx, viewer, repo, pull, review, body));
      },
    }),
    updatePullRequestReview: mutation("updatePullRequestReview", {
      target: byReviewId,
      body: ({ body }) => ({ body }),
      run: async ({ tx, viewer, target: { repo, pull, review }, body }) =>
        reviewPayload({ repo }, await editReview(tx, viewer.visibility, repo, pull, review, body.body)),
    }),
    deletePullRequestReview: mutation("deletePullRequestReview", {
      target: byReviewId,
      async run({ tx, target: { repo, pull, review } }) {
        await discardPending(tx, repo, pull, review);
        return reviewPayload({ repo }, review);
      },
    }),
    dismissPullRequestReview: mutation("dismissPullRequestReview", {
      target: byReviewId,
      body: ({ message }) => ({ message }),
      run: async ({ tx, target: { repo, pull, review }, body }) =>
        reviewPayload({ repo }, await dismiss(tx, repo, pull, review, body.message)),
    }),
    addPullRequestReviewThread: mutation("addPullRequestReviewThread", {
      target: byEitherId,
      body: (input, { review }) => ({
        ...threadBody(input),
        subject_type: lower(input.subjectType ?? "LINE"),
        commit_id: review?.commit_sha,
      }),
      prepare: (context) =>
        prepareReview(
          context,
          context.target.pull,
          { commit_id: context.body.commit_id, comments: [context.body] },
          () => "",
        ),
      async run(context) {
        const { tx, viewer, prepared } = context;
        const { repo, pull, review } = context.target;
        const comment = review
          ? await addToPending(tx, repo, pull, review, found(prepared.comments[0]))
          : found((await addReview(tx, viewer, repo, pull, {}, prepared)).comments[0]);
        return { thread: { ...found(await loadThread(context, comment.thread_id)), repo } };
      },
    }),
    addPullRequestReviewThreadReply: mutation("addPullRequestReviewThreadReply", {
      target: (input, context) => threadTarget(context, input.pullRequestReviewThreadId),
      body: ({ body }) => ({ body }),
      async run(context) {
        const { tx, viewer, input, body } = context;
        const { repo, pull, thread } = context.target;
        const review = await reviewOn(context, pull, input.pullRequestReviewId);
        const reply = { body: nonBlank(body.body, "body"), thread: thread.id };
        const comment = review
          ? await addToPending(tx, repo, pull, review, reply)
          : await addSingleComment(tx, viewer, repo, pull, { commit: pull.head_sha, comments: [reply] });
        return { comment: { ...comment, repo } };
      },
    }),
    updatePullRequestReviewComment: mutation("updatePullRequestReviewComment", {
      target: (input, context) => commentTarget(context, input.pullRequestReviewCommentId),
      body: ({ body }) => ({ body }),
      run: async ({ tx, viewer, target, body }) => ({
        pullRequestReviewComment: {
          ...(await editComment(tx, viewer.visibility, target.repo, target, body.body)),
          repo: target.repo,
        },
      }),
    }),
    deletePullRequestReviewComment: mutation("deletePullRequestReviewComment", {
      target: ({ id }, context) => commentTarget(context, id),
      async run(context) {
        const { repo, comment } = context.target;
        await deleteComment(context.tx, repo, context.target);
        const review = await loadReview(context, comment.review_id);
        return { pullRequestReviewComment: { ...comment, repo }, pullRequestReview: review && { ...review, repo } };
      },
    }),
    resolveReviewThread: mutation("resolveReviewThread", resolving(true)),
    unresolveReviewThread: mutation("unresolveReviewThread", resolving(false)),
  },
} satisfies Resolvers;
