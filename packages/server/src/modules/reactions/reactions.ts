import { Forbidden, found } from "../../kernel/errors.ts";
import type { Actor, WriteContext } from "../../kernel/write.ts";
import { archivedRefusal } from "../access/index.ts";
import type { Repo } from "../repos/index.ts";
import { reactionColumns, selectReactions } from "./queries.ts";
import type { Reaction, ReactionContent, ReactionSubject } from "./tables.ts";

export interface AddedReaction {
  reaction: Reaction;
  /** False if the actor had already reacted in this way. */
  isNew: boolean;
}

/** The subject's module checks its own rules first, such as a lock or an interaction limit. */
export async function addReaction(
  { db, actor, now }: WriteContext<Actor>,
  repo: Repo,
  subject: ReactionSubject,
  content: ReactionContent,
): Promise<AddedReaction> {
  if (repo.archived) throw archivedRefusal();
  const existing = await selectReactions(db, subject, content).where("user_id", "=", actor.id).executeTakeFirst();
  if (existing) return { reaction: existing, isNew: false };
  const reaction = await db
    .insertInto("reactions")
    .values({ [subject.column]: subject.id, user_id: actor.id, content, created_at: now })
    .returning(reactionColumns)
    .executeTakeFirstOrThrow();
  return { reaction, isNew: true };
}

export async function removeReaction(
  { db, actor }: WriteContext<Actor>,
  repo: Repo,
  subject: ReactionSubject,
  id: number,
): Promise<void> {
  if (repo.archived) throw archivedRefusal();
  const reaction = found(await selectReactions(db, subject).where("id", "=", id).executeTakeFirst());
  if (reaction.user_id !== actor.id) throw new Forbidden("You can delete only your own reactions.");
  await db.deleteFrom("reactions").where("id", "=", id).execute();
}
