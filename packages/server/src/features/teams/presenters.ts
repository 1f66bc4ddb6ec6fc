import type { Schemas } from "@forgeline/contract";
import { type GrantedRole, roleNames } from "../../domain/access/repo-roles.ts";
import { publicSight } from "../../domain/access/sight.ts";
import type { AccountRef } from "../../domain/accounts.ts";
import type { Db } from "../../domain/db.ts";
import { found } from "../../domain/errors.ts";
import { findOrg } from "../../domain/organizations.ts";
import type { TeamRow } from "../../domain/teams.ts";
import { loadOrgProfile } from "../../http/presenters/organizations.ts";
import { repoFields } from "../../http/presenters/repositories.ts";
import { presentTeam, teamUrl } from "../../http/presenters/teams.ts";
import { prerender, type View } from "../../http/view.ts";
import { type CountedTeam, findCounted, type TeamRepo } from "./store.ts";

type FullTeam = Schemas["FullTeam"];

const publicProfile = async (db: Db, orgId: number, view: View): Promise<FullTeam["organization"]> =>
  loadOrgProfile(db, found(await findOrg(db, publicSight, orgId)), view);

function presentFullTeam(team: CountedTeam, organization: FullTeam["organization"], view: View): FullTeam {
  const { members_count, repos_count, created_at, updated_at } = team;
  return {
    ...presentTeam(team, organization.login, view),
    members_count,
    repos_count,
    created_at,
    updated_at,
    organization,
  };
}

export async function loadFullTeam(db: Db, teamId: number, view: View): Promise<FullTeam> {
  const team = found(await findCounted(db, view.viewer.sight, teamId));
  return presentFullTeam(team, await publicProfile(db, team.org_id, view), view);
}

/** Loads each organization once. */
export async function loadFullTeams(db: Db, teams: CountedTeam[], view: View): Promise<FullTeam[]> {
  const profiles = new Map<number, FullTeam["organization"]>();
  const presented: FullTeam[] = [];
  for (const team of teams) {
    const profile = profiles.get(team.org_id) ?? (await publicProfile(db, team.org_id, view));
    profiles.set(team.org_id, profile);
    presented.push(presentFullTeam(team, profile, view));
  }
  return presented;
}

export function presentMembership(
  team: TeamRow,
  user: AccountRef,
  standing: Omit<Schemas["TeamMembership"], "url">,
  view: View,
): Schemas["TeamMembership"] {
  return { url: `${teamUrl(team, view)}/memberships/${encodeURIComponent(user.login)}`, ...standing };
}

export const presentTeamRepo = prerender(
  "TeamRepository",
  (repo: TeamRepo, view, role: GrantedRole) => ({ ...repoFields(repo, view, role), role_name: roleNames[role] }),
  (repo: TeamRepo) => repo.team_role,
);
