import * as z from "zod";
import { type Db, flag } from "../../kernel/db.ts";
import { Invalid, missing } from "../../kernel/errors.ts";
import { slugOf } from "../../kernel/slug.ts";
import { repoRoleByAnyName } from "../../modules/access/index.ts";
import { type Account, orgNamed } from "../../modules/accounts/index.ts";
import {
  changeOrgSettings,
  createOrg,
  createTeam,
  findOrgRole,
  moveTeam,
  pickSettings,
  setMembershipPublic,
  setOrgMember,
  setTeamMember,
  setTeamRepo,
} from "../../modules/orgs/index.ts";
import { repoOf } from "../../modules/repos/index.ts";
import { section } from "../../platform/input/input-document.ts";
import type { SeedCursor } from "./cursor.ts";
import { bool, listOf, name, names, oneOf, role, text } from "./fields.ts";
import { issueTypeSchema, seedIssueTypes } from "./issue-types.ts";
import { propertySchema, seedProperty } from "./properties.ts";
import { userId } from "./users.ts";

const team = section({
  name,
  description: text.optional(),
  privacy: oneOf(["closed", "secret"]).default("closed"),
  parent: name.optional(),
  notification_setting: oneOf(["notifications_enabled", "notifications_disabled"]).optional(),
  maintainers: names,
  members: names,
  repositories: z.record(z.string(), role).default({}),
});

const privileges = {
  members_can_create_repositories: bool.optional(),
  members_can_create_public_repositories: bool.optional(),
  members_can_create_private_repositories: bool.optional(),
  members_can_create_internal_repositories: bool.optional(),
  members_can_fork_private_repositories: bool.optional(),
  members_can_change_repo_visibility: bool.optional(),
  members_can_delete_repositories: bool.optional(),
  members_can_invite_outside_collaborators: bool.optional(),
  members_can_create_teams: bool.optional(),
};

export const organizationSchema = section({
  login: name,
  name: text.optional(),
  description: text.optional(),
  owners: z.array(name).min(1, "An organization needs an owner."),
  members: names,
  public_members: names,
  default_repository_permission: oneOf(["none", "read", "write", "admin", "pull", "push"]).default("read"),
  ...privileges,
  teams: listOf(team),
  issue_types: listOf(issueTypeSchema),
  custom_properties: listOf(propertySchema),
});

type Organization = z.infer<typeof organizationSchema>;

async function memberId(db: Db, org: Account, login: string): Promise<number> {
  const id = await userId(db, login);
  if (await findOrgRole(db, org.id, id)) return id;
  throw new Invalid({ field: "login", message: `"${login}" is not among the owners or members of ${org.login}.` });
}

export async function seedOrganization(entry: Organization, cursor: SeedCursor): Promise<void> {
  const { tx, db } = cursor;
  const org = await createOrg(tx, { ...entry, defaultRole: repoRoleByAnyName[entry.default_repository_permission] });
  await changeOrgSettings(tx, org.id, pickSettings(entry));
  await seedIssueTypes(entry.issue_types, org.id, cursor);
  await cursor.each("custom_properties", entry.custom_properties, (property) => seedProperty(cursor, org.id, property));
  await cursor.each("members", entry.members, async (login) =>
    setOrgMember(tx, org.id, await userId(db, login), "member"),
  );
  await cursor.each("owners", entry.owners, async (login) =>
    setOrgMember(tx, org.id, await userId(db, login), "admin"),
  );
  await cursor.each("public_members", entry.public_members, async (login) =>
    setMembershipPublic(tx, org.id, await memberId(db, org, login), true),
  );
}

export async function seedTeams(entry: Organization, cursor: SeedCursor): Promise<void> {
  const { tx, db } = cursor;
  const org = await orgNamed(db, entry.login, "login");
  const teams = await cursor.each("teams", entry.teams, async (values, inTeam) => {
    const { name, description, privacy, parent, members, maintainers, repositories } = values;
    const muted = flag(values.notification_setting === "notifications_disabled");
    const created = await createTeam(tx, org.id, { name, description, privacy, muted });
    await inTeam.each("members", members, async (login) =>
      setTeamMember(tx, created, await memberId(db, org, login), "member"),
    );
    await inTeam.each("maintainers", maintainers, async (login) =>
      setTeamMember(tx, created, await memberId(db, org, login), "maintainer"),
    );
    await inTeam.entries("repositories", repositories, async (name, role) =>
      setTeamRepo(tx, created, (await repoOf(db, org, name)).id, repoRoleByAnyName[role]),
    );
    return { ...created, parent };
  });
  // Only now, so that a parent may be listed after its child.
  const bySlug = new Map(teams.map((team) => [team.slug, team]));
  await cursor.each("teams", teams, async (team) => {
    if (team.parent === undefined) return;
    const parent = bySlug.get(slugOf(team.parent, "parent"));
    if (!parent) throw missing("parent", `team "${team.parent}" in ${org.login}`);
    await moveTeam(tx, team, parent, "parent");
  });
}
