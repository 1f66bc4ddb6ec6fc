import { type Expression, expressionBuilder, type RawBuilder, type SqlBool, sql } from "kysely";
import { inEnterprise } from "./enterprise-membership.ts";

/** Stored as numbers, so that the highest of several grants is a `max`. */
export const repoRole = { none: 0, read: 1, triage: 2, write: 3, maintain: 4, admin: 5 } as const;
export type RepoRoleName = keyof typeof repoRole;
export type RepoRole = (typeof repoRole)[RepoRoleName];
export type GrantedRole = Exclude<RepoRole, typeof repoRole.none>;

/** The API has two names for two of the roles. */
export const repoRoleByAnyName = { ...repoRole, pull: repoRole.read, push: repoRole.write } as const;

export const roleNames = ["none", "read", "triage", "write", "maintain", "admin"] as const;
export const permissionNames = ["none", "pull", "triage", "push", "maintain", "admin"] as const;

type UserId = number | Expression<number>;
const admin = sql.lit(repoRole.admin);

/** Pairs each user (`tm.user_id`) with each team that they are in (`l.ancestor_id`), directly or through a child team. */
const teamsOfMembers = sql`team_members tm join team_lineage l on l.team_id = tm.team_id`;
const teamGrants = sql`${teamsOfMembers} join team_repos tr on tr.team_id = l.ancestor_id`;
const teamOrgRoles = sql`${teamsOfMembers} join org_role_teams rt on rt.team_id = l.ancestor_id`;
const upstreamOwners = sql`fork_upstreams fu join org_members um on um.org_id = fu.org_id and um.role = 'admin'`;

/** A condition on `repos`: it is a private fork of the code of an organization that the user owns. */
const ownsUpstream = (user: UserId): RawBuilder<SqlBool> =>
  sql`(repos.forked_in_private = 1
    and exists (select 1 from ${upstreamOwners} where fu.repo_id = repos.id and um.user_id = ${user}))`;

/**
 * The role of an upstream organization's owners on a private fork. As on GitHub, it is read on another organization's
 * fork and admin on a user's. It is admin on any suspended fork, as nobody else could delete that.
 */
const upstreamOwnerRole = sql`case when repos.suspended = 0 and exists (select 1 from organizations o where o.id = repos.owner_id)
  then ${sql.lit(repoRole.read)} else ${admin} end`;

/**
 * The highest role that a user was given on the current row of `repos`. Being public or internal gives none. A list of one owner's
 * repositories names the `owner`, so that what holds for all of them is looked up once.
 */
export function grantedRole(
  user: UserId,
  owner: number | Expression<number> = sql`repos.owner_id`,
): RawBuilder<RepoRole> {
  const grants = [
    sql`case when repos.owner_id = ${user} then ${admin} end`,
    sql`select case when om.role = 'admin' then ${admin} else o.default_role end
      from org_members om join organizations o on o.id = om.org_id where om.org_id = ${owner} and om.user_id = ${user}`,
    sql`select max(ru.repo_role) from org_role_users ru where ru.org_id = ${owner} and ru.user_id = ${user}`,
    sql`select max(rt.repo_role) from ${teamOrgRoles} where rt.org_id = ${owner} and tm.user_id = ${user}`,
    sql`select c.role from collaborators c where c.repo_id = repos.id and c.user_id = ${user}`,
    sql`select max(tr.role) from ${teamGrants} where tr.repo_id = repos.id and tm.user_id = ${user}`,
    sql`case when ${ownsUpstream(user)} then ${upstreamOwnerRole} end`,
  ];
  return sql`${expressionBuilder().fn(
    "greatest",
    grants.map((grant) => sql`coalesce((${grant}), 0)`),
  )}`;
}

/** The organizations that give the user a role on all their repositories. */
const orgsThatGrant = (user: UserId): RawBuilder<number> =>
  sql`(select om.org_id from org_members om join organizations o on o.id = om.org_id
      where om.user_id = ${user} and (om.role = 'admin' or o.default_role > 0)
    union all select ru.org_id from org_role_users ru where ru.user_id = ${user} and ru.repo_role > 0
    union all select rt.org_id from ${teamOrgRoles} where tm.user_id = ${user} and rt.repo_role > 0)`;

/** A condition on `repos`: `grantedRole` is not none. It stops at the first grant, as a list tries it on many rows. */
function hasAnyRole(user: UserId): RawBuilder<SqlBool> {
  return sql`(repos.owner_id = ${user} or repos.owner_id in ${orgsThatGrant(user)}
    or exists (select 1 from collaborators c where c.repo_id = repos.id and c.user_id = ${user})
    or exists (select 1 from ${teamGrants} where tr.repo_id = repos.id and tm.user_id = ${user})
    or ${ownsUpstream(user)})`;
}

/** A condition on a private or internal row of `repos`: the user may read it, or could if it were not suspended. */
export const hasAccess = (user: UserId): RawBuilder<SqlBool> =>
  sql`(${hasAnyRole(user)} or (repos.internal = 1 and exists (select 1 from organizations io
    where io.id = repos.owner_id and ${inEnterprise(sql`io.enterprise_id`, user)})))`;

/** A condition on a private or internal row of `repos`. Null is a bot, which reads all that its token reaches. */
export const readableBy = (user: UserId | null): RawBuilder<SqlBool> =>
  user === null
    ? sql`repos.suspended = 0`
    : sql`(case when repos.suspended = 0 then ${hasAccess(user)} else ${ownsUpstream(user)} end)`;

// The conditions below restate `grantedRole` for lists, so that a query can start from an index instead of trying every row.

export interface Affiliations {
  owner: boolean;
  collaborator: boolean;
  member: boolean;
}

/** A condition on `repos`: the user has a role through one of the given affiliations. */
export function affiliatedWith(user: UserId, { owner, collaborator, member }: Affiliations): Expression<SqlBool> {
  const ways = [
    owner && sql`repos.owner_id = ${user}`,
    collaborator && sql`repos.id in (select repo_id from collaborators where user_id = ${user})`,
    member && sql`repos.owner_id in ${orgsThatGrant(user)}`,
    member && sql`repos.id in (select tr.repo_id from ${teamGrants} where tm.user_id = ${user})`,
  ];
  return sql`(${sql.join(ways.filter(Boolean), sql` or `)})`;
}

/** A condition on `accounts`: the user has a role on the repository. */
export function hasRoleOn(repo: Record<"id" | "owner_id", number | Expression<number>>): Expression<SqlBool> {
  return sql`(accounts.type = 'User' and accounts.id in (
    select own.owner_id from repos own where own.id = ${repo.id}
    union select om.user_id from org_members om join organizations o on o.id = om.org_id
      where om.org_id = ${repo.owner_id} and (om.role = 'admin' or o.default_role > 0)
    union select user_id from collaborators where repo_id = ${repo.id}
    union select tm.user_id from ${teamGrants} where tr.repo_id = ${repo.id}
    union select um.user_id from ${upstreamOwners} where fu.repo_id = ${repo.id}
    union select user_id from org_role_users where org_id = ${repo.owner_id} and repo_role > 0
    union select tm.user_id from ${teamOrgRoles} where rt.org_id = ${repo.owner_id} and rt.repo_role > 0))`;
}
