import { repoRoleByAnyName } from "../domain/access/repo-roles.ts";
import { type Account, userNamed } from "../domain/accounts.ts";
import type { Db } from "../domain/db.ts";
import {
  addEnterpriseAdmin,
  addEnterpriseOrg,
  addEnterpriseTeamMember,
  createEnterprise,
  createEnterpriseRole,
  createEnterpriseTeam,
} from "../domain/enterprises.ts";
import { Invalid } from "../domain/errors.ts";
import { createOrg, findOrgRole, setMembershipPublic, setOrgMember } from "../domain/organizations.ts";
import { orgNamed, repoOf } from "../domain/references.ts";
import { createTeam, setTeamMember, setTeamRepo } from "../domain/teams.ts";
import type { Seed } from "./schema.ts";
import type { Place } from "./walk.ts";

type Organization = Seed["organizations"][number];

const userId = async (db: Db, login: string): Promise<number> => (await userNamed(db, login, "login")).id;

async function memberId(db: Db, org: Account, login: string): Promise<number> {
  const id = await userId(db, login);
  if (await findOrgRole(db, org.id, id)) return id;
  throw new Invalid({ field: "login", message: `"${login}" is not among the owners or members of ${org.login}.` });
}

export async function seedOrganization(entry: Organization, place: Place): Promise<void> {
  const { db, now } = place;
  const org = await createOrg(
    db,
    { ...entry, defaultRole: repoRoleByAnyName[entry.default_repository_permission] },
    now,
  );
  await place.each("members", entry.members, async (login) =>
    setOrgMember(db, org.id, await userId(db, login), "member"),
  );
  await place.each("owners", entry.owners, async (login) => setOrgMember(db, org.id, await userId(db, login), "admin"));
  await place.each("public_members", entry.public_members, async (login) =>
    setMembershipPublic(db, org.id, await memberId(db, org, login), true),
  );
}

export async function seedTeams(entry: Organization, place: Place): Promise<void> {
  const { db, now } = place;
  const org = await orgNamed(db, entry.login, "login");
  await place.each("teams", entry.teams, async ({ members, maintainers, repositories, ...values }, inTeam) => {
    const { id } = await createTeam(db, org.id, values, now);
    await inTeam.each("members", members, async (login) =>
      setTeamMember(db, id, await memberId(db, org, login), "member"),
    );
    await inTeam.each("maintainers", maintainers, async (login) =>
      setTeamMember(db, id, await memberId(db, org, login), "maintainer"),
    );
    await inTeam.entries("repositories", repositories, async (name, role) =>
      setTeamRepo(db, id, (await repoOf(db, org, name)).id, repoRoleByAnyName[role]),
    );
  });
}

export async function seedEnterprise(entry: Seed["enterprises"][number], place: Place): Promise<void> {
  const { db, now } = place;
  const { id } = await createEnterprise(db, entry, now);
  await place.each("admins", entry.admins, async (login) => addEnterpriseAdmin(db, id, await userId(db, login)));
  await place.each("organizations", entry.organizations, async (login) =>
    addEnterpriseOrg(db, id, (await orgNamed(db, login, "login")).id),
  );
  await place.each("teams", entry.teams, async ({ name, members }, inTeam) => {
    const team = await createEnterpriseTeam(db, id, name, now);
    await inTeam.each("members", members, async (login) =>
      addEnterpriseTeamMember(db, team.id, await userId(db, login)),
    );
  });
  await place.each("roles", entry.roles, (role) => createEnterpriseRole(db, id, role, now));
}
