import { type Expression, type SqlBool, sql } from "kysely";
import type { Db } from "../../../kernel/db.ts";
import { compileForIds } from "../../../platform/db/compiled-query.ts";
import { fullVisibility, holdsLevel, repoRole, type Viewer } from "../../access/index.ts";
import { selectTeams, type Team, teamVisibleTo } from "../../orgs/index.ts";
import type { Repo } from "../../repos/index.ts";
import type { ReviewRequest } from "./tables.ts";

const selectRequests = compileForIds((db: Db, ids) =>
  db.selectFrom("review_requests").selectAll().where("issue_id", "in", ids).orderBy("id"),
);

/** Oldest first. Some may be to deleted accounts, or to teams that a caller may not see. */
export async function requestsOn(db: Db, pulls: { id: number }[]): Promise<ReviewRequest[]> {
  const ids = pulls.map(({ id }) => id);
  return selectRequests(db, ids);
}

/**
 * A condition on `teams`: the viewer may see the team as a reviewer in this repository. Beyond the organization's
 * members, the repository's own workflows and webhooks see those that are not secret. A secret one also needs a token
 * that reads teams.
 */
export function reviewingTeamShownTo(viewer: Viewer, repo: Pick<Repo, "role">): Expression<SqlBool> {
  const { visibility, scopes, permissions } = viewer;
  const isClosed = sql<SqlBool>`teams.privacy = 'closed'`;
  const visible = teamVisibleTo(visibility);
  const readsTeams = scopes
    ? scopes.has("read:org") || scopes.has("repo")
    : holdsLevel(permissions ?? {}, "members", "read");
  const shown = readsTeams ? visible : sql<SqlBool>`(${visible} and ${isClosed})`;
  return visibility.userId === null && repo.role > repoRole.none ? sql`(${shown} or ${isClosed})` : shown;
}

export const selectReviewingTeams = (db: Db, viewer: Viewer, repo: Repo): ReturnType<typeof selectTeams> =>
  selectTeams(db, fullVisibility).where("teams.org_id", "=", repo.owner_id).where(reviewingTeamShownTo(viewer, repo));

/** The requested teams that the viewer may see, by id. */
export async function teamsAskedIn(
  db: Db,
  viewer: Viewer,
  repo: Repo,
  requests: ReviewRequest[],
): Promise<Map<number | null, Team>> {
  const ids = [...new Set(requests.flatMap(({ team_id }) => team_id ?? []))];
  const teams =
    ids.length === 0 ? [] : await selectReviewingTeams(db, viewer, repo).where("teams.id", "in", ids).execute();
  return new Map(teams.map((team) => [team.id, team]));
}

/** The team has a role on the repository, by a grant or an organization role, of its own or of a team above it. */
export const teamHasRole = (team: Expression<number>, repo: Expression<number> | number): Expression<SqlBool> =>
  sql`exists (select 1 from team_lineage l where l.team_id = ${team} and (
    exists (select 1 from team_repos tr where tr.team_id = l.ancestor_id and tr.repo_id = ${repo})
    or exists (select 1 from org_role_teams rt where rt.team_id = l.ancestor_id and rt.repo_role > 0)))`;
