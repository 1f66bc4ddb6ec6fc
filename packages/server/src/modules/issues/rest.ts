import { type Handler, pageReply } from "../../kernel/http/handler.ts";
import { addComment } from "./comments.ts";
import { loadFullDetailsOfNew, loadFullIssueDetails, loadIssueDetails } from "./details.ts";
import { editIssue } from "./edit.ts";
import { assertIssueAccess, readableKinds } from "./guards.ts";
import { openIssue } from "./open.ts";
import { commentUrl, issueUrl, presentComment, presentIssue } from "./presenters.ts";
import { commentsOn, findComment, findIssue, issueFor, issuesOf } from "./queries.ts";

export const listIssues: Handler<"listIssues"> = async ({ db, viewer, repo, query, page, view }) => {
  const issues = await issuesOf(db, repo.id, readableKinds(viewer, repo), query, page);
  const details = await loadFullIssueDetails(db, viewer, issues.rows);
  return pageReply(issues, view, (issue) => presentIssue(issue, repo, details, view));
};

export const createIssue: Handler<"createIssue"> = async ({ tx, db, viewer, repo, body, view }) => {
  const opened = await openIssue(tx, viewer.visibility, repo, body);
  const { issue } = opened;
  return {
    status: 201,
    body: presentIssue(issue, repo, await loadFullDetailsOfNew(db, viewer, opened), view),
    headers: { Location: issueUrl(repo, issue.number, view) },
  };
};

export const getIssue: Handler<"getIssue"> = async ({ db, viewer, repo, params, view }) => {
  const issue = await issueFor({ db, viewer, repo }, params.issue_number, "read");
  return { status: 200, body: presentIssue(issue, repo, await loadFullIssueDetails(db, viewer, [issue]), view) };
};

export const updateIssue: Handler<"updateIssue"> = async ({ tx, db, viewer, repo, params, body, view }) => {
  const before = await issueFor({ db, viewer, repo }, params.issue_number, "write");
  const issue = await editIssue(tx, viewer.visibility, repo, before, body);
  return { status: 200, body: presentIssue(issue, repo, await loadFullIssueDetails(db, viewer, [issue]), view) };
};

export const listIssueComments: Handler<"listIssueComments"> = async ({
  db,
  viewer,
  repo,
  params,
  query,
  page,
  view,
}) => {
  const issue = await issueFor({ db, viewer, repo }, params.issue_number, "read");
  const comments = await commentsOn(db, issue, query.since, page);
  const people = await loadIssueDetails(
    db,
    [],
    comments.rows.map(({ author_id }) => author_id),
  );
  return pageReply(comments, view, (comment) => presentComment(comment, issue, repo, people, view));
};

export const createIssueComment: Handler<"createIssueComment"> = async ({
  tx,
  db,
  viewer,
  repo,
  params,
  body,
  view,
}) => {
  const issue = await issueFor({ db, viewer, repo }, params.issue_number, "write");
  const comment = await addComment(tx, viewer.visibility, repo, issue, body.body);
  return {
    status: 201,
    body: presentComment(comment, issue, repo, await loadIssueDetails(db, [], [comment.author_id]), view),
    headers: { Location: commentUrl(repo, comment.id, view) },
  };
};

export const getIssueComment: Handler<"getIssueComment"> = async ({ db, viewer, repo, params, view }) => {
  const comment = await findComment(db, repo.id, params.comment_id);
  const issue = await findIssue(db, repo.id, "id", comment.issue_id);
  assertIssueAccess(viewer, repo, issue, "read");
  return {
    status: 200,
    body: presentComment(comment, issue, repo, await loadIssueDetails(db, [], [comment.author_id]), view),
  };
};
