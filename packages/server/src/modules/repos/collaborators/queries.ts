import { type Expression, type SqlBool, sql } from "kysely";
import type { Db } from "../../../kernel/db.ts";
import { compileOnce } from "../../../platform/db/compiled-query.ts";
import { compilePages } from "../../../platform/db/paging.ts";
import { grantedRole, hasAccess, hasRoleOn, type RepoRole, repoRole } from "../../access/index.ts";
import { type AccountRef, accountRefColumns } from "../../accounts/index.ts";
import type { RepoRow } from "../tables.ts";

export interface Collaborator extends AccountRef {
  role: RepoRole;
}

interface CollaboratorFilter {
  repoId: number;
  ownerId: number;
  affiliation: "all" | "direct" | "outside";
  leastRole: RepoRole | undefined;
}

/** A condition on `accounts`. */
export function affiliated({
  repoId,
  ownerId,
  affiliation,
}: Record<"repoId" | "ownerId", number | Expression<number>> &
  Pick<CollaboratorFilter, "affiliation">): Expression<SqlBool> {
  if (affiliation === "all") return hasRoleOn({ id: repoId, owner_id: ownerId });
  const added = sql`accounts.id in (select user_id from collaborators where repo_id = ${repoId})`;
  return affiliation === "direct"
    ? sql`(${added} or (accounts.id = ${ownerId} and accounts.type = 'User'))`
    : sql`(${added} and accounts.id not in (select user_id from org_members where org_id = ${ownerId}))`;
}

export const collaboratorsOf = compilePages(
  (db: Db, filter: CollaboratorFilter) => {
    const role = grantedRole(sql.ref<number>("accounts.id"));
    const query = db
      .selectFrom("accounts")
      .innerJoin("repos", (join) => join.on("repos.id", "=", filter.repoId))
      .select([...accountRefColumns, role.as("role")])
      .where(affiliated(filter))
      .orderBy("accounts.id");
    return filter.leastRole === undefined ? query : query.where(role, ">=", filter.leastRole);
  },
  ["affiliation"],
);

const selectRole = compileOnce((db: Db, { repoId, userId }: { repoId: number; userId: number }) =>
  db.selectFrom("repos").select(grantedRole(userId).as("role")).where("id", "=", repoId),
);

/** The highest role that the account was given. Only users are given any. */
export async function roleOn(db: Db, repoId: number, account: AccountRef): Promise<RepoRole> {
  const rows = account.type === "User" ? await selectRole(db, { repoId, userId: account.id }) : [];
  return rows[0]?.role ?? repoRole.none;
}

/** Anyone reads a public repository, and the members of its enterprise read an internal one. */
export async function readsWithoutRole(db: Db, repo: RepoRow, account: AccountRef): Promise<boolean> {
  if (!repo.internal) return !repo.private;
  const query = db.selectFrom("repos").select("id").where("id", "=", repo.id).where(hasAccess(account.id));
  return (await query.executeTakeFirst()) !== undefined;
}
