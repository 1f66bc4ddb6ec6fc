import type { z } from "zod";
import {
  addEnterpriseAdmin,
  addEnterpriseOrg,
  addEnterpriseTeamMember,
  createEnterprise,
  createEnterpriseRole,
  createEnterpriseTeam,
} from "../domain/enterprises.ts";
import { orgNamed } from "../domain/references.ts";
import { section } from "../platform/input-document.ts";
import { listOf, name, names, text } from "./fields.ts";
import { userId } from "./users.ts";
import type { Place } from "./walk.ts";

export const enterpriseSchema = section({
  slug: name,
  name: text.optional(),
  admins: names,
  organizations: names,
  teams: listOf(section({ name, members: names })),
  roles: listOf(section({ name, description: text.optional(), permissions: names })),
});

export async function seedEnterprise(entry: z.infer<typeof enterpriseSchema>, place: Place): Promise<void> {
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
