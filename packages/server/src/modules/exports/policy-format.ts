import { routes, type Schemas } from "@forgeline/contract";
import * as z from "zod";
import { initialSettings, type SomeSettings } from "../actions/index.ts";
import { pickSettings } from "../orgs/index.ts";
import { type Feature, features, type NamedValues } from "../repos/index.ts";
import { newDefinition, protectionSwitches } from "../rules/index.ts";
import { accepts, bodyOf, text } from "./format-parts.ts";
import { idNamesSchema } from "./id-names.ts";

// The policies of an organization and of a repository. They are validated against the contract, like API input.

function isActionsPolicy(stored: SomeSettings): boolean {
  const all = { ...initialSettings, ...stored };
  const flat = [
    routes.setOrgActionsPolicy,
    routes.setRepoActionsPolicy,
    routes.setOrgAllowedActions,
    routes.setOrgTokenDefaults,
    routes.setOrgRunRetention,
    routes.setOrgForkApproval,
    routes.setOrgPrivateForkPolicy,
    routes.setOrgCacheRetentionLimit,
    routes.setOrgCacheStorageLimit,
    routes.setActionSharing,
  ];
  return (
    Object.keys(stored).every((name) => Object.hasOwn(initialSettings, name)) &&
    flat.every((route) => accepts(route, all)) &&
    accepts(routes.setSelfHostedPolicy, { enabled_repositories: all.self_hosted_repositories }) &&
    accepts(routes.setOrgSubjectTemplate, all.org_subject) &&
    accepts(routes.setRepoSubjectTemplate, all.repo_subject)
  );
}

const actions = z.custom<SomeSettings>(
  (value) => z.object({}).safeParse(value).success && isActionsPolicy(value as SomeSettings),
  "This is not an actions policy that the API takes.",
);

const ids = z.array(z.int());
const actors = z.object({ users: ids, teams: ids, bots: ids }).optional();
const switches = [...protectionSwitches, "enforce_admins", "required_signatures"] as const;

const protection = z.object({
  ...Object.fromEntries(switches.map((name) => [name, z.boolean().optional()])),
  statuses: z
    .object({ strict: z.boolean(), checks: z.array(z.object({ context: z.string(), app_id: z.int().nullable() })) })
    .optional(),
  reviews: z
    .object({
      dismiss_stale_reviews: z.boolean(),
      require_code_owner_reviews: z.boolean(),
      require_last_push_approval: z.boolean(),
      required_approving_review_count: z.int().min(0).max(6),
      dismissers: actors,
      bypassers: actors,
    })
    .optional(),
  pushers: actors,
  force_pushers: actors,
  deployments: z.array(z.string()).optional(),
});

const ruleset = bodyOf<Schemas["NewRuleset"]>(routes.createOrgRuleset, "a ruleset").transform(newDefinition);

const propertyValue = z.custom<NamedValues[number]>(
  (value) => accepts(routes.setRepoPropertyValues, { properties: [value] }),
  "This is not a property's value that the API takes.",
);

const property = z.custom<Schemas["NewCustomProperty"]>(
  (value) => accepts(routes.putCustomProperties, { properties: [value] }),
  "This is not a custom property that the API takes.",
);

export const repoPoliciesSchema = z.object({
  custom_properties: z.array(propertyValue).max(100).default([]),
  actions,
  /** Oldest first, as that decides among globs. `branch` is a name or a glob. */
  protections: z.array(z.object({ branch: z.string(), protection })),
  rulesets: z.array(ruleset).default([]),
  security_features: z.array(z.custom<Feature>((name) => features.includes(name as Feature), "No such feature.")),
  security_configuration: z.object({ name: z.string(), diverged: z.boolean() }).nullable(),
  disabled_workflows: z.array(z.object({ path: text, name: text })).default([]),
  names: idNamesSchema,
});

/** The tables of repositories that are selected for the organization itself, by their names in an archive. */
export const selectionTables = {
  actions: "actions_enabled_repos",
  self_hosted_runners: "self_hosted_runner_repos",
  immutable_releases: "immutable_release_repos",
  dependency_bot: "dependency_bot_repos",
} as const;

export const selectionNames = Object.keys(selectionTables) as (keyof typeof selectionTables)[];

export const orgPoliciesSchema = z.object({
  settings: bodyOf<object>(routes.updateOrg, "a set of settings").transform(pickSettings),
  actions,
  immutable_releases: z.enum(["all", "none", "selected"]).nullable(),
  dependency_bot_level: z.enum(["public", "internal"]).nullable(),
  selections: z.partialRecord(z.enum(selectionNames), ids),
  interaction_limit: z
    .object({
      admits: z.enum(["existing_users", "contributors_only", "collaborators_only"]),
      expires_at: z.iso.datetime({ precision: 0 }),
    })
    .nullable(),
  roles: z.array(z.object({ name: z.string(), users: ids, teams: ids })),
  custom_properties: z.array(property).default([]),
  rulesets: z.array(ruleset),
  security_configurations: z.array(
    z.object({
      configuration: bodyOf<Schemas["NewSecurityConfiguration"]>(routes.createSecurityConfiguration, "a configuration"),
      default_for: z.array(z.enum(["public", "private"])),
    }),
  ),
  secret_patterns: z
    .array(
      z.object({
        kind: z.enum(["provider", "custom"]),
        token_type: text.min(1).max(255),
        setting: z.enum(["not-set", "disabled", "enabled"]),
        custom_version: text.nullable(),
      }),
    )
    .default([]),
  runner_groups: z
    .array(
      z.object({
        group: bodyOf<Schemas["RunnerGroupChanges"] & { name: string }>(routes.createRunnerGroup, "a runner group"),
        is_default: z.boolean(),
        repositories: ids,
      }),
    )
    .default([]),
  budgets: z
    .array(
      z.object({
        budget: bodyOf<Schemas["NewBudget"]>(routes.createBudget, "a budget"),
        repository: z.int().nullable(),
      }),
    )
    .default([]),
  names: idNamesSchema,
});

export type RepoPolicies = z.infer<typeof repoPoliciesSchema>;
export type OrgPolicies = z.infer<typeof orgPoliciesSchema>;
