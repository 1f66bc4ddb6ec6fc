import { nameKey } from "../../../kernel/db.ts";
import { Forbidden, Invalid, missing } from "../../../kernel/errors.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import {
  archivedRefusal,
  holdsLevel,
  lockedRefusal,
  notAccessible,
  repoRole,
  repoRoleByAnyName,
  type Viewer,
} from "../../access/index.ts";
import { type Org, setTeamRepo, type TeamRow, unsetTeamRepo, type ViewedTeam } from "../../orgs/index.ts";
import { findRepo, fullName, type Repo } from "../lookup.ts";

type RoleName = Exclude<keyof typeof repoRoleByAnyName, "none">;

export async function grantRepo(
  tx: WriteContext,
  team: TeamRow,
  repo: Repo,
  field: string,
  role?: RoleName,
): Promise<void> {
  if (repo.owner_id !== team.org_id) {
    throw new Invalid({ field, message: `${fullName(repo)} does not belong to the team's organization.` });
  }
  const granted = repoRoleByAnyName[role ?? team.permission ?? "pull"];
  await setTeamRepo(tx, team, repo.id, granted);
}

export async function revokeRepo(tx: WriteContext, team: ViewedTeam, repo: Repo): Promise<void> {
  if (!team.viewer_maintains && repo.role < repoRole.admin) {
    throw new Forbidden("You must maintain the team or have admin rights to the repository to do that.");
  }
  await unsetTeamRepo(tx, team, repo.id);
}

/** These repositories are named in the body, so the checks that `x-access` makes for a path are made here. */
export async function grantNamedRepos(
  tx: WriteContext,
  viewer: Viewer,
  org: Org,
  team: TeamRow,
  names: string[],
): Promise<void> {
  if (!viewer.scopes && !holdsLevel(viewer.permissions ?? {}, "administration", "write")) throw notAccessible(viewer);
  // Any scope that can create a team may also grant it a private repository.
  const visibility = { ...viewer.visibility, seesPrivate: true };
  for (const name of new Set(names.map(nameKey))) {
    const [owner = "", ...rest] = name.includes("/") ? name.split("/") : [org.login, name];
    const repo = await findRepo(tx.db, visibility, owner, rest.join("/"));
    if (!repo) throw missing("repo_names", `repository "${name}"`);
    if (repo.role < repoRole.admin) throw new Forbidden(`Must have admin rights to ${fullName(repo)}.`);
    if (repo.archived) throw archivedRefusal();
    if (repo.locked_by_id) throw lockedRefusal();
    await grantRepo(tx, team, repo, "repo_names");
  }
}
