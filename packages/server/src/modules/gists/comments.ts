import { type Db, stamps } from "../../kernel/db.ts";
import { Forbidden, found } from "../../kernel/errors.ts";
import type { Actor, WriteContext } from "../../kernel/write.ts";
import type { Select } from "../../platform/db/paging.ts";
import { nonBlank } from "../issues/index.ts";
import type { Gist, GistComment } from "./tables.ts";

/** Oldest first. */
export const selectComments = (db: Db, gist: Gist): Select<GistComment> =>
  db.selectFrom("gist_comments").selectAll().where("gist_id", "=", gist.id).orderBy("id");

export const findComment = async (db: Db, gist: Gist, id: number): Promise<GistComment> =>
  found(await selectComments(db, gist).where("id", "=", id).executeTakeFirst());

export function addComment({ db, actor, now }: WriteContext<Actor>, gist: Gist, body: string): Promise<GistComment> {
  const row = { gist_id: gist.id, author_id: actor.id, body: nonBlank(body, "body"), ...stamps(now) };
  return db.insertInto("gist_comments").values(row).returningAll().executeTakeFirstOrThrow();
}

export async function editComment(tx: WriteContext<Actor>, comment: GistComment, body: string): Promise<GistComment> {
  if (comment.author_id !== tx.actor.id) throw new Forbidden("Only a comment's author can edit it.");
  if (body === comment.body) return comment;
  const edit = tx.db.updateTable("gist_comments").set({ body: nonBlank(body, "body"), updated_at: tx.now });
  return edit.where("id", "=", comment.id).returningAll().executeTakeFirstOrThrow();
}

export async function removeComment(tx: WriteContext<Actor>, gist: Gist, comment: GistComment): Promise<void> {
  if (![comment.author_id, gist.owner_id].includes(tx.actor.id))
    throw new Forbidden("Only a comment's author or the gist's owner can delete it.");
  await tx.db.deleteFrom("gist_comments").where("id", "=", comment.id).execute();
}
