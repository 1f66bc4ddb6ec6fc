import type { Schemas } from "@forgeline/contract";
import { sql } from "kysely";
import type { Db } from "../../kernel/db.ts";
import { isLiveAccount } from "../../kernel/soft-deletion.ts";
import { coversAccount, holdsLevel, type Viewer } from "../access/index.ts";

type Association = Schemas["AuthorAssociation"];

/** An issue, a comment or a review. */
export interface Authored {
  repo_id: number;
  author_id: number | null;
  is_pull?: number;
  state?: string;
}

export type Associations = (record: Authored) => Association;

/** A condition on `repos`: the viewer may know who is in its organization, even of those who conceal it. */
function seesMembers({ visibility, permissions }: Viewer): ReturnType<typeof coversAccount> {
  if (permissions && !holdsLevel(permissions, "members", "read")) return sql`1 = 0`;
  const covered = coversAccount(visibility, sql.ref("repos.owner_id"));
  if (visibility.userId === null) return covered;
  return sql`(${covered} and exists (select 1 from org_members vm
    where vm.org_id = repos.owner_id and vm.user_id = ${visibility.userId}))`;
}

const keyOf = ({ repo_id, author_id }: Authored): string => `${repo_id} ${author_id}`;

/** How the authors of many records, in any repositories, stand to those repositories now. It takes one query. */
export async function associationsOf(db: Db, viewer: Viewer, records: readonly Authored[]): Promise<Associations> {
  const pairs = new Map(records.flatMap((record) => (record.author_id === null ? [] : [[keyOf(record), record]])));
  if (pairs.size === 0) return () => "NONE";
  const values = [...pairs.values()].map(
    ({ repo_id, author_id }) => sql`(cast(${repo_id} as bigint), cast(${author_id} as bigint))`,
  );
  const { rows } = await sql<Authored & { association: Association }>`
    with authors (repo_id, author_id) as (values ${sql.join(values)})
    select repo_id, author_id, case
      when repos.owner_id = author_id then 'OWNER'
      when exists (select 1 from org_members om where om.org_id = repos.owner_id and om.user_id = author_id
        and (om.is_public = 1 or ${seesMembers(viewer)})) then 'MEMBER'
      when exists (select 1 from collaborators c where c.repo_id = repos.id and c.user_id = author_id) then 'COLLABORATOR'
      when exists (select 1 from contributors c where c.repo_id = repos.id and c.user_id = author_id) then 'CONTRIBUTOR'
      when exists (select 1 from accounts a where a.id = author_id and a.type = 'User') then 'FIRST_TIME_CONTRIBUTOR'
      else 'NONE' end as association
    from authors cross join repos where repos.id = repo_id and ${isLiveAccount("author_id")}`.execute(db);
  const known = new Map(rows.map((row) => [keyOf(row), row.association]));
  return (record) => {
    const association = known.get(keyOf(record)) ?? "NONE";
    const isOffer = record.is_pull === 1 && record.state === "open";
    return association === "FIRST_TIME_CONTRIBUTOR" && !isOffer ? "NONE" : association;
  };
}

/** Notes that work of these accounts has reached the default branch. */
export async function recordContributors(db: Db, repoId: number, userIds: readonly number[]): Promise<void> {
  if (userIds.length === 0) return;
  await db
    .insertInto("contributors")
    .values(userIds.map((user_id) => ({ repo_id: repoId, user_id })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** A fork has its parent's history. */
export async function copyContributors(db: Db, parentId: number, forkId: number): Promise<void> {
  await sql`insert into contributors (repo_id, user_id)
    select ${sql.lit(forkId)}, user_id from contributors where repo_id = ${parentId}`.execute(db);
}
