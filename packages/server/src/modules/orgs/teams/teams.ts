import { type Expression, type RawBuilder, type SqlBool, sql } from "kysely";
import { type Db, type Flag, nameKey } from "../../../kernel/db.ts";
import { coversAccount, type Visibility } from "../../access/index.ts";
import type { TeamRow } from "../tables.ts";

/** A team with its parent's columns. The parent's privacy is left out, as nested teams are always closed. */
export interface Team extends TeamRow {
  parent_name: string | null;
  parent_slug: string | null;
  parent_description: string | null;
  parent_permission: TeamRow["permission"];
  parent_muted: Flag | null;
}

/** The user is in the team, or in one below it. */
export function inTeam(team: Expression<number> | number, user: Expression<number> | number): RawBuilder<SqlBool> {
  return sql`exists (select 1 from team_members tm join team_lineage l on l.team_id = tm.team_id
    where l.ancestor_id = ${team} and tm.user_id = ${user})`;
}

/** A condition on `teams`. Members of the organization see its closed teams; a secret one shows only to its own. */
export function teamVisibleTo(visibility: Visibility): Expression<SqlBool> {
  const covered = coversAccount(visibility, sql.ref("teams.org_id"));
  if (visibility.userId === null) return covered;
  return sql`(${covered} and exists (
    select 1 from org_members where org_members.org_id = teams.org_id and org_members.user_id = ${visibility.userId} and (
      teams.privacy = 'closed' or org_members.role = 'admin'
      or exists (select 1 from team_members where team_id = teams.id and team_members.user_id = ${visibility.userId}))))`;
}

/** The teams that the caller may see. */
export const selectTeams = (db: Db, visibility: Visibility) =>
  db
    .selectFrom("teams")
    .leftJoin("teams as parent", "parent.id", "teams.parent_id")
    .selectAll("teams")
    .select([
      "parent.name as parent_name",
      "parent.slug as parent_slug",
      "parent.description as parent_description",
      "parent.permission as parent_permission",
      "parent.muted as parent_muted",
    ])
    .where(teamVisibleTo(visibility));

export interface ViewedTeam extends Team {
  /** The caller owns the organization, or maintains this team. */
  viewer_maintains: Flag;
}

declare module "../../../kernel/http/handler.ts" {
  interface Parents {
    team?: ViewedTeam;
  }
}

/** 1 if the caller owns the organization of the current row of `teams`, or maintains that team. */
export function maintainedBy({ userId }: Visibility): RawBuilder<Flag> {
  if (userId === null) return sql`1`;
  return sql`(case when exists (select 1 from org_members
      where org_id = teams.org_id and user_id = ${userId} and role = 'admin')
    or exists (select 1 from team_members where team_id = teams.id and user_id = ${userId} and role = 'maintainer')
    then 1 else 0 end)`;
}

export const selectViewedTeams = (db: Db, visibility: Visibility) =>
  selectTeams(db, visibility).select(maintainedBy(visibility).as("viewer_maintains"));

/** A team is found through its organization, unless the route names it by its id alone. */
export function findTeam(
  db: Db,
  visibility: Visibility,
  orgId: number | undefined,
  slugOrId: string | number,
): Promise<ViewedTeam | undefined> {
  return selectViewedTeams(db, visibility)
    .$if(orgId !== undefined, (query) => query.where("teams.org_id", "=", orgId ?? 0))
    .where((eb) =>
      typeof slugOrId === "number" ? eb("teams.id", "=", slugOrId) : eb("teams.slug", "=", nameKey(slugOrId)),
    )
    .executeTakeFirst();
}
