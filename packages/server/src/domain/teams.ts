import { type Expression, type Selectable, type SqlBool, sql } from "kysely";
import type { GrantedRole } from "./access/repo-roles.ts";
import { coversAccount, type Sight } from "./access/sight.ts";
import { type Db, stamps, type Timestamped } from "./db.ts";
import { Invalid } from "./errors.ts";
import { slugOf } from "./slug.ts";

interface TeamsTable extends Timestamped {
  org_id: number;
  name: string;
  slug: string;
  description: string | null;
  privacy: "secret" | "closed";
}

export type TeamRole = "member" | "maintainer";

declare module "./db.ts" {
  interface Tables {
    teams: TeamsTable;
    team_members: { team_id: number; user_id: number; role: TeamRole };
    team_repos: { repo_id: number; team_id: number; role: GrantedRole };
  }
}

export type Team = Selectable<TeamsTable>;

/** A condition on `teams`. Members of the organization see its closed teams; a secret one shows only to its own. */
export function teamVisibleTo(sight: Sight): Expression<SqlBool> {
  const covered = coversAccount(sight, sql.ref("teams.org_id"));
  if (sight.userId === null) return covered;
  return sql`(${covered} and exists (
    select 1 from org_members where org_members.org_id = teams.org_id and org_members.user_id = ${sight.userId} and (
      teams.privacy = 'closed' or org_members.role = 'admin'
      or exists (select 1 from team_members where team_id = teams.id and team_members.user_id = ${sight.userId}))))`;
}

/** A team is found only through its organization. */
export function findTeam(db: Db, sight: Sight, orgId: number, teamId: number): Promise<Team | undefined> {
  const query = db.selectFrom("teams").selectAll().where("org_id", "=", orgId).where("id", "=", teamId);
  return query.where(teamVisibleTo(sight)).executeTakeFirst();
}

export type NewTeam = Pick<Team, "name" | "privacy"> & { description?: string };

export async function createTeam(db: Db, orgId: number, values: NewTeam, now: string): Promise<Team> {
  const team = await db
    .insertInto("teams")
    .values({ ...values, org_id: orgId, slug: slugOf(values.name), ...stamps(now) })
    .onConflict((conflict) => conflict.columns(["org_id", "slug"]).doNothing())
    .returningAll()
    .executeTakeFirst();
  if (!team) throw new Invalid({ resource: "Team", field: "name", message: "Name must be unique for this org" });
  return team;
}

export async function setTeamMember(db: Db, teamId: number, userId: number, role: TeamRole): Promise<void> {
  await db
    .insertInto("team_members")
    .values({ team_id: teamId, user_id: userId, role })
    .onConflict((conflict) => conflict.columns(["team_id", "user_id"]).doUpdateSet({ role }))
    .execute();
}

export async function setTeamRepo(db: Db, teamId: number, repoId: number, role: GrantedRole): Promise<void> {
  await db
    .insertInto("team_repos")
    .values({ team_id: teamId, repo_id: repoId, role })
    .onConflict((conflict) => conflict.columns(["repo_id", "team_id"]).doUpdateSet({ role }))
    .execute();
}
