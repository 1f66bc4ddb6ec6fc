import { found } from "../../../kernel/errors.ts";
import { type Context, type Handler, handlerWith } from "../../../kernel/http/handler.ts";
import { nonBlank } from "../../issues/index.ts";
import { pullOf } from "../lookup.ts";
import { addReply } from "./comments.ts";
import { type PreparedReview, prepareReview } from "./prepare.ts";
import { reviewCommentPresenter, reviewPresenter } from "./presenters.ts";
import { findComment, pendingReviewOf } from "./queries.ts";
import { addReview, addToPending, submitPending } from "./submit.ts";

// REST cannot add to a pending review. These take the input and the access rule of the nearest operation, for the pages.

const prepareComment = async (context: Context<"createReviewComment">): Promise<PreparedReview> =>
  prepareReview(
    context,
    await pullOf(context),
    { commit_id: context.body.commit_id, comments: [context.body] },
    () => "",
  );

/** Adds a comment to the caller's pending review, which it starts if there is none. */
export const draftComment: Handler<"createReviewComment"> = handlerWith(
  { prepare: prepareComment },
  async (context) => {
    const { tx, viewer, repo, prepared } = context;
    const pull = await pullOf(context);
    const pending = await pendingReviewOf(tx.db, pull, tx.actor);
    const comment = pending
      ? await addToPending(tx, repo, pull, pending, found(prepared.comments[0]))
      : found((await addReview(tx, viewer, repo, pull, {}, prepared)).comments[0]);
    return { status: 201 as const, body: (await reviewCommentPresenter(context, [comment]))(comment, repo) };
  },
);

/** The reply joins the caller's pending review if there is one, and is otherwise sent at once. */
export const replyOrDraft: Handler<"replyToReviewComment"> = async (context) => {
  const { tx, viewer, repo, params, body } = context;
  const [pull, first] = [await pullOf(context), await findComment(context, repo, params.comment_id)];
  const comment = found(first?.issue_id === pull.id ? first : undefined);
  const pending = await pendingReviewOf(tx.db, pull, tx.actor);
  const reply = pending
    ? await addToPending(tx, repo, pull, pending, { body: nonBlank(body.body, "body"), thread: comment.thread_id })
    : await addReply(tx, viewer, repo, { pull, comment }, body.body);
  return { status: 201, body: (await reviewCommentPresenter(context, [reply]))(reply, repo) };
};

/** Submits a review of `commit_id`, with the comments of the caller's pending review, at whichever commit that began. */
export const finishReview: Handler<"createReview"> = handlerWith(
  {
    prepare: async (context: Context<"createReview">) =>
      prepareReview(context, await pullOf(context), { commit_id: context.body.commit_id }),
  },
  async (context) => {
    const { tx, viewer, repo, prepared } = context;
    const { body, event = "COMMENT" } = context.body;
    const pull = await pullOf(context);
    const pending = await pendingReviewOf(tx.db, pull, tx.actor);
    const review = pending
      ? await submitPending(tx, viewer, repo, pull, pending, { body, event }, prepared.commit)
      : (await addReview(tx, viewer, repo, pull, { body, event }, prepared)).review;
    return { status: 200 as const, body: (await reviewPresenter(context, [review]))(review, pull, repo) };
  },
);
