import { flag, nameKey, stamps } from "../../kernel/db.ts";
import { found, Invalid } from "../../kernel/errors.ts";
import { UserError } from "../../platform/user-error.ts";
import { fullVisibility } from "../access/index.ts";
import { findAccount } from "../accounts/index.ts";
import { ensureDefaultGroup, storeSettings } from "../actions/index.ts";
import { saveBudget } from "../billing/index.ts";
import { assignOrgRole, changeOrgSettings, findOrg, findOrgRole, organizationRoles } from "../orgs/index.ts";
import {
  featureBits,
  findConfiguration,
  type NamedValues,
  type RepoRow,
  replaceSelection,
  repoById,
  saveProperties,
  selectConfigurations,
  setInitialValues,
  switched,
  switchesOf,
} from "../repos/index.ts";
import { importRuleset, insertProtection, orgSource, repoSource } from "../rules/index.ts";
import { createConfiguration, startSecretScans } from "../security/index.ts";
import { type IdNames, missingNames, type Translate, translatorOf } from "./id-names.ts";
import type { ImportContext } from "./import-metadata.ts";
import { type OrgPolicies, type RepoPolicies, selectionNames, selectionTables } from "./policy-format.ts";
import { translateOrgPolicies, translateRepoPolicies } from "./policy-ids.ts";

async function translator(
  { db, report }: ImportContext,
  ownerId: number,
  repo: RepoRow | null,
  names: IdNames,
): Promise<Translate> {
  const translate = await translatorOf(db, ownerId, names);
  report.add(repo, "What policies name, and this server lacks", missingNames(names, translate));
  return translate;
}

async function importRunnerGroups(
  { tx, db }: ImportContext,
  org_id: number,
  groups: OrgPolicies["runner_groups"],
): Promise<void> {
  for (const { group, is_default, repositories } of groups) {
    const settings = {
      visibility: group.visibility ?? "selected",
      allows_public_repositories: flag(group.allows_public_repositories),
      restricted_to_workflows: flag(group.restricted_to_workflows),
      selected_workflows: JSON.stringify(group.selected_workflows ?? []),
      network_configuration_id: group.network_configuration_id,
    };
    const write = is_default
      ? db
          .updateTable("runner_groups")
          .set(settings)
          .where("id", "=", (await ensureDefaultGroup(db, org_id)).id)
          .returning("id")
      : db
          .insertInto("runner_groups")
          .values({ ...settings, org_id, name: group.name, name_key: nameKey(group.name) })
          .onConflict((conflict) => conflict.doNothing())
          .returning("id");
    const row = await write.executeTakeFirst();
    if (!row) throw new UserError(`The runner group "${group.name}" appears twice.`);
    await replaceSelection(
      tx,
      fullVisibility,
      { table: "runner_group_repos", id: row.id, orgId: org_id },
      repositories,
    );
  }
}

async function importBudgets(
  { tx, db, people }: ImportContext,
  orgId: number,
  budgets: OrgPolicies["budgets"],
): Promise<void> {
  const org = found(await findAccount(db, orgId));
  for (const { budget, repository } of budgets) {
    for (const login of budget.budget_alerting?.alert_recipients ?? []) await people.user(login);
    const repo = await db
      .selectFrom("repos")
      .select("name")
      .where("id", "=", repository ?? 0)
      .executeTakeFirst();
    const budget_scope = repo ? "repository" : "organization";
    await saveBudget(tx, fullVisibility, org, { ...budget, budget_scope, budget_entity_name: repo?.name });
  }
}

async function importRoles({ tx, db }: ImportContext, org_id: number, roles: OrgPolicies["roles"]): Promise<void> {
  for (const { name, users, teams } of roles) {
    const role = organizationRoles.find((known) => known.name === name);
    if (!role) throw new UserError(`There is no organization role "${name}".`);
    for (const team_id of teams) await assignOrgRole(tx, { org_id, team_id }, role);
    for (const user_id of users) {
      if (await findOrgRole(db, org_id, user_id)) await assignOrgRole(tx, { org_id, user_id }, role);
    }
  }
}

