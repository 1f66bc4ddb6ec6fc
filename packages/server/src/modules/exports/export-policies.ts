import { isDeepStrictEqual } from "node:util";
import type { Db } from "../../kernel/db.ts";
import {
  groupsOf,
  initialSettings,
  orgPolicyLevel,
  type PolicyHolder,
  parseSettings,
  type SettingName,
  type SomeSettings,
} from "../actions/index.ts";
import { recipientReader } from "../billing/index.ts";
import { organizationRoles, orgSettings } from "../orgs/index.ts";
import {
  definitionOf,
  featureBits,
  features,
  findConfiguration,
  ownPropertyValuesOf,
  propertiesOf,
  type RepoRow,
  selectConfigurations,
  settingsOf,
} from "../repos/index.ts";
import { ownRulesets, protectionRulesOf } from "../rules/index.ts";
import { namesOf } from "./id-names.ts";
import { type OrgPolicies, type RepoPolicies, selectionNames, selectionTables } from "./policy-format.ts";
import { translateOrgPolicies, translateRepoPolicies } from "./policy-ids.ts";

async function actionsPolicy(db: Db, { column, id }: PolicyHolder): Promise<SomeSettings> {
  const row = await db.selectFrom("actions_policies").select("settings").where(column, "=", id).executeTakeFirst();
  return parseSettings(row?.settings);
}

/** The enterprise is not exported, so its restrictions are written into the organization's own policy. */
async function orgActionsPolicy(db: Db, id: number): Promise<SomeSettings> {
  const own = await actionsPolicy(db, { column: "org_id", id });
  const alone = { ...initialSettings, ...own };
  const { settings } = await orgPolicyLevel(db, { id });
  const imposed = Object.entries(settings).filter(
    ([name, value]) => !isDeepStrictEqual(value, alone[name as SettingName]),
  );
  return { ...own, ...Object.fromEntries(imposed) };
}

export async function repoPolicies(db: Db, repo: RepoRow): Promise<RepoPolicies> {
  const followed = await findConfiguration(db, repo.owner_id, repo.security_configuration_id ?? 0);
  const policies: RepoPolicies = {
    custom_properties: await ownPropertyValuesOf(db, repo.id),
    actions: await actionsPolicy(db, { column: "repo_id", id: repo.id }),
    protections: (await protectionRulesOf(db, repo.id)).map(({ pattern, protection }) => ({
      branch: pattern,
      protection,
    })),
    rulesets: (await ownRulesets(db, { type: "Repository", id: repo.id })).map(({ definition }) => definition),
    security_features: features.filter((feature) => repo.security_features & featureBits[feature]),
    security_configuration: followed ? { name: followed.name, diverged: repo.security_diverged === 1 } : null,
    disabled_workflows: await db
      .selectFrom("workflows")
      .select(["path", "name"])
      .where("repo_id", "=", repo.id)
      .where("disabled", "=", 1)
      .orderBy("path")
      .execute(),
    names: {},
  };
  return { ...policies, names: await namesOf(db, repo.owner_id, (to) => translateRepoPolicies(policies, to)) };
}

async function roles(db: Db, orgId: number): Promise<OrgPolicies["roles"]> {
  const users = await db
    .selectFrom("org_role_users")
    .selectAll()
    .where("org_id", "=", orgId)
    .orderBy("user_id")
    .execute();
  const teams = await db
    .selectFrom("org_role_teams")
    .selectAll()
    .where("org_id", "=", orgId)
    .orderBy("team_id")
    .execute();
  return organizationRoles.map(({ id, name }) => ({
    name,
    users: users.flatMap(({ role_id, user_id }) => (role_id === id ? user_id : [])),
    teams: teams.flatMap(({ role_id, team_id }) => (role_id === id ? team_id : [])),
  }));
}

