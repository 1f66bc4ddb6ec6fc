import { type Expression, type SqlBool, sql } from "kysely";
import { batches, type Db } from "../../kernel/db.ts";
import { compileOnce } from "../../platform/db/compiled-query.ts";
import type { RepoRow } from "./tables.ts";

// A fork network is a tree. Either all of it is public or none of it, so no count or link reveals a private member.

type Member = Pick<RepoRow, "id" | "parent_id" | "source_id">;

export const networkRootOf = (repo: Member): number => repo.source_id ?? repo.id;

/** A condition on `repos`. */
export const inNetwork = (rootId: number): Expression<SqlBool> =>
  sql`(repos.id = ${rootId} or repos.source_id = ${rootId})`;

const updateCounts = compileOnce((db: Db, { rootId }: { rootId: number }) =>
  db
    .updateTable("repos")
    .set({
      forks_count: sql`(select count(*) from repos forks where forks.parent_id = repos.id and forks.suspended = 0)`,
      network_count: sql`(select count(*) from repos forks where forks.source_id = ${rootId} and forks.suspended = 0)`,
    })
    .where(inNetwork(rootId)),
);

export async function recount(db: Db, rootId: number): Promise<void> {
  await updateCounts(db, { rootId });
}

export async function joinNetwork(
  db: Db,
  forkId: number,
  parent: Member & Pick<RepoRow, "private" | "owner_id">,
): Promise<void> {
  const rootId = networkRootOf(parent);
  await db
    .updateTable("repos")
    .set({
      parent_id: parent.id,
      source_id: rootId,
      forked_in_private: parent.private,
      needs_parent_access: parent.private,
    })
    .where("id", "=", forkId)
    .execute();
  if (parent.private) {
    await sql`insert into fork_upstreams (repo_id, org_id) select ${forkId}, id from organizations
      where id = ${parent.owner_id} or id in (select org_id from fork_upstreams where repo_id = ${parent.id})`.execute(
      db,
    );
  }
  await recount(db, rootId);
}

/** Makes each fork the root of a network of its own, with the forks below it. Returns the ids of them all. */
export async function detach(db: Db, forkIds: number[]): Promise<number[]> {
  const standalone = {
    parent_id: null,
    source_id: null,
    needs_parent_access: 0,
    forks_count: 0,
    network_count: 0,
  } as const;
  for (const ids of batches(forkIds)) await db.updateTable("repos").set(standalone).where("id", "in", ids).execute();
  const [moved, roots] = [[...forkIds], new Set<number>()];
  // A parent is always earlier in the list than its forks, so it knows its new root when they ask.
  for (let done = 0; done < moved.length; ) {
    const parents = moved.slice(done, done + 500);
    done += parents.length;
    const forks = await db
      .updateTable("repos")
      .set({ source_id: sql`(select coalesce(p.source_id, p.id) from repos p where p.id = repos.parent_id)` })
      .where("parent_id", "in", parents)
      .returning(["id", "parent_id", "source_id"])
      .execute();
    for (const fork of forks) {
      moved.push(fork.id);
      roots.add(networkRootOf(fork));
    }
  }
  for (const rootId of roots) await recount(db, rootId);
  return moved;
}

async function oldestFork(db: Db, id: number): Promise<number | undefined> {
  return (
    await db.selectFrom("repos").select("id").where("parent_id", "=", id).orderBy("id").limit(1).executeTakeFirst()
  )?.id;
}

/** The repository's forks pass to its parent or, if it is the root, to the oldest of them. */
export async function leaveNetwork(db: Db, repo: Member): Promise<void> {
  const newParent = repo.parent_id ?? (await oldestFork(db, repo.id));
  if (newParent === undefined) return;
  const rootId = repo.source_id ?? newParent;
  const update = db.updateTable("repos");
  await update.set({ parent_id: newParent }).where("parent_id", "=", repo.id).execute();
  await update.set({ source_id: rootId }).where("source_id", "=", repo.id).execute();
  await update.set({ parent_id: null, source_id: null }).where("id", "in", [repo.id, rootId]).execute();
  await recount(db, rootId);
  await recount(db, repo.id);
}

export async function upstreamOrgIds(db: Db, forkId: number): Promise<number[]> {
  const rows = await db.selectFrom("fork_upstreams").select("org_id").where("repo_id", "=", forkId).execute();
  return rows.map(({ org_id }) => org_id);
}

/** For a private root that has changed hands. The old owner stays upstream only of the forks below a fork of its own. */
export async function replaceUpstream(db: Db, rootId: number, fromId: number, toId: number): Promise<void> {
  const below = sql`with recursive below (id) as (
      select fork.id from repos own join repos fork on fork.parent_id = own.id
        where own.source_id = ${rootId} and own.owner_id = ${fromId}
      union select fork.id from below join repos fork on fork.parent_id = below.id)
    select id from below`;
  await sql`delete from fork_upstreams where org_id = ${fromId}
    and repo_id in (select id from repos where source_id = ${rootId}) and repo_id not in (${below})`.execute(db);
  await sql`insert into fork_upstreams (repo_id, org_id) select repos.id, organizations.id from repos, organizations
    where repos.source_id = ${rootId} and organizations.id = ${toId} on conflict do nothing`.execute(db);
}