/** For an organization that the import has created, once its teams and repositories are there. */
export async function importOrgPolicies(context: ImportContext, org_id: number, archived: OrgPolicies): Promise<void> {
  const { db } = context;
  const policies = translateOrgPolicies(archived, await translator(context, org_id, null, archived.names));
  const { immutable_releases: reach, dependency_bot_level: level, interaction_limit: limit } = policies;
  await changeOrgSettings(context.tx, org_id, policies.settings);
  await storeSettings(context.tx, { column: "org_id", id: org_id }, policies.actions);
  if (reach) await db.insertInto("immutable_release_policies").values({ org_id, reach }).execute();
  if (level) await db.insertInto("dependency_bot_levels").values({ org_id, level }).execute();
  if (limit)
    await db
      .insertInto("interaction_limits")
      .values({ org_id, ...limit })
      .execute();
  for (const name of selectionNames) {
    const selection = { table: selectionTables[name], id: org_id, orgId: org_id };
    await replaceSelection(context.tx, fullVisibility, selection, policies.selections[name] ?? []);
  }
  await importRoles(context, org_id, policies.roles);
  await importRunnerGroups(context, org_id, policies.runner_groups);
  await importBudgets(context, org_id, policies.budgets);
  for (const pattern of policies.secret_patterns) {
    await db
      .insertInto("secret_pattern_settings")
      .values({ ...pattern, org_id, revision: 1 })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
  await saveProperties(context.tx, org_id, policies.custom_properties);
  const source = orgSource(found(await findAccount(context.db, org_id)));
  for (const ruleset of policies.rulesets) await importRuleset(context.tx, source, ruleset);
  const org = found(await findOrg(db, fullVisibility, org_id));
  for (const { configuration, default_for } of policies.security_configurations) {
    const { id } = await createConfiguration(context.tx, fullVisibility, org, configuration);
    for (const visibility of default_for) {
      await db
        .insertInto("security_defaults")
        .values({ org_id, private: flag(visibility === "private"), configuration_id: id })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    }
  }
}

/** The default configuration of an organization that was here already overrides the archive, as it does for any new repository. */
async function importSecurity(context: ImportContext, repo: RepoRow, policies: RepoPolicies): Promise<void> {
  const { db, tx, report } = context;
  const { security_features, security_configuration: archived } = policies;
  const imposed = await findConfiguration(db, repo.owner_id, repo.security_configuration_id ?? 0);
  const named = selectConfigurations(db, repo.owner_id).where("name_key", "=", nameKey(archived?.name ?? ""));
  const configuration = imposed ?? (await named.executeTakeFirst());
  if (archived && configuration?.name_key !== nameKey(archived.name)) {
    report.add(repo, "The security configuration that it followed", [archived.name]);
  }
  const diverged = !imposed && configuration && archived?.diverged;
  const bits = security_features.reduce((sum, feature) => sum | featureBits[feature], 0);
  const changed = await db
    .updateTable("repos")
    .set({
      security_features: configuration && !diverged ? switched(bits, switchesOf(configuration)) : bits,
      security_configuration_id: configuration?.id ?? null,
      security_diverged: flag(diverged),
    })
    .where("id", "=", repo.id)
    .returning(["id", "security_features"])
    .execute();
  await startSecretScans(tx, changed);
}

/** An owner that was here already has its own properties, which may not take the archive's values. */
async function importPropertyValues({ db, report }: ImportContext, repo: RepoRow, values: NamedValues): Promise<void> {
  for (const value of values) {
    try {
      await setInitialValues(db, repo, [value]);
    } catch (error) {
      if (!(error instanceof Invalid)) throw error;
      report.add(repo, "Values of custom properties", [value.property_name]);
    }
  }
}

export async function importRepoPolicies(context: ImportContext, repo: RepoRow, archived: RepoPolicies): Promise<void> {
  const { db, now } = context;
  const policies = translateRepoPolicies(archived, await translator(context, repo.owner_id, repo, archived.names));
  await storeSettings(context.tx, { column: "repo_id", id: repo.id }, policies.actions);
  for (const { branch, protection } of policies.protections)
    await insertProtection(db, repo.id, branch, protection, now);
  const source = repoSource(await repoById(db, repo.id));
  for (const ruleset of policies.rulesets) await importRuleset(context.tx, source, ruleset);
  await importSecurity(context, repo, policies);
  await importPropertyValues(context, repo, policies.custom_properties);
  for (const workflow of policies.disabled_workflows) {
    await db
      .insertInto("workflows")
      .values({ ...workflow, repo_id: repo.id, disabled: 1, ...stamps(now) })
      .onConflict((conflict) => conflict.columns(["repo_id", "path"]).doUpdateSet({ disabled: 1 }))
      .execute();
  }
}
