import type { GrantedRole } from "../../domain/access/repo-roles.ts";
import type { Sight } from "../../domain/access/sight.ts";
import type { Db } from "../../domain/db.ts";
import { selectTeams, type Team } from "../../domain/teams.ts";
import { type Page, type Paged, paginate } from "../../platform/paging.ts";

export function teamsOn(
  db: Db,
  sight: Sight,
  repoId: number,
  page: Page,
): Promise<Paged<Team & { role: GrantedRole }>> {
  const query = selectTeams(db, sight)
    .innerJoin("team_repos", "teams.id", "team_repos.team_id")
    .select("team_repos.role")
    .where("repo_id", "=", repoId)
    .orderBy("teams.slug");
  return paginate(query, page);
}
