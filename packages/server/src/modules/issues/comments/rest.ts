import { type Handler, pageReply } from "../../../kernel/http/handler.ts";
import { issueFor } from "../queries.ts";
import { addComment, deleteComment, editComment } from "./comments.ts";
import { commentPresenter, commentUrl } from "./presenters.ts";
import { commentFor, commentsIn, commentsOn } from "./queries.ts";

export const listRepoIssueComments: Handler<"listRepoIssueComments"> = async (context) => {
  const comments = await commentsIn(context, context.query, context.page);
  const present = await commentPresenter(context, comments.rows);
  return pageReply(comments, context.view, (row) => present(row, row, context.repo));
};

export const listIssueComments: Handler<"listIssueComments"> = async (context) => {
  const { db, repo, params, query, page, view } = context;
  const issue = await issueFor(context, params.issue_number, "read");
  const comments = await commentsOn(db, issue, query.since, page);
  const present = await commentPresenter(context, comments.rows);
  return pageReply(comments, view, (comment) => present(comment, issue, repo));
};

export const createIssueComment: Handler<"createIssueComment"> = async (context) => {
  const { tx, viewer, repo, params, body, view } = context;
  const issue = await issueFor(context, params.issue_number, "write");
  const comment = await addComment(tx, viewer.visibility, repo, issue, body.body);
  const present = await commentPresenter(context, [comment]);
  return {
    status: 201,
    body: present(comment, issue, repo),
    headers: { Location: commentUrl(repo, comment.id, view) },
  };
};

export const getIssueComment: Handler<"getIssueComment"> = async (context) => {
  const { issue, comment } = await commentFor(context, context.params.comment_id, "read");
  const present = await commentPresenter(context, [comment]);
  return { status: 200, body: present(comment, issue, context.repo) };
};

export const updateIssueComment: Handler<"updateIssueComment"> = async (context) => {
  const { tx, viewer, repo, params, body } = context;
  const target = await commentFor(context, params.comment_id, "write");
  const comment = await editComment(tx, viewer.visibility, repo, target, body.body);
  const present = await commentPresenter(context, [comment]);
  return { status: 200, body: present(comment, target.issue, repo) };
};

export const deleteIssueComment: Handler<"deleteIssueComment"> = async (context) => {
  await deleteComment(context.tx, context.repo, await commentFor(context, context.params.comment_id, "write"));
  return { status: 204 };
};
