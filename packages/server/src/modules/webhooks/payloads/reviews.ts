import { found } from "../../../kernel/errors.ts";
import {
  firstCommentsOf,
  loadOfferedDetails,
  type Pull,
  presentPull,
  type ReviewComment,
  reviewCommentPresenter,
  reviewPresenter,
  threadNodeId,
} from "../../pulls/index.ts";
import { asInsider } from "./comments.ts";
import type { Payload, PayloadContext } from "./context.ts";

const maxThreadComments = 100;

/** As a list shows it, which spares each of a review's comments a look at the merge rules. */
const listedPullOf = async ({ db, view, repo }: PayloadContext, pull: Pull): Promise<object> =>
  presentPull(pull, await loadOfferedDetails(db, view.viewer, found(repo), pull), view);

async function commentsOf(context: PayloadContext, comments: ReviewComment[]): Promise<object[]> {
  const present = await reviewCommentPresenter(asInsider(context), comments);
  return comments.map((comment) => present(comment, found(context.repo)));
}

export const pull_request_review: Payload<"pull_request_review"> = async (
  { action, pull, review, changes },
  context,
) => {
  const shown = (await reviewPresenter(asInsider(context), [review]))(review, pull, found(context.repo));
  return {
    action,
    changes,
    review: { ...shown, state: review.state.toLowerCase(), body: review.body || null, updated_at: review.updated_at },
    pull_request: await listedPullOf(context, pull),
  };
};

export const pull_request_review_comment: Payload<"pull_request_review_comment"> = async (
  { action, pull, comment, changes },
  context,
) => ({
  action,
  changes,
  comment: (await commentsOf(context, [comment]))[0],
  pull_request: await listedPullOf(context, pull),
});

export const pull_request_review_thread: Payload<"pull_request_review_thread"> = async (
  { action, pull, thread },
  context,
) => ({
  action,
  thread: {
    node_id: threadNodeId(thread),
    comments: await commentsOf(context, await firstCommentsOf(context.db, thread, maxThreadComments)),
  },
  pull_request: await listedPullOf(context, pull),
  updated_at: context.now,
});
