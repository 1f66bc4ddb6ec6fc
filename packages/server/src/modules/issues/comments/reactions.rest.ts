import type { Handler } from "../../../kernel/http/handler.ts";
import { addedReactionReply, addReaction, reactionsReply, removeReaction } from "../../reactions/index.ts";
import { assertMayInteract } from "../interaction-limits/limits.ts";
import { issueByNumber } from "../queries.ts";

export const listIssueReactions: Handler<"listIssueReactions"> = async (context) => {
  const { id } = await issueByNumber(context.db, context.repo, context.params.issue_number);
  return reactionsReply(context, { column: "issue_id", id });
};

export const createIssueReaction: Handler<"createIssueReaction"> = async (context) => {
  const { tx, db, repo, params, body } = context;
  const { id } = await issueByNumber(db, repo, params.issue_number);
  await assertMayInteract(tx, repo);
  return addedReactionReply(context, await addReaction(tx, repo, { column: "issue_id", id }, body.content));
};

export const deleteIssueReaction: Handler<"deleteIssueReaction"> = async ({ tx, db, repo, params }) => {
  const { id } = await issueByNumber(db, repo, params.issue_number);
  await removeReaction(tx, repo, { column: "issue_id", id }, params.reaction_id);
  return { status: 204 };
};
