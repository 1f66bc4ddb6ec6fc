// A private fork is a copy of someone else's code. It is suspended while its owner cannot read its parent, or that parent
// is suspended. Its data is kept, but only the owners of the organizations upstream of it can find it: see `readableBy`.
// The state is stored, so each change of access must call one of the `reviewForks` functions.

import { type Expression, type SqlBool, sql } from "kysely";
import { batches, type Db, type Flag } from "../../kernel/db.ts";
import { isLiveRepo } from "../../kernel/soft-deletion.ts";
import { compileOnce } from "../../platform/db/compiled-query.ts";
import { hasAccess } from "../access/index.ts";
import { detach, networkRootOf, recount } from "./network.ts";
import type { RepoRow } from "./tables.ts";

/** For `forks`, whose parent is `repos`. An organization needs one owner with access. */
const shouldBeSuspended = sql<Flag>`(case when repos.suspended = 0 and (${hasAccess(sql.ref<number>("forks.owner_id"))}
  or exists (select 1 from org_members fo where fo.org_id = forks.owner_id and fo.role = 'admin'
    and ${hasAccess(sql.ref<number>("fo.user_id"))})) then 0 else 1 end)`;

/** The forks in the wrong state, among those that meet a condition on `forks`. */
const selectOutdated = (db: Db, among: Expression<SqlBool>) =>
  db
    .selectFrom("repos as forks")
    .innerJoin("repos", "repos.id", "forks.parent_id")
    .select(["forks.id", "forks.parent_id", "forks.source_id", "forks.suspended"])
    .where(among)
    .where("forks.suspended", "!=", sql<Flag>`(forks.needs_parent_access * ${shouldBeSuspended})`);

type Outdated = Pick<RepoRow, "id" | "parent_id" | "source_id" | "suspended">;

async function outdatedUnder(db: Db, parentIds: number[]): Promise<Outdated[]> {
  const found: Outdated[][] = [];
  for (const ids of batches(parentIds)) {
    found.push(await selectOutdated(db, sql`forks.parent_id in (${sql.join(ids)})`).execute());
  }
  return found.flat();
}

async function setSuspended(db: Db, repoIds: number[], suspended: Flag): Promise<void> {
  for (const ids of batches(repoIds)) await db.updateTable("repos").set({ suspended }).where("id", "in", ids).execute();
}

const idsOf = (repos: { id: number }[]): number[] => repos.map(({ id }) => id);

/** Suspends or restores these forks, and then the forks below them. */
async function toggleSuspension(db: Db, outdated: Outdated[]): Promise<void> {
  const roots = new Set<number>();
  for (let forks = outdated; forks.length > 0; forks = await outdatedUnder(db, idsOf(forks))) {
    await setSuspended(db, idsOf(forks.filter(({ suspended }) => !suspended)), 1);
    await setSuspended(db, idsOf(forks.filter(({ suspended }) => suspended)), 0);
    for (const fork of forks) roots.add(networkRootOf(fork));
  }
  for (const rootId of roots) await recount(db, rootId);
}

const ownedBy = (accountIds: Expression<unknown>): Expression<SqlBool> =>
  sql`forks.needs_parent_access = 1 and forks.owner_id in (${accountIds})`;

const downstreamOf = (orgIds: unknown): Expression<SqlBool> =>
  sql`forks.id in (select repo_id from fork_upstreams where org_id in (${orgIds}))`;

const outdatedOfUser = compileOnce((db: Db, { userId, alsoId }: Record<"userId" | "alsoId", number>) =>
  selectOutdated(
    db,
    ownedBy(sql`select id from accounts where id in (${userId}, ${alsoId})
      union select org_id from org_members where user_id = ${userId} and role = 'admin'`),
  ),
);
const outdatedOfRepo = compileOnce((db: Db, { id }: { id: number }) =>
  selectOutdated(db, sql`forks.parent_id = ${id}`),
);
const outdatedOfOrg = compileOnce((db: Db, { id }: { id: number }) => selectOutdated(db, downstreamOf(id)));

