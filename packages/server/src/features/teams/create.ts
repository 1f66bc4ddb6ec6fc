import { userNamed } from "../../domain/accounts.ts";
import { type Db, nameKey } from "../../domain/db.ts";
import { Forbidden } from "../../domain/errors.ts";
import type { Org } from "../../domain/organizations.ts";
import { createTeam, setTeamMember, type TeamRow } from "../../domain/teams.ts";
import type { Context } from "../../http/handler.ts";
import { columnsOf, placeUnder } from "./changes.ts";
import { grantNamedRepos } from "./grants.ts";
import { assertOrgMember } from "./memberships.ts";

async function mayCreateTeams(db: Db, org: Org): Promise<boolean> {
  if (org.viewer_role === "admin") return true;
  const row = await db.selectFrom("organizations").select("settings").where("id", "=", org.id).executeTakeFirst();
  return JSON.parse(row?.settings ?? "{}").members_can_create_teams !== false;
}

export async function createFromInput({ db, viewer, org, body, now }: Context<"createTeam">): Promise<TeamRow> {
  if (!(await mayCreateTeams(db, org))) throw new Forbidden("Only owners can create teams in this organization.");
  const { name, parent_team_id: parentId = null, maintainers = [], repo_names = [] } = body;
  const privacy = body.privacy ?? (parentId === null ? "secret" : "closed");
  const team = await createTeam(db, org.id, { ...columnsOf(body), name, privacy }, now);
  if (parentId !== null) await placeUnder(db, viewer.sight, team, parentId);
  await grantNamedRepos(db, viewer, org, team, repo_names);

  if (viewer.sight.userId !== null) await setTeamMember(db, team.id, viewer.sight.userId, "maintainer");
  for (const login of new Set(maintainers.map(nameKey))) {
    const user = await userNamed(db, login, "maintainers");
    await assertOrgMember(db, org, user, "maintainers");
    await setTeamMember(db, team.id, user.id, "maintainer");
  }
  return team;
}
