import type { Handler } from "../../../kernel/http/handler.ts";
import { addedReactionReply, addReaction, reactionsReply, removeReaction } from "../../reactions/index.ts";
import { assertMayInteract } from "../interaction-limits/limits.ts";
import { issueFor } from "../queries.ts";

export const listIssueReactions: Handler<"listIssueReactions"> = async (context) => {
  const { id } = await issueFor(context, context.params.issue_number, "read");
  return reactionsReply(context, { column: "issue_id", id });
};

export const createIssueReaction: Handler<"createIssueReaction"> = async (context) => {
  const { tx, repo, params, body } = context;
  const { id } = await issueFor(context, params.issue_number, "write");
  await assertMayInteract(tx, repo);
  return addedReactionReply(context, await addReaction(tx, repo, { column: "issue_id", id }, body.content));
};

export const deleteIssueReaction: Handler<"deleteIssueReaction"> = async ({ tx, db, viewer, repo, params }) => {
  const { id } = await issueFor({ db, viewer, repo }, params.issue_number, "write");
  await removeReaction(tx, repo, { column: "issue_id", id }, params.reaction_id);
  return { status: 204 };
};