/** After a change of one user's access. `leftOrgId` is an organization that they may no longer be an owner of. */
export const reviewForksOfUser = async (db: Db, userId: number, leftOrgId = userId): Promise<void> =>
  toggleSuspension(db, await outdatedOfUser(db, { userId, alsoId: leftOrgId }));

/** After a change of who can read one repository. */
export const reviewForksOfRepo = async (db: Db, id: number): Promise<void> =>
  toggleSuspension(db, await outdatedOfRepo(db, { id }));

/** After a change of who can read any repository of a network. */
export const reviewForksOfNetwork = async (db: Db, rootId: number): Promise<void> =>
  toggleSuspension(db, await selectOutdated(db, sql`forks.source_id = ${rootId}`).execute());

/** After a change of who can read an organization's repositories. */
export const reviewForksOfOrg = async (db: Db, id: number): Promise<void> =>
  toggleSuspension(db, await outdatedOfOrg(db, { id }));

/** After a change of who can read an enterprise's internal repositories. */
export async function reviewForksOfEnterprise(db: Db, id: number): Promise<void> {
  const among = downstreamOf(sql`select id from organizations where enterprise_id = ${id}`);
  await toggleSuspension(db, await selectOutdated(db, among).execute());
}

const forksOf = compileOnce((db: Db, { id }: { id: number }) =>
  db.selectFrom("repos").select(["id", "needs_parent_access", "suspended"]).where("parent_id", "=", id),
);

/** Before a private repository is deleted. Only a site administrator can bring its forks back. */
export async function suspendForksOf(db: Db, id: number): Promise<void> {
  const forks = await forksOf(db, { id });
  const orphans = idsOf(forks.filter(({ needs_parent_access }) => needs_parent_access));
  await detach(db, idsOf(forks));
  await setSuspended(db, orphans, 1);
  await toggleSuspension(db, await outdatedUnder(db, orphans));
}

/** For a deleted account whose repositories leave their networks later, which is also when those are recounted. */
export async function suspendForksUnder(db: Db, ownerId: number): Promise<void> {
  const suspend = db.updateTable("repos").set({ suspended: 1 }).where("suspended", "=", 0).returning("id");
  const owned = db.selectFrom("repos").select("id").where("owner_id", "=", ownerId);
  const pending = idsOf(await suspend.where("parent_id", "in", owned).where("needs_parent_access", "=", 1).execute());
  while (pending.length > 0) {
    for (const { id } of await suspend.where("parent_id", "in", pending.splice(-500)).execute()) pending.push(id);
  }
}

/** Makes each fork a standalone private repository, free of the organizations that were upstream of it. */
async function release(db: Db, forkIds: number[]): Promise<void> {
  await setSuspended(db, forkIds, 0);
  const moved = await detach(db, forkIds);
  const staysUpstream = sql<SqlBool>`exists (select 1 from repos fork join repos above on above.id < fork.id
      and (above.id = fork.source_id or above.source_id = fork.source_id)
    where fork.id = fork_upstreams.repo_id and above.owner_id = fork_upstreams.org_id)`;
  for (const ids of batches(moved)) {
    await db
      .deleteFrom("fork_upstreams")
      .where("repo_id", "in", ids)
      .where((eb) => eb.not(staysUpstream))
      .execute();
  }
  await toggleSuspension(db, await outdatedUnder(db, moved));
}

/** Before a private repository goes public. A suspended fork stays so, as it may hold history that is not published. */
export async function releaseForksOf(db: Db, id: number): Promise<void> {
  const forks = await forksOf(db, { id });
  await detach(db, idsOf(forks.filter(({ suspended }) => suspended)));
  await release(db, idsOf(forks.filter(({ suspended }) => !suspended)));
  await recount(db, id);
}

/** Gives a suspended fork back to its owner for good. */
export const handBack = (db: Db, fork: Pick<RepoRow, "id">): Promise<void> => release(db, [fork.id]);

/**
 * A condition on a table with a `repo_id`, for the ways in that `visibleTo` does not guard, such as a signed URL: the
 * repository is neither deleted nor suspended.
 */
export const inOpenRepo = (table: string): Expression<SqlBool> =>
  sql`exists (select 1 from repos where repos.id = ${sql.ref(`${table}.repo_id`)} and repos.suspended = 0 and ${isLiveRepo})`;
