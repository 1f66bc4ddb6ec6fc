// Branch protection and rulesets, and the check of a push against them.
// `checkRules` turns both into one list of rules, evaluates each, and gives the outcome as a rule suite.
// A refused push is recorded too. Users' globs and regular expressions run within a `MatchBudget` for each request.
// The refs module calls the check, and serves the operations on branch protection.

export { type Rule, rulesOfProtection } from "./applied-rules.ts";
export { assertUsablePattern, isGlob, ruleMatcher } from "./branch-patterns.ts";
export { type ActorRoles, bypassModeOf, rolesAcross, rolesOf } from "./bypass.ts";
export { type CommitCheck, currentChecks, currentChecksAcross } from "./commit-checks.ts";
export { rulesetsCovering } from "./conditions.ts";
export { rulesetTest } from "./covered-refs.ts";
export { isDismisser, mayDismissReviews } from "./dismissal.ts";
export { checkRules, RulesBroken, type Violation } from "./enforce.ts";
export { forecastMerge } from "./forecast.ts";

export { compileGlob, Globs, type SplitPath, splitPath } from "./globs.ts";
export { MatchBudget } from "./match-budget.ts";
export { lastPushUnapproved, methodRefusal, type ReviewDecision, reviewDecision } from "./merge-rules.ts";
export { rulesModule } from "./module.ts";
export { Patterns } from "./patterns.ts";
export {
  type ActorList,
  findProtection,
  findProtectionRule,
  insertProtection,
  type Protection,
  type ProtectionRule,
  type ProtectionSwitch,
  protectionRulesOf,
  protectionRulesWhere,
  protectionSwitches,
  type RequiredChecks,
  type RequiredReviews,
  removeProtection,
  updateProtection,
} from "./protection.ts";
export type { CodeOwnerGroup, PullFacts, Reviews } from "./pull-facts.ts";
export { losesCommits, type Pusher, pusherOf, sidesOf } from "./push.ts";
export { assertStaysInRulesets } from "./renaming.ts";
export { type RequiredCheck, type UnmetCheck, unmetAmong, unmetChecks } from "./required-checks.ts";
export { type RequiredWorkflow, requiredRunsOf, requirementKey, workflowsRequiredOn } from "./required-workflows.ts";
export { type ReviewRule, reviewRulesFor } from "./review-rules.ts";
export { createRuleset, importRuleset, newDefinition } from "./rulesets/edit.ts";
export { presentRuleset } from "./rulesets/presenters.ts";
export { rulesetsShownOn, type ShownRuleset } from "./rulesets/shown.ts";
export {
  enabledRulesets,
  orgSource,
  ownRulesets,
  type Ruleset,
  type RulesetDefinition,
  type RulesetSource,
  repoSource,
} from "./rulesets.ts";
export { assertMayChangeWorkflows, mayChangeWorkflows, prepareWorkflowCheck } from "./workflow-scope.ts";
