import { type Handler, pageReply } from "../../kernel/http/handler.ts";
import { loadFullDetailsOfNew, loadFullIssueDetails } from "./details.ts";
import { editIssue } from "./edit.ts";
import { issuesOfRepo } from "./lists.ts";
import { setLock } from "./lock.ts";
import { openIssue } from "./open.ts";
import { issueUrl, presentIssue } from "./presenters.ts";
import { issueFor } from "./queries.ts";
import { issueBody } from "./replies.ts";

export * from "./own-lists.rest.ts";

export const listIssues: Handler<"listIssues"> = async ({ db, viewer, repo, query, page, view }) => {
  const issues = await issuesOfRepo(db, viewer, repo, query, page);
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

export const getIssue: Handler<"getIssue"> = async (context) => ({
  status: 200,
  body: await issueBody(context, await issueFor(context, context.params.issue_number, "read")),
});

export const updateIssue: Handler<"updateIssue"> = async (context) => {
  const { tx, viewer, repo, params, body } = context;
  const before = await issueFor(context, params.issue_number, "write");
  return { status: 200, body: await issueBody(context, await editIssue(tx, viewer.visibility, repo, before, body)) };
};

export const lockIssue: Handler<"lockIssue"> = async (context) => {
  const { tx, repo, params, body } = context;
  await setLock(tx, repo, await issueFor(context, params.issue_number, "write"), { reason: body.lock_reason ?? null });
  return { status: 204 };
};

export const unlockIssue: Handler<"unlockIssue"> = async (context) => {
  await setLock(context.tx, context.repo, await issueFor(context, context.params.issue_number, "write"), null);
  return { status: 204 };
};
