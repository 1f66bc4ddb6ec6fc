import type { Schemas } from "@forgeline/contract";
import { type CommonContext, pageReply } from "../../kernel/http/handler.ts";
import type { Renderable } from "../../kernel/http/json.ts";
import { type Page, paginate } from "../../platform/db/paging.ts";
import { type AccountRef, accountsById } from "../accounts/index.ts";
import { presentReaction } from "./presenters.ts";
import { selectReactions } from "./queries.ts";
import type { AddedReaction } from "./reactions.ts";
import type { ReactionContent, ReactionSubject } from "./tables.ts";

type Body = Renderable<Schemas["Reaction"]>;

export async function reactionsReply(
  { db, view, page, query }: CommonContext & { page: Page; query: { content?: ReactionContent } },
  subject: ReactionSubject,
): Promise<{ status: 200; body: Body[]; total: number }> {
  const reactions = await paginate(selectReactions(db, subject, query.content), page);
  const ids = reactions.rows.map(({ user_id }) => user_id);
  const users = await accountsById(db, ids);
  return pageReply(reactions, view, (reaction) => presentReaction(reaction, users.get(reaction.user_id), view));
}

export const addedReactionReply = (
  { actor, view }: CommonContext & { actor: AccountRef },
  { reaction, isNew }: AddedReaction,
): { status: 200 | 201; body: Body } => ({ status: isNew ? 201 : 200, body: presentReaction(reaction, actor, view) });
