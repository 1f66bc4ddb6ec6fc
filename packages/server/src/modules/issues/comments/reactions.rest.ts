import type { Context, Handler } from "../../../kernel/http/handler.ts";
import { addedReactionReply, reactionsReply } from "../../reactions/index.ts";
import type { Level } from "../guards.ts";
import { issueFor } from "../queries.ts";
import { commentFor } from "./queries.ts";
import { addReactionInIssue, type IssueSubject, removeReactionInIssue } from "./reactions.ts";

type Request = Pick<Context<"getIssue">, "db" | "viewer" | "repo"> & {
  params: { issue_number: number } | { comment_id: number };
};

async function subjectInPath(request: Request, level: Level): Promise<IssueSubject> {
  const { params } = request;
  if ("comment_id" in params) {
    const { issue, comment } = await commentFor(request, params.comment_id, level);
    return { column: "issue_comment_id", id: comment.id, issue };
  }
  const issue = await issueFor(request, params.issue_number, level);
  return { column: "issue_id", id: issue.id, issue };
}

const list: Handler<"listIssueReactions" | "listIssueCommentReactions"> = async (context) =>
  reactionsReply(context, await subjectInPath(context, "read"));

const create: Handler<"createIssueReaction" | "createIssueCommentReaction"> = async (context) => {
  const subject = await subjectInPath(context, "write");
  return addedReactionReply(context, await addReactionInIssue(context.tx, context.repo, subject, context.body.content));
};

const remove: Handler<"deleteIssueReaction" | "deleteIssueCommentReaction"> = async (context) => {
  const subject = await subjectInPath(context, "write");
  await removeReactionInIssue(context.tx, context.repo, subject, context.params.reaction_id);
  return { status: 204 };
};

export const listIssueReactions: Handler<"listIssueReactions"> = list;
export const createIssueReaction: Handler<"createIssueReaction"> = create;
export const deleteIssueReaction: Handler<"deleteIssueReaction"> = remove;
export const listIssueCommentReactions: Handler<"listIssueCommentReactions"> = list;
export const createIssueCommentReaction: Handler<"createIssueCommentReaction"> = create;
export const deleteIssueCommentReaction: Handler<"deleteIssueCommentReaction"> = remove;
