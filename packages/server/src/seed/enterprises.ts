import type { z } from "zod";
import { userNamed } from "../domain/accounts.ts";
import {
  assignRoleToTeam,
  assignRoleToUser,
  createEnterpriseRole,
  type EnterpriseRole,
} from "../domain/enterprise-roles.ts";
import {
  addEnterpriseTeamMember,
  createEnterpriseTeam,
  type EnterpriseTeam,
  findEnterpriseTeam,
} from "../domain/enterprise-teams.ts";
import { addEnterpriseAdmin, addEnterpriseOrg, createEnterprise, type Enterprise } from "../domain/enterprises.ts";
import { missing, orgNamed } from "../domain/references.ts";
import { slugOf } from "../domain/slug.ts";
import { section } from "../platform/input-document.ts";
import { listOf, name, names, text, truth } from "./fields.ts";
import { userId } from "./users.ts";
import type { Place } from "./walk.ts";

export const enterpriseTeamSchema = section({ name, members: names });

export const enterpriseRoleSchema = section({
  name,
  description: text.optional(),
  permissions: names,
  users: names,
  teams: names,
});

export const enterpriseSchema = section({
  slug: name,
  name: text.optional(),
  description: text.optional(),
  website_url: name.optional(),
  roles_enabled: truth.optional(),
  team_roles_enabled: truth.optional(),
  admins: names,
  organizations: names,
  teams: listOf(enterpriseTeamSchema),
  roles: listOf(enterpriseRoleSchema),
});

export async function seedEnterpriseTeam(
  enterpriseId: number,
  entry: z.infer<typeof enterpriseTeamSchema>,
  place: Place,
): Promise<EnterpriseTeam> {
  const { db, now } = place;
  const team = await createEnterpriseTeam(db, enterpriseId, entry.name, now);
  await place.each("members", entry.members, async (login) =>
    addEnterpriseTeamMember(db, team.id, await userId(db, login)),
  );
  return team;
}

export async function seedEnterpriseRole(
  enterpriseId: number,
  entry: z.infer<typeof enterpriseRoleSchema>,
  place: Place,
): Promise<EnterpriseRole> {
  const { db, now } = place;
  const role = await createEnterpriseRole(db, enterpriseId, entry, now);
  await place.each("users", entry.users, async (login) =>
    assignRoleToUser(db, role, await userNamed(db, login, "users")),
  );
  await place.each("teams", entry.teams, async (nameOrSlug) => {
    const team =
      (await findEnterpriseTeam(db, enterpriseId, nameOrSlug)) ??
      (await findEnterpriseTeam(db, enterpriseId, slugOf(nameOrSlug)));
    if (!team) throw missing("teams", `team "${nameOrSlug}" in this enterprise`);
    await assignRoleToTeam(db, role.id, team.id);
  });
  return role;
}

export async function seedEnterprise(entry: z.infer<typeof enterpriseSchema>, place: Place): Promise<Enterprise> {
  const { db, now } = place;
  const enterprise = await createEnterprise(db, entry, now);
  const { id } = enterprise;
  await place.each("admins", entry.admins, async (login) => addEnterpriseAdmin(db, id, await userId(db, login)));
  await place.each("organizations", entry.organizations, async (login) =>
    addEnterpriseOrg(db, id, await orgNamed(db, login, "login")),
  );
  await place.each("teams", entry.teams, (team, inTeam) => seedEnterpriseTeam(id, team, inTeam));
  await place.each("roles", entry.roles, (role, inRole) => seedEnterpriseRole(id, role, inRole));
  return enterprise;
}
