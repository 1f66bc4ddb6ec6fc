import { missing, NotFound } from "../../../kernel/errors.ts";
import { type Context, type Handler, handlerWith, pageReply, type Reply } from "../../../kernel/http/handler.ts";
import type { Paged } from "../../../platform/db/paging.ts";
import { addReactionInIssue, type IssueSubject, removeReactionInIssue } from "../../issues/index.ts";
import { addedReactionReply, reactionsReply } from "../../reactions/index.ts";
import { pullOf } from "../lookup.ts";
import { addReply, addSingleComment, deleteComment, editComment } from "./comments.ts";
import { type PreparedReview, prepareReview } from "./prepare.ts";
import { reviewCommentPresenter, reviewCommentUrl } from "./presenters.ts";
import { type CommentOnPull, commentFor, commentsOf, findComment, reviewFor } from "./queries.ts";
import type { ReviewComment } from "./tables.ts";

type InRepo = Pick<Context<"getReviewComment">, "db" | "view" | "viewer" | "repo">;
type OnComment = InRepo & { params: { comment_id: number } };

const commentInPath = (context: OnComment): Promise<CommentOnPull> =>
  commentFor(context, context.repo, context.params.comment_id);

async function commentsReply(context: InRepo, comments: Paged<ReviewComment>): Promise<Reply<"listReviewComments">> {
  const present = await reviewCommentPresenter(context, comments.rows);
  return pageReply(comments, context.view, (comment) => present(comment, context.repo));
}

const commentReply = async (context: InRepo, comment: ReviewComment): Promise<Reply<"getReviewComment">> => ({
  status: 200,
  body: (await reviewCommentPresenter(context, [comment]))(comment, context.repo),
});

const createdReply = async (context: InRepo, comment: ReviewComment): Promise<Reply<"createReviewComment">> => ({
  ...(await commentReply(context, comment)),
  status: 201,
  headers: { Location: reviewCommentUrl(context.repo, comment.id, context.view) },
});

export const listRepoReviewComments: Handler<"listRepoReviewComments"> = async (context) => {
  const { repo, query, page } = context;
  const filter = query.sort ? query : { since: query.since };
  return commentsReply(context, await commentsOf(context, "repo_id", repo.id, filter, page));
};

export const listReviewComments: Handler<"listReviewComments"> = async (context) => {
  const { id } = await pullOf(context);
  return commentsReply(context, await commentsOf(context, "issue_id", id, context.query, context.page));
};

export const listCommentsOfReview: Handler<"listCommentsOfReview"> = async (context) => {
  const { id } = await reviewFor(context, await pullOf(context), context.params.review_id);
  return commentsReply(context, await commentsOf(context, "review_id", id, {}, context.page));
};

async function prepareComment(context: Context<"createReviewComment">): Promise<PreparedReview | undefined> {
  const { body } = context;
  if (body.in_reply_to !== undefined) return undefined;
  return prepareReview(context, await pullOf(context), { commit_id: body.commit_id, comments: [body] }, () => "");
}

export const createReviewComment: Handler<"createReviewComment"> = handlerWith(
  { prepare: prepareComment },
  async (context) => {
    const { tx, viewer, repo, body, prepared } = context;
    const pull = await pullOf(context);
    if (prepared) return createdReply(context, await addSingleComment(tx, viewer, repo, pull, prepared));
    const comment = await findComment(context, repo, body.in_reply_to ?? 0);
    if (comment?.issue_id !== pull.id) throw missing("in_reply_to", `comment ${body.in_reply_to} on this pull request`);
    return createdReply(context, await addReply(tx, viewer, repo, { pull, comment }, body.body));
  },
);

export const replyToReviewComment: Handler<"replyToReviewComment"> = async (context) => {
  const { tx, viewer, repo, params, body } = context;
  const target = await commentInPath(context);
  if (target.pull.number !== params.pull_number) throw new NotFound();
  return createdReply(context, await addReply(tx, viewer, repo, target, body.body));
};

export const getReviewComment: Handler<"getReviewComment"> = async (context) =>
  commentReply(context, (await commentInPath(context)).comment);

export const updateReviewComment: Handler<"updateReviewComment"> = async (context) => {
  const { tx, viewer, repo, body } = context;
  return commentReply(context, await editComment(tx, viewer.visibility, repo, await commentInPath(context), body.body));
};

export const deleteReviewComment: Handler<"deleteReviewComment"> = async (context) => {
  await deleteComment(context.tx, context.repo, await commentInPath(context));
  return { status: 204 };
};

async function subjectInPath(context: OnComment): Promise<IssueSubject> {
  const { pull, comment } = await commentInPath(context);
  return { column: "review_comment_id", id: comment.id, issue: pull };
}

export const listReviewCommentReactions: Handler<"listReviewCommentReactions"> = async (context) =>
  reactionsReply(context, await subjectInPath(context));

export const createReviewCommentReaction: Handler<"createReviewCommentReaction"> = async (context) => {
  const { tx, repo, body } = context;
  return addedReactionReply(context, await addReactionInIssue(tx, repo, await subjectInPath(context), body.content));
};

export const deleteReviewCommentReaction: Handler<"deleteReviewCommentReaction"> = async (context) => {
  await removeReactionInIssue(context.tx, context.repo, await subjectInPath(context), context.params.reaction_id);
  return { status: 204 };
};
