import type { Handler } from "../../kernel/http/handler.ts";
import { assertMayInteract } from "../issues/index.ts";
import {
  addedReactionReply,
  addReaction,
  type ReactionSubject,
  reactionsReply,
  removeReaction,
} from "../reactions/index.ts";
import { loadRelease, type Reader } from "./queries.ts";

const subjectOf = async (context: Reader & { params: { release_id: number } }): Promise<ReactionSubject> => ({
  column: "release_id",
  id: (await loadRelease(context, context.params.release_id)).id,
});

export const listReleaseReactions: Handler<"listReleaseReactions"> = async (context) =>
  reactionsReply(context, await subjectOf(context));

export const createReleaseReaction: Handler<"createReleaseReaction"> = async (context) => {
  const { tx, repo, body } = context;
  const subject = await subjectOf(context);
  await assertMayInteract(tx, repo);
  return addedReactionReply(context, await addReaction(tx, repo, subject, body.content));
};

export const deleteReleaseReaction: Handler<"deleteReleaseReaction"> = async (context) => {
  await removeReaction(context.tx, context.repo, await subjectOf(context), context.params.reaction_id);
  return { status: 204 };
};
