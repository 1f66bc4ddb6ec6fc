import { type Expression, type RawBuilder, type SqlBool, sql } from "kysely";
import { isLiveRepo } from "../../kernel/soft-deletion.ts";
import { grantedRole, type RepoRole, readableBy, repoRole } from "./repo-roles.ts";

/**
 * What SQL needs to know of a caller: whose roles count, and where the token may use them. Each limit that is not
 * null narrows it further. It is flat, so that it can be spread into the arguments of a compiled query.
 */
export interface Visibility {
  /** False without a token, and for one that awaits approval: public data only. */
  granted: boolean;
  /** False for a token whose scopes do not open private repositories. */
  seesPrivate: boolean;
  /** Null for an installation or a workflow, which has every role within its limits. */
  userId: number | null;
  onlyAccountId: number | null;
  onlyRepoId: number | null;
  onlyReposOfTokenId: number | null;
  onlyReposOfInstallationId: number | null;
  onlyWhereInstalledAppId: number | null;
}

export const publicVisibility: Visibility = {
  granted: false,
  seesPrivate: false,
  userId: null,
  onlyAccountId: null,
  onlyRepoId: null,
  onlyReposOfTokenId: null,
  onlyReposOfInstallationId: null,
  onlyWhereInstalledAppId: null,
};

/** For the server's own work, such as seeding. Never for a caller. Even this leaves out suspended forks. */
export const fullVisibility: Visibility = { ...publicVisibility, granted: true, seesPrivate: true };

function all(conditions: (RawBuilder<unknown> | false)[]): RawBuilder<SqlBool> {
  return sql`(${sql.join([sql`1 = 1`, ...conditions.filter(Boolean)], sql` and `)})`;
}

const never = sql<SqlBool>`1 = 0`;

/** A condition on the installation `i`. The app itself, which acts for no user, still finds one that is suspended. */
const isInForce = ({ userId }: Visibility): RawBuilder<SqlBool> =>
  all([userId !== null && sql`i.suspended_at is null`]);

/** A condition on `repos`: the token covers this repository. */
export function reachesRepo(visibility: Visibility): RawBuilder<SqlBool> {
  if (!visibility.granted) return never;
  const { onlyAccountId, onlyRepoId, onlyReposOfTokenId, onlyReposOfInstallationId, onlyWhereInstalledAppId } =
    visibility;
  const installed = (installation: unknown): RawBuilder<unknown> =>
    sql`exists (select 1 from installation_repos ir where ir.installation_id = ${installation} and ir.repo_id = repos.id)`;
  return all([
    onlyAccountId !== null && sql`repos.owner_id = ${onlyAccountId}`,
    onlyRepoId !== null && sql`repos.id = ${onlyRepoId}`,
    onlyReposOfTokenId !== null &&
      sql`exists (select 1 from token_repos t where t.token_id = ${onlyReposOfTokenId} and t.repo_id = repos.id)`,
    onlyReposOfInstallationId !== null && installed(onlyReposOfInstallationId),
    onlyWhereInstalledAppId !== null &&
      sql`exists (select 1 from installations i where i.app_id = ${onlyWhereInstalledAppId}
        and i.account_id = repos.owner_id and ${isInForce(visibility)} and (i.selected = 0 or ${installed(sql`i.id`)}))`,
  ]);
}

/** The caller's role on the current row of `repos`: the user's own role, or none if the token does not cover the repository. */
export function repoRoleOf(visibility: Visibility, ownerId?: number): RawBuilder<RepoRole> {
  const role = visibility.userId === null ? sql.lit(repoRole.admin) : grantedRole(visibility.userId, ownerId);
  return sql`(case when ${reachesRepo(visibility)} then ${role} else 0 end)`;
}

/** A condition on `repos`, which belongs in every list, count and look-up that a caller's answer comes from. */
export function visibleTo(visibility: Visibility): Expression<SqlBool> {
  if (!visibility.seesPrivate) return sql`(repos.private = 0 and ${isLiveRepo})`;
  return sql`((repos.private = 0 or (${reachesRepo(visibility)} and ${readableBy(visibility.userId)})) and ${isLiveRepo})`;
}

/** A condition: the token covers this user or organization. */
export function coversAccount(visibility: Visibility, account: Expression<unknown> | number): RawBuilder<SqlBool> {
  if (!visibility.granted || visibility.onlyRepoId !== null) return never;
  return all([
    visibility.onlyAccountId !== null && sql`${account} = ${visibility.onlyAccountId}`,
    visibility.onlyWhereInstalledAppId !== null &&
      sql`exists (select 1 from installations i where i.app_id = ${visibility.onlyWhereInstalledAppId}
        and i.account_id = ${account} and ${isInForce(visibility)})`,
  ]);
}

/** The caller's role in the organization that is the current row of `accounts`. */
export function orgRoleOf(visibility: Visibility): RawBuilder<"admin" | "member" | null> {
  const role =
    visibility.userId === null
      ? sql`'admin'`
      : sql`(select role from org_members om where om.org_id = accounts.id and om.user_id = ${visibility.userId})`;
  return sql`(case when ${coversAccount(visibility, sql.ref("accounts.id"))} then ${role} end)`;
}