async function securityConfigurations(db: Db, orgId: number): Promise<OrgPolicies["security_configurations"]> {
  const defaults = await db
    .selectFrom("security_defaults")
    .selectAll()
    .where("org_id", "=", orgId)
    .orderBy("private")
    .execute();
  return (await selectConfigurations(db, orgId).orderBy("id").execute()).map((row) => ({
    configuration: { name: row.name, description: row.description, ...settingsOf(row) },
    default_for: defaults
      .filter(({ configuration_id }) => configuration_id === row.id)
      .map((chosen) => (chosen.private ? "private" : "public")),
  }));
}

async function runnerGroups(db: Db, orgId: number): Promise<OrgPolicies["runner_groups"]> {
  const records: OrgPolicies["runner_groups"] = [];
  for (const row of await groupsOf(db, orgId).orderBy("id").execute()) {
    const selected = db.selectFrom("runner_group_repos").select("repo_id").where("selection_id", "=", row.id);
    records.push({
      group: {
        name: row.name,
        visibility: row.visibility,
        allows_public_repositories: row.allows_public_repositories === 1,
        restricted_to_workflows: row.restricted_to_workflows === 1,
        selected_workflows: JSON.parse(row.selected_workflows),
        network_configuration_id: row.network_configuration_id,
      },
      is_default: row.is_default === 1,
      repositories: (await selected.orderBy("repo_id").execute()).map(({ repo_id }) => repo_id),
    });
  }
  return records;
}

async function budgets(db: Db, orgId: number): Promise<OrgPolicies["budgets"]> {
  const rows = await db.selectFrom("budgets").selectAll().where("owner_id", "=", orgId).orderBy("id").execute();
  const recipientsIn = await recipientReader(db, rows);
  return rows.map((row) => ({
    budget: {
      budget_type: row.type,
      budget_product_sku: row.subject,
      budget_amount: row.dollars,
      prevent_further_usage: row.prevents_usage === 1,
      budget_alerting: { will_alert: row.will_alert === 1, alert_recipients: recipientsIn(row.recipients) },
    },
    repository: row.repo_id,
  }));
}

export async function orgPolicies(db: Db, orgId: number): Promise<OrgPolicies> {
  // An archive holds no email address.
  const { billing_email: _, ...settings } = await orgSettings(db, orgId);
  const selections: OrgPolicies["selections"] = {};
  for (const name of selectionNames) {
    const selected = db.selectFrom(selectionTables[name]).select("repo_id").where("selection_id", "=", orgId);
    selections[name] = (await selected.orderBy("repo_id").execute()).map(({ repo_id }) => repo_id);
  }
  const { reach, level, admits, expires_at } = await db
    .selectFrom("organizations")
    .leftJoin("immutable_release_policies as releases", "releases.org_id", "organizations.id")
    .leftJoin("dependency_bot_levels as levels", "levels.org_id", "organizations.id")
    .leftJoin("interaction_limits as limits", "limits.org_id", "organizations.id")
    .select(["reach", "level", "admits", "expires_at"])
    .where("organizations.id", "=", orgId)
    .executeTakeFirstOrThrow();
  const policies: OrgPolicies = {
    settings,
    actions: await orgActionsPolicy(db, orgId),
    immutable_releases: reach,
    dependency_bot_level: level,
    selections,
    interaction_limit: admits && expires_at ? { admits, expires_at } : null,
    roles: await roles(db, orgId),
    custom_properties: (await propertiesOf(db, orgId)).map(definitionOf),
    rulesets: (await ownRulesets(db, { type: "Organization", id: orgId })).map(({ definition }) => definition),
    security_configurations: await securityConfigurations(db, orgId),
    secret_patterns: await db
      .selectFrom("secret_pattern_settings")
      .select(["kind", "token_type", "setting", "custom_version"])
      .where("org_id", "=", orgId)
      .orderBy("id")
      .execute(),
    runner_groups: await runnerGroups(db, orgId),
    budgets: await budgets(db, orgId),
    names: {},
  };
  return { ...policies, names: await namesOf(db, orgId, (to) => translateOrgPolicies(policies, to)) };
}
