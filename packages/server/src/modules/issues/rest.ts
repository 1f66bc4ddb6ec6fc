import { type Handler, pageReply } from "../../kernel/http/handler.ts";
import { loadFullDetailsOfNew, loadFullIssueDetails } from "./details.ts";
import { editIssue } from "./edit.ts";
import { readableKinds } from "./guards.ts";
import { openIssue } from "./open.ts";
import { issueUrl, presentIssue } from "./presenters.ts";
import { issueFor, issuesOf } from "./queries.ts";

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
