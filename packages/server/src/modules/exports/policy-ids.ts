import type { Schemas } from "@forgeline/contract";
import type { ActorList, Protection, RulesetDefinition } from "../rules/index.ts";
import type { IdKind, Translate } from "./id-names.ts";
import type { OrgPolicies, RepoPolicies } from "./policy-format.ts";

// Every id in a policy passes through here. A policy never gets looser: if this server lacks a team, an app or a
// repository, an exemption for it is dropped, and a requirement for it stays and cannot be met.

/** Ids count up from 1, so nothing has this one. */
const unusedId = 2 ** 31 - 1;

const kept = (translate: Translate, kind: IdKind, ids: number[] = []): number[] =>
  ids.flatMap((id) => translate(kind, id) ?? []);

const required = (translate: Translate, kind: IdKind, id: number): number => translate(kind, id) ?? unusedId;

function inProtection(
  { statuses, reviews, pushers, force_pushers, ...switches }: Protection,
  to: Translate,
): Protection {
  const inList = (list?: ActorList): ActorList | undefined =>
    list && {
      users: kept(to, "user", list.users),
      teams: kept(to, "team", list.teams),
      bots: kept(to, "bot", list.bots),
    };
  return {
    ...switches,
    statuses: statuses && {
      ...statuses,
      checks: statuses.checks.map(({ context, app_id }) => ({
        context,
        app_id: app_id && required(to, "app", app_id),
      })),
    },
    reviews: reviews && { ...reviews, dismissers: inList(reviews.dismissers), bypassers: inList(reviews.bypassers) },
    pushers: inList(pushers),
    force_pushers: inList(force_pushers),
  };
}

function inRuleset(original: RulesetDefinition, to: Translate): RulesetDefinition {
  const ruleset = structuredClone(original);
  ruleset.bypass_actors = ruleset.bypass_actors.flatMap((actor) => {
    if (actor.actor_type !== "Team" && actor.actor_type !== "Integration") return actor;
    const actor_id = to(actor.actor_type === "Team" ? "team" : "app", actor.actor_id ?? 0);
    return actor_id ? { ...actor, actor_id } : [];
  });
  const chosen = ruleset.conditions?.repository_id;
  if (chosen) chosen.repository_ids = kept(to, "repository", chosen.repository_ids);
  for (const rule of ruleset.rules) {
    if (rule.type === "pull_request") {
      for (const { reviewer } of rule.parameters?.required_reviewers ?? [])
        reviewer.id = required(to, "team", reviewer.id);
    } else if (rule.type === "workflows") {
      for (const file of rule.parameters.workflows) file.repository_id = required(to, "repository", file.repository_id);
    } else if (rule.type === "required_status_checks") {
      for (const check of rule.parameters.required_status_checks)
        check.integration_id &&= required(to, "app", check.integration_id);
    }
  }
  return ruleset;
}

type Configuration = Schemas["NewSecurityConfiguration"];

function inConfiguration(configuration: Configuration, to: Translate): Configuration {
  const reviewers = (configuration.secret_scanning_delegated_bypass_options?.reviewers ?? []).flatMap((reviewer) => {
    const reviewer_id = reviewer.reviewer_type === "TEAM" ? to("team", reviewer.reviewer_id) : reviewer.reviewer_id;
    return reviewer_id ? { ...reviewer, reviewer_id } : [];
  });
  return { ...configuration, secret_scanning_delegated_bypass_options: { reviewers } };
}

export const translateRepoPolicies = (policies: RepoPolicies, to: Translate): RepoPolicies => ({
  ...policies,
  protections: policies.protections.map(({ branch, protection }) => ({
    branch,
    protection: inProtection(protection, to),
  })),
  rulesets: policies.rulesets.map((ruleset) => inRuleset(ruleset, to)),
});

export const translateOrgPolicies = (policies: OrgPolicies, to: Translate): OrgPolicies => ({
  ...policies,
  selections: Object.fromEntries(
    Object.entries(policies.selections).map(([name, ids]) => [name, kept(to, "repository", ids)]),
  ),
  roles: policies.roles.map(({ name, users, teams }) => ({
    name,
    users: kept(to, "user", users),
    teams: kept(to, "team", teams),
  })),
  rulesets: policies.rulesets.map((ruleset) => inRuleset(ruleset, to)),
  security_configurations: policies.security_configurations.map((entry) => ({
    ...entry,
    configuration: inConfiguration(entry.configuration, to),
  })),
  runner_groups: policies.runner_groups.map((entry) => ({
    ...entry,
    repositories: kept(to, "repository", entry.repositories),
  })),
  budgets: policies.budgets.flatMap((entry) =>
    entry.repository === null
      ? entry
      : kept(to, "repository", [entry.repository]).map((repository) => ({ ...entry, repository })),
  ),
});
