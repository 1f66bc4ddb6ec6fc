// Emoji reactions to issues, comments and releases. One table holds them all, with a foreign key for each kind of
// subject, so that they are deleted with it. The subject's module finds the subject, checks its own rules, and then
// calls these use cases and replies.

export { reactionsModule } from "./module.ts";
export { presentReactionRollup } from "./presenters.ts";
export { countReactions, type OwnReactions, type ReactionCounts, reactionsOfUser } from "./queries.ts";
export { type ReactableFields, type ReactableKind, reactable } from "./reactable.ts";
export { type AddedReaction, addReaction, removeReaction } from "./reactions.ts";
export { addedReactionReply, reactionsReply } from "./replies.ts";
export type { ReactionContent, ReactionSubject } from "./tables.ts";
