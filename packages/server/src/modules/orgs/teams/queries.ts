import { sql } from "kysely";
import type { Db } from "../../../kernel/db.ts";
import { containing } from "../../../kernel/graphql/keyset.ts";
import { type Page, type Paged, paginate } from "../../../platform/db/paging.ts";
import { type Visibility, visibleTo } from "../../access/index.ts";
import { type AccountRef, accountRefColumns } from "../../accounts/index.ts";
import type { TeamRole, TeamRow } from "../tables.ts";
import { memberRole, selectMembers } from "./member-queries.ts";
import { inTeam, selectTeams, type Team } from "./teams.ts";

export interface CountedTeam extends Team {
  members_count: number;
  repos_count: number;
}

export function teamsOf(db: Db, visibility: Visibility, orgId: number, page: Page, text = ""): Promise<Paged<Team>> {
  const all = selectTeams(db, visibility).where("teams.org_id", "=", orgId).orderBy("teams.slug");
  return paginate(text ? all.where(containing(text, "teams.name", "teams.slug")) : all, page);
}

export const childrenOf = (db: Db, visibility: Visibility, teamId: number, page: Page): Promise<Paged<Team>> =>
  paginate(selectTeams(db, visibility).where("teams.parent_id", "=", teamId).orderBy("teams.slug"), page);

/** The grants of each team `l.team_id`, with those of the teams above it. */
export const inheritedGrants = sql`team_lineage l join team_repos tr on tr.team_id = l.ancestor_id`;

const selectCounted = (db: Db, visibility: Visibility) =>
  selectTeams(db, visibility).select([
    sql<number>`(select count(distinct tm.user_id) from team_lineage l join team_members tm on tm.team_id = l.team_id
      where l.ancestor_id = teams.id)`.as("members_count"),
    sql<number>`(select count(*) from repos where ${visibleTo(visibility)}
      and repos.id in (select tr.repo_id from ${inheritedGrants} where l.team_id = teams.id))`.as("repos_count"),
  ]);

export const findCounted = (db: Db, visibility: Visibility, teamId: number): Promise<CountedTeam | undefined> =>
  selectCounted(db, visibility).where("teams.id", "=", teamId).executeTakeFirst();

export function teamsOfUser(db: Db, visibility: Visibility, userId: number, page: Page): Promise<Paged<CountedTeam>> {
  const joined = db.selectFrom("team_members").select("team_id").where("user_id", "=", userId);
  return paginate(selectCounted(db, visibility).where("teams.id", "in", joined).orderBy("teams.id"), page);
}

export const teamMembersOf = (db: Db, team: TeamRow, role: TeamRole | "all", page: Page): Promise<Paged<AccountRef>> =>
  paginate(selectMembers(db, team, role).select(accountRefColumns), page);

export async function findMemberRole(db: Db, team: TeamRow, userId: number): Promise<TeamRole | undefined> {
  const member = await db
    .selectFrom("accounts")
    .select(memberRole(team).as("role"))
    .where("id", "=", userId)
    .where(inTeam(team.id, userId))
    .executeTakeFirst();
  return member?.role;
}
