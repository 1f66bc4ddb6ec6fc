import type { Schemas } from "@forgeline/contract";
import { fullSight } from "../../domain/access/sight.ts";
import { storeSettings } from "../../domain/actions-policy/store.ts";
import { findConfiguration, selectConfigurations, switchesOf } from "../../domain/code-security/configurations.ts";
import { featureBits, switched } from "../../domain/code-security/features.ts";
import { type Db, flag, nameKey } from "../../domain/db.ts";
import { type OrganizationRole, organizationRoles } from "../../domain/organization-roles.ts";
import { changeOrgSettings } from "../../domain/organization-settings.ts";
import { findOrgRole } from "../../domain/organizations.ts";
import { saveProtection } from "../../domain/ref-rules/protection.ts";
import type { RulesetDefinition } from "../../domain/ref-rules/rulesets.ts";
import { replaceSelection } from "../../domain/repositories/selection.ts";
import type { RepoRow } from "../../domain/repositories/table.ts";
import { UserError } from "../../platform/user-error.ts";
import { translatorOf } from "./id-names.ts";
import { type OrgPolicies, type RepoPolicies, selectionNames, selectionTables } from "./policy-format.ts";
import { translateOrgPolicies, translateRepoPolicies } from "./policy-ids.ts";

type Assignee = { org_id: number } & ({ team_id: number } | { user_id: number });

/** These records are other features', so the caller supplies the ways to add them. */
export interface PolicyWriters {
  addRuleset(db: Db, orgId: number, ruleset: RulesetDefinition, now: string): Promise<unknown>;
  addConfiguration(
    db: Db,
    orgId: number,
    input: Schemas["NewSecurityConfiguration"],
    now: string,
  ): Promise<{ id: number }>;
  assignRole(db: Db, assignee: Assignee, role: OrganizationRole, now: string): Promise<void>;
}

interface Target {
  db: Db;
  writers: PolicyWriters;
  now: string;
}

async function importRoles({ db, writers, now }: Target, org_id: number, roles: OrgPolicies["roles"]): Promise<void> {
  for (const { name, users, teams } of roles) {
    const role = organizationRoles.find((known) => known.name === name);
    if (!role) throw new UserError(`There is no organization role "${name}".`);
    for (const team_id of teams) await writers.assignRole(db, { org_id, team_id }, role, now);
    for (const user_id of users) {
      if (await findOrgRole(db, org_id, user_id)) await writers.assignRole(db, { org_id, user_id }, role, now);
    }
  }
}

/** For an organization that the import has created, once its teams and repositories are there. */
export async function importOrgPolicies(target: Target, org_id: number, archived: OrgPolicies): Promise<void> {
  const { db, writers, now } = target;
  const policies = translateOrgPolicies(archived, await translatorOf(db, org_id, archived.names));
  const { immutable_releases: reach, dependency_bot_level: level, interaction_limit: limit } = policies;
  await changeOrgSettings(db, org_id, policies.settings);
  await storeSettings(db, { column: "org_id", id: org_id }, policies.actions);
  if (reach) await db.insertInto("immutable_release_policies").values({ org_id, reach }).execute();
  if (level) await db.insertInto("dependency_bot_levels").values({ org_id, level }).execute();
  if (limit)
    await db
      .insertInto("interaction_limits")
      .values({ org_id, ...limit })
      .execute();
  for (const name of selectionNames) {
    const selection = { table: selectionTables[name], id: org_id, orgId: org_id };
    await replaceSelection(db, fullSight, selection, policies.selections[name] ?? []);
  }
  await importRoles(target, org_id, policies.roles);
  for (const ruleset of policies.rulesets) await writers.addRuleset(db, org_id, ruleset, now);
  for (const { configuration, default_for } of policies.security_configurations) {
    const { id } = await writers.addConfiguration(db, org_id, configuration, now);
    for (const visibility of default_for) {
      await db
        .insertInto("security_defaults")
        .values({ org_id, private: flag(visibility === "private"), configuration_id: id })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    }
  }
}

/** The default configuration of an organization that was here already has the last word, as for any new repository. */
async function importSecurity(db: Db, repo: RepoRow, policies: RepoPolicies): Promise<void> {
  const { security_features, security_configuration: archived } = policies;
  const imposed = await findConfiguration(db, repo.owner_id, repo.security_configuration_id ?? 0);
  const named = selectConfigurations(db, repo.owner_id).where("name_key", "=", nameKey(archived?.name ?? ""));
  const configuration = imposed ?? (await named.executeTakeFirst());
  const diverged = !imposed && configuration && archived?.diverged;
  const bits = security_features.reduce((sum, feature) => sum | featureBits[feature], 0);
  await db
    .updateTable("repos")
    .set({
      security_features: configuration && !diverged ? switched(bits, switchesOf(configuration)) : bits,
      security_configuration_id: configuration?.id ?? null,
      security_diverged: flag(diverged),
    })
    .where("id", "=", repo.id)
    .execute();
}

export async function importRepoPolicies(db: Db, repo: RepoRow, archived: RepoPolicies): Promise<void> {
  const policies = translateRepoPolicies(archived, await translatorOf(db, repo.owner_id, archived.names));
  await storeSettings(db, { column: "repo_id", id: repo.id }, policies.actions);
  for (const { branch, protection } of policies.protections) await saveProtection(db, repo.id, branch, protection);
  await importSecurity(db, repo, policies);
}
