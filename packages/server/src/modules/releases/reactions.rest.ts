import type { Handler } from "../../kernel/http/handler.ts";
import { addedReactionReply, type ReactionSubject, reactionsReply, removeReaction } from "../reactions/index.ts";
import { loadRelease, type Reader } from "./queries.ts";
import { asSubject, reactToRelease } from "./reactions.ts";

const subjectOf = async (context: Reader & { params: { release_id: number } }): Promise<ReactionSubject> =>
  asSubject(await loadRelease(context, context.params.release_id));

export const listReleaseReactions: Handler<"listReleaseReactions"> = async (context) =>
  reactionsReply(context, await subjectOf(context));

export const createReleaseReaction: Handler<"createReleaseReaction"> = async (context) => {
  const { tx, repo, body } = context;
  const subject = await subjectOf(context);
  return addedReactionReply(context, await reactToRelease(tx, repo, subject, body.content));
};

export const deleteReleaseReaction: Handler<"deleteReleaseReaction"> = async (context) => {
  await removeReaction(context.tx, context.repo, await subjectOf(context), context.params.reaction_id);
  return { status: 204 };
};
