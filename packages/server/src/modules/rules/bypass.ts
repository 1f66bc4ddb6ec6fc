import type { Schemas } from "@forgeline/contract";
import type { Db } from "../../kernel/db.ts";
import { found } from "../../kernel/errors.ts";
import { grantedRole, type RepoRole, repoRole } from "../access/index.ts";
import type { ActorList } from "./protection.ts";

/** An account's roles and teams, which decide the rules that it may bypass. A bot has no role. */
export interface ActorRoles {
  id: number;
  role: RepoRole;
  isOrgOwner: boolean;
  /** Its teams and all their ancestors. */
  teams: Set<number>;
  appId: number | null;
}

/** GitHub's ids for the repository roles. */
export const rolesById = new Map<number, RepoRole>([
  [1, repoRole.read],
  [2, repoRole.maintain],
  [3, repoRole.triage],
  [4, repoRole.write],
  [5, repoRole.admin],
]);

/** By repository. */
export async function rolesAcross(db: Db, repoIds: number[], id: number): Promise<Map<number, ActorRoles>> {
  const repos = await db
    .selectFrom("repos")
    .leftJoin("org_members as own", (join) =>
      join.onRef("own.org_id", "=", "repos.owner_id").on("own.user_id", "=", id),
    )
    .select(["repos.id as repoId", grantedRole(id).as("role"), "own.role as orgRole"])
    .select(db.selectFrom("apps").select("id").where("bot_id", "=", id).as("appId"))
    .where("repos.id", "in", repoIds)
    .execute();
  const lineage = await db
    .selectFrom("team_members")
    .innerJoin("team_lineage", "team_lineage.team_id", "team_members.team_id")
    .select("ancestor_id")
    .where("user_id", "=", id)
    .execute();
  const teams = new Set(lineage.map((team) => team.ancestor_id));
  return new Map(
    repos.map(({ repoId, role, orgRole, appId }) => [
      repoId,
      { id, role, isOrgOwner: orgRole === "admin", teams, appId },
    ]),
  );
}

export const rolesOf = async (db: Db, repoId: number, id: number): Promise<ActorRoles> =>
  found((await rolesAcross(db, [repoId], id)).get(repoId));

export const isListed = ({ id, teams }: ActorRoles, list: ActorList): boolean =>
  list.users.includes(id) || list.bots.includes(id) || list.teams.some((team) => teams.has(team));

function isActor(roles: ActorRoles, { actor_type, actor_id }: Schemas["RulesetBypassActor"]): boolean {
  if (actor_type === "OrganizationAdmin") return roles.isOrgOwner;
  if (!actor_id) return false;
  if (actor_type === "RepositoryRole") return roles.role >= (rolesById.get(actor_id) ?? Number.POSITIVE_INFINITY);
  if (actor_type === "Team") return roles.teams.has(actor_id);
  return actor_type === "Integration" && roles.appId === actor_id;
}

type BypassActors = Schemas["RulesetBypassActor"][];

/** The strongest of the bypass modes that the account has. */
export function bypassModeOf(
  roles: ActorRoles,
  actors: BypassActors,
): "exempt" | "always" | "pull_request" | undefined {
  const modes = actors.filter((actor) => isActor(roles, actor)).map(({ bypass_mode }) => bypass_mode);
  return (["exempt", "always", "pull_request"] as const).find((mode) => modes.includes(mode));
}

/** The bypass mode that applies to a direct push. */
export function bypassOf(roles: ActorRoles, actors: BypassActors): "exempt" | "always" | undefined {
  const mode = bypassModeOf(roles, actors);
  return mode === "pull_request" ? undefined : mode;
}
