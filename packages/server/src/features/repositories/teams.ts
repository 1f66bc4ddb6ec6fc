import type { GrantedRole } from "../../domain/access/repo-roles.ts";
import type { Sight } from "../../domain/access/sight.ts";
import type { Db } from "../../domain/db.ts";
import { type Team, teamVisibleTo } from "../../domain/teams.ts";
import { type Page, type Paged, paginate } from "../../platform/paging.ts";

export function teamsOn(
  db: Db,
  sight: Sight,
  repoId: number,
  page: Page,
): Promise<Paged<Team & { role: GrantedRole }>> {
  const query = db
    .selectFrom("team_repos")
    .innerJoin("teams", "teams.id", "team_repos.team_id")
    .selectAll("teams")
    .select("team_repos.role")
    .where("repo_id", "=", repoId)
    .where(teamVisibleTo(sight))
    .orderBy("teams.slug");
  return paginate(query, page);
}
