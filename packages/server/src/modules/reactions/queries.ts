import { sql } from "kysely";
import type { Db } from "../../kernel/db.ts";
import type { Select } from "../../platform/db/paging.ts";
import type { Reaction, ReactionContent, ReactionSubject } from "./tables.ts";

export const reactionColumns = ["id", "user_id", "content", "created_at"] as const;

/** Oldest first. */
export function selectReactions(db: Db, { column, id }: ReactionSubject, content?: ReactionContent): Select<Reaction> {
  const query = db.selectFrom("reactions").select(reactionColumns).where(column, "=", id).orderBy("id");
  return content ? query.where("content", "=", content) : query;
}

export type ReactionCounts = Partial<Record<ReactionContent, number>>;

/** Counts the reactions to many subjects of one kind in one query. The result looks them up by the subject's id. */
export async function countReactions(
  db: Db,
  column: ReactionSubject["column"],
  subjects: readonly { id: number }[],
): Promise<(id: number) => ReactionCounts> {
  if (subjects.length === 0) return () => ({});
  const ids = subjects.map(({ id }) => id);
  const rows = await db
    .selectFrom("reactions")
    .select([sql.ref<number>(column).as("subject"), "content", sql<number>`count(*)`.as("count")])
    .where(column, "in", ids)
    .groupBy([column, "content"])
    .execute();
  const counts = new Map<number, ReactionCounts>();
  for (const { subject, content, count } of rows) counts.set(subject, { ...counts.get(subject), [content]: count });
  return (id) => counts.get(id) ?? {};
}

/** The id of each reaction that one user gave. */
export type OwnReactions = Partial<Record<ReactionContent, number>>;

/** One user's reactions to many subjects of one kind, by the subject's id. */
export async function reactionsOfUser(
  db: Db,
  userId: number,
  column: ReactionSubject["column"],
  ids: number[],
): Promise<Map<number, OwnReactions>> {
  const rows = await db
    .selectFrom("reactions")
    .select([sql.ref<number>(column).as("subject"), "content", "id"])
    .where(column, "in", [0, ...ids])
    .where("user_id", "=", userId)
    .execute();
  const own = new Map<number, OwnReactions>();
  for (const { subject, content, id } of rows) own.set(subject, { ...own.get(subject), [content]: id });
  return own;
}
