import { type Context, type Handler, handlerWith, pageReply, type Reply } from "../../../kernel/http/handler.ts";
import { pullOf } from "../lookup.ts";
import type { Pull } from "../tables.ts";
import { followHead, prepareReview } from "./prepare.ts";
import { reviewPresenter, threadPresenter } from "./presenters.ts";
import { reviewFor, reviewsOn, threadFor, threadsOn } from "./queries.ts";
import { discardPending, dismiss, editReview } from "./reviews.ts";
import { addReview, submitPending } from "./submit.ts";
import type { Review } from "./tables.ts";
import { setResolved } from "./threads.ts";

type InRepo = Pick<Context<"getReview">, "db" | "view" | "viewer" | "repo">;

async function reviewInPath(context: InRepo & Pick<Context<"getReview">, "params">): Promise<[Pull, Review]> {
  const pull = await pullOf(context);
  return [pull, await reviewFor(context, pull, context.params.review_id)];
}

const reviewReply = async (context: InRepo, pull: Pull, review: Review): Promise<Reply<"getReview">> => ({
  status: 200,
  body: (await reviewPresenter(context, [review]))(review, pull, context.repo),
});

export const listReviews: Handler<"listReviews"> = async (context) => {
  const pull = await pullOf(context);
  const reviews = await reviewsOn(context, pull, context.page);
  const present = await reviewPresenter(context, reviews.rows);
  return pageReply(reviews, context.view, (review) => present(review, pull, context.repo));
};

export const createReview: Handler<"createReview"> = handlerWith(
  { prepare: async (context: Context<"createReview">) => prepareReview(context, await pullOf(context), context.body) },
  async (context) => {
    const { tx, viewer, repo, body, prepared } = context;
    const pull = await pullOf(context);
    return reviewReply(context, pull, (await addReview(tx, viewer, repo, pull, body, prepared)).review);
  },
);

export const getReview: Handler<"getReview"> = async (context) =>
  reviewReply(context, ...(await reviewInPath(context)));

export const updateReview: Handler<"updateReview"> = async (context) => {
  const { tx, viewer, repo, body } = context;
  const [pull, review] = await reviewInPath(context);
  return reviewReply(context, pull, await editReview(tx, viewer.visibility, repo, pull, review, body.body));
};

export const deletePendingReview: Handler<"deletePendingReview"> = async (context) => {
  const [pull, review] = await reviewInPath(context);
  await discardPending(context.tx, context.repo, pull, review);
  return reviewReply(context, pull, review);
};

export const submitReview: Handler<"submitReview"> = handlerWith(
  { prepare: async (context: Context<"submitReview">) => followHead(context, await pullOf(context)) },
  async (context) => {
    const { tx, viewer, repo, body } = context;
    const [pull, review] = await reviewInPath(context);
    return reviewReply(context, pull, await submitPending(tx, viewer, repo, pull, review, body));
  },
);

export const dismissReview: Handler<"dismissReview"> = async (context) => {
  const [pull, review] = await reviewInPath(context);
  return reviewReply(context, pull, await dismiss(context.tx, context.repo, pull, review, context.body.message));
};

export const listReviewThreads: Handler<"listReviewThreads"> = async (context) => {
  const threads = await threadsOn(context, await pullOf(context), context.page);
  return pageReply(threads, context.view, await threadPresenter(context, threads.rows));
};

const resolving =
  (resolved: boolean): Handler<"resolveReviewThread" | "unresolveReviewThread"> =>
  async (context) => {
    const pull = await pullOf(context);
    const before = await threadFor(context, pull, context.params.thread_id);
    const thread = await setResolved(context.tx, context.repo, pull, before, resolved);
    return { status: 200, body: (await threadPresenter(context, [thread]))(thread) };
  };

export const resolveReviewThread: Handler<"resolveReviewThread"> = resolving(true);
export const unresolveReviewThread: Handler<"unresolveReviewThread"> = resolving(false);
