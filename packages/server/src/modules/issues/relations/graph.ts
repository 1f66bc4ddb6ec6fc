// The stored relations, and walks along them. Nothing here checks a role or emits an event, so an import uses it too.

import { sql } from "kysely";
import type { Db } from "../../../kernel/db.ts";
import { Invalid } from "../../../kernel/errors.ts";
import { isLiveRepo } from "../../../kernel/soft-deletion.ts";
import { isPostgres } from "../../../platform/db/dialect.ts";
import { type Relation, relations } from "./kinds.ts";
import type { Shown } from "./queries.ts";

/** Each relation is stored from one of its two sides. */
export type StoredRelation = "sub_issue" | "blocked_by";

const maxWalked = 5000;

/** The issue, and those that the relation leads to from it through `shown` ones. */
async function walk(
  db: Db,
  id: number,
  relation: Relation,
  shown: Shown,
  max = maxWalked,
): Promise<{ id: number; depth: number }[]> {
  const { table, own, other } = relations[relation];
  // Dependencies are no tree. Without a depth, `union` visits each issue once.
  const step = sql.lit(table === "sub_issues" ? 1 : 0);
  // PostgreSQL may plan a plain join as a scan of the table for each step. It cannot merge these two subqueries into one.
  const links = isPostgres(db)
    ? sql`lateral (select * from ${sql.table(table)} where ${sql.ref(own)} = reached.id offset 0)`
    : sql.table(table);
  const { rows } = await sql<{ id: number; depth: number }>`select id, depth from (
    with recursive reached (id, depth) as (
      select cast(${id} as bigint), 0
      union
      select links.${sql.ref(other)}, reached.depth + ${step} from reached
      join ${links} as links on links.${sql.ref(own)} = reached.id
      where (select count(*) from issues join repos on repos.id = issues.repo_id
        where issues.id = links.${sql.ref(other)} and ${shown}) > 0
    ) select id, depth from reached limit ${sql.lit(max + 1)}) as walked`.execute(db);
  if (rows.length > max) throw new Invalid({ message: `This would connect more than ${max} issues.` });
  return rows;
}

/** How many layers there are above or below an issue. */
export const layersOf = async (
  db: Db,
  id: number,
  relation: "parent_issue" | "sub_issue",
  shown: Shown,
): Promise<number> => Math.max(...(await walk(db, id, relation, shown)).map(({ depth }) => depth));

export async function wouldFormCycle(
  db: Db,
  relation: StoredRelation,
  id: number,
  otherId: number,
  max = maxWalked,
): Promise<boolean> {
  // The way up a tree is the short one.
  const [from, along, to] = relation === "sub_issue" ? [id, "parent_issue" as const, otherId] : [otherId, relation, id];
  return (await walk(db, from, along, isLiveRepo, max)).some((reached) => reached.id === to);
}

/** False if the dependency exists, or if the sub-issue has a parent. */
export async function insertRelation(db: Db, relation: StoredRelation, id: number, otherId: number): Promise<boolean> {
  const insert =
    relation === "sub_issue"
      ? db.insertInto("sub_issues").values({ parent_id: id, sub_issue_id: otherId })
      : db.insertInto("issue_dependencies").values({ blocked_id: id, blocking_id: otherId });
  const { numInsertedOrUpdatedRows } = await insert.onConflict((conflict) => conflict.doNothing()).executeTakeFirst();
  if (!numInsertedOrUpdatedRows) return false;
  if (relation === "sub_issue")
    await db.updateTable("sub_issues").set({ position: sql`id` }).where("sub_issue_id", "=", otherId).execute();
  await db.updateTable("issues").set({ was_related: 1 }).where("id", "in", [id, otherId]).execute();
  return true;
}

/** False if there was none. */
export async function deleteRelation(db: Db, relation: Relation, id: number, otherId: number): Promise<boolean> {
  const { table, own, other } = relations[relation];
  const row = db.deleteFrom(table).where(sql.ref(own), "=", id).where(sql.ref(other), "=", otherId);
  return (await row.executeTakeFirst()).numDeletedRows > 0;
}

/** For an issue that becomes a pull request. */
export async function deleteRelationsOf(db: Db, id: number): Promise<void> {
  for (const { table, own } of Object.values(relations))
    await db.deleteFrom(table).where(sql.ref(own), "=", id).execute();
}

/** For a repository that leaves its owner, as a parent and its sub-issues must have one. */
export async function detachFromOtherRepos(db: Db, repoId: number): Promise<void> {
  const inside = db.selectFrom("issues").select("id").where("repo_id", "=", repoId).where("was_related", "=", 1);
  for (const { own, other } of [relations.sub_issue, relations.parent_issue])
    await db.deleteFrom("sub_issues").where(own, "in", inside).where(other, "not in", inside).execute();
}
