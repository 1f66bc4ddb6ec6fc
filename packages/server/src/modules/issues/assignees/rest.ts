import { found } from "../../../kernel/errors.ts";
import { type Handler, pageReply } from "../../../kernel/http/handler.ts";
import { paginate } from "../../../platform/db/paging.ts";
import { presentUser } from "../../accounts/index.ts";
import { issueFor } from "../queries.ts";
import { issueBody } from "../replies.ts";
import { assignUsers, unassignUsers } from "./assign.ts";
import { selectAssignable } from "./queries.ts";

export const listAssignees: Handler<"listAssignees"> = async ({ db, viewer, repo, page, view }) =>
  pageReply(await paginate(selectAssignable(db, repo, { shownTo: viewer.visibility }), page), view, presentUser);

export const checkAssignee: Handler<"checkAssignee"> = async ({ db, viewer, repo, params }) => {
  found(await selectAssignable(db, repo, { shownTo: viewer.visibility, logins: [params.assignee] }).executeTakeFirst());
  return { status: 204 };
};

export const checkIssueAssignee: Handler<"checkIssueAssignee"> = async (context) => {
  const { db, viewer, repo, params } = context;
  const { id } = await issueFor(context, params.issue_number, "read");
  const filter = { shownTo: viewer.visibility, logins: [params.assignee], issueId: id };
  found(await selectAssignable(db, repo, filter).executeTakeFirst());
  return { status: 204 };
};

export const addAssignees: Handler<"addAssignees"> = async (context) => {
  const { tx, repo, params, body } = context;
  const issue = await issueFor(context, params.issue_number, "write");
  return { status: 201, body: await issueBody(context, await assignUsers(tx, repo, issue, body.assignees ?? [])) };
};

export const removeAssignees: Handler<"removeAssignees"> = async (context) => {
  const { tx, repo, params, body } = context;
  const issue = await issueFor(context, params.issue_number, "write");
  return { status: 200, body: await issueBody(context, await unassignUsers(tx, repo, issue, body.assignees ?? [])) };
};
