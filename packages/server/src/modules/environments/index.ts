// A repository's deployment environments and their protection rules: wait timers, required reviewers, branch
// and tag policies, and the custom rules of apps. The actions module applies those rules to jobs.
// It also defines `Holder`: the organization, repository or environment that a secret, variable, hook or policy belongs
// to.

export { addBranchPolicy, whyRefMayNotDeploy } from "./branch-policies.ts";
export { customRulesOf } from "./custom-rules.ts";
export { assertEnvironmentName, ensureEnvironment, environmentNameRule, isEnvironmentName } from "./environments.ts";
export {
  environmentHolder,
  type Holder,
  type HolderColumns,
  holderKey,
  type OrgOrRepo,
  orgHolder,
  repoHolder,
} from "./holders.ts";
export { environmentsModule } from "./module.ts";
export { presentEnvironmentSummary, presentReviewer } from "./presenters.ts";
export { findEnvironment } from "./queries.ts";
export { requiresReview, reviewersOf } from "./reviewers.ts";
export type { Environment } from "./tables.ts";
