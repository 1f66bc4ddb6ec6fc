import type { Schemas } from "@forgeline/contract";
import { nodeId } from "../../kernel/http/node-id.ts";
import { accountPath } from "../../kernel/http/page-paths.ts";
import { urlOf, type View } from "../../kernel/http/view.ts";
import { userFields } from "../accounts/index.ts";
import { presentTeam } from "../orgs/index.ts";
import { fullName, type Repo } from "../repos/index.ts";
import type { RuleApp } from "./custom-rules.ts";
import type { Reviewer } from "./reviewers.ts";
import type { BranchPolicy, CustomRule, Environment } from "./tables.ts";

type Rule = Schemas["Environment"]["protection_rules"][number];

const ruleTypes: Rule["type"][] = ["wait_timer", "required_reviewers", "branch_policy"];

/** An environment has at most one rule of each type, so the two give an id that is stable and unique. */
function identifyRule<Type extends Rule["type"]>(
  environment: Environment,
  type: Type,
): { id: number; node_id: string; type: Type } {
  const id = (environment.id - 1) * ruleTypes.length + ruleTypes.indexOf(type) + 1;
  return { id, node_id: nodeId("GA", environment.repo_id, id), type };
}

function presentRules(environment: Environment, reviewers: Reviewer[], repo: Repo, view: View): Rule[] {
  const { wait_timer, requires_review, prevent_self_review, branch_policy } = environment;
  const rules: Rule[] = [];
  if (wait_timer > 0) rules.push({ ...identifyRule(environment, "wait_timer"), wait_timer });
  if (reviewers.length > 0 || requires_review || prevent_self_review) {
    rules.push({
      ...identifyRule(environment, "required_reviewers"),
      prevent_self_review: prevent_self_review === 1,
      reviewers: reviewers.flatMap((reviewer) => presentReviewer(reviewer, repo, view)),
    });
  }
  if (branch_policy) rules.push(identifyRule(environment, "branch_policy"));
  return rules;
}

/** `reviewers` may hold those of other environments too. */
export function presentEnvironment(
  environment: Environment,
  reviewers: Reviewer[],
  repo: Repo,
  view: View,
): Schemas["Environment"] {
  const { id, branch_policy } = environment;
  const ownReviewers = reviewers.filter(({ environment_id }) => environment_id === id);
  return {
    ...presentEnvironmentSummary(environment, repo, view),
    can_admins_bypass: environment.can_admins_bypass === 1,
    protection_rules: presentRules(environment, ownReviewers, repo, view),
    deployment_branch_policy: branch_policy && {
      protected_branches: branch_policy === "protected",
      custom_branch_policies: branch_policy === "custom",
    },
    created_at: environment.created_at,
    updated_at: environment.updated_at,
  };
}

export function presentEnvironmentSummary(
  { id, name }: Environment,
  repo: Repo,
  view: View,
): Schemas["RunEnvironment"] {
  return {
    id,
    node_id: nodeId("EN", repo.id, id),
    name,
    url: urlOf(view, "getEnvironment", { owner: repo.owner_login, repo: repo.name, environment_name: name }),
    html_url: `${view.web}${accountPath(fullName(repo))}/deployments/activity_log?environments_filter=${encodeURIComponent(name)}`,
  };
}

/** Empty for a team that the caller may not see. */
export function presentReviewer({ user, team }: Reviewer, repo: Repo, view: View): Schemas["EnvironmentReviewer"][] {
  if (user) return [{ type: "User", reviewer: userFields(user, view) }];
  return team ? [{ type: "Team", reviewer: presentTeam(team, repo.owner_login, view) }] : [];
}

export function presentPolicy({ id, name, type }: BranchPolicy, repo: Repo): Schemas["BranchPolicy"] {
  return { id, node_id: nodeId("GBP", repo.id, id), name, type };
}

export function presentRuleApp({ id, slug }: RuleApp, view: View): Schemas["CustomRuleApp"] {
  return { id, node_id: nodeId("A", id), slug, integration_url: urlOf(view, "getAppBySlug", { app_slug: slug }) };
}

export function presentCustomRule({ id, app_id, app_slug }: CustomRule, repo: Repo, view: View): Schemas["CustomRule"] {
  const app = presentRuleApp({ id: app_id, slug: app_slug }, view);
  return { id, node_id: nodeId("DPR", repo.id, id), enabled: true, app };
}
