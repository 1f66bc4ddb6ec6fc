import { type Expression, type SqlBool, sql } from "kysely";
import type { Db } from "../db.ts";
import type { RepoRow } from "./table.ts";

// A fork network is a tree. All of it has one visibility, so no count or link reveals a private member.

type Member = Pick<RepoRow, "id" | "parent_id" | "source_id">;

export const networkRootOf = (repo: Member): number => repo.source_id ?? repo.id;

/** A condition on `repos`. */
export const inNetwork = (rootId: number): Expression<SqlBool> =>
  sql`(repos.id = ${rootId} or repos.source_id = ${rootId})`;

async function recount(db: Db, rootId: number): Promise<void> {
  await db
    .updateTable("repos")
    .set({
      forks_count: sql`(select count(*) from repos forks where forks.parent_id = repos.id)`,
      network_count: sql`(select count(*) from repos forks where forks.source_id = ${rootId})`,
    })
    .where(inNetwork(rootId))
    .execute();
}

export async function joinNetwork(db: Db, forkId: number, parent: Member & Pick<RepoRow, "private">): Promise<void> {
  const rootId = networkRootOf(parent);
  await db
    .updateTable("repos")
    .set({ parent_id: parent.id, source_id: rootId, forked_in_private: parent.private })
    .where("id", "=", forkId)
    .execute();
  await recount(db, rootId);
}

async function oldestFork(db: Db, id: number): Promise<number | undefined> {
  return (
    await db.selectFrom("repos").select("id").where("parent_id", "=", id).orderBy("id").limit(1).executeTakeFirst()
  )?.id;
}

/** The repository's forks pass to its parent or, if it is the root, to the oldest of them. */
export async function leaveNetwork(db: Db, repo: Member): Promise<void> {
  const heir = repo.parent_id ?? (await oldestFork(db, repo.id));
  if (heir === undefined) return;
  const rootId = repo.source_id ?? heir;
  const update = db.updateTable("repos");
  await update.set({ parent_id: heir }).where("parent_id", "=", repo.id).execute();
  await update.set({ source_id: rootId }).where("source_id", "=", repo.id).execute();
  await update.set({ parent_id: null, source_id: null }).where("id", "in", [repo.id, rootId]).execute();
  await recount(db, rootId);
  await recount(db, repo.id);
}
