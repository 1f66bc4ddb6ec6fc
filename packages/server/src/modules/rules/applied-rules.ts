import type { Schemas } from "@forgeline/contract";
import { repoRole } from "../access/index.ts";
import { type ActorRoles, bypassModeOf, bypassOf, isListed } from "./bypass.ts";
import type { CoveringRuleset } from "./conditions.ts";
import type { Protection } from "./protection.ts";
import type { RefChoice } from "./push-memo.ts";
import { reviewRuleOf } from "./review-rules.ts";

/** A ruleset's rule, or one of those that only protection has. */
export type Rule =
  | Schemas["RulesetRule"]
  | { type: "required_review_thread_resolution" }
  | { type: "lock_branch"; allowsSync: boolean }
  | { type: "authorization"; onCreation: boolean };

/** One rule as it applies to one pusher. Branch protection and rulesets are both turned into these. */
export interface AppliedRule {
  rule: Rule;
  source: Schemas["RuleEvaluation"]["rule_source"];
  enforcement: "active" | "evaluate";
  mayBypass: boolean;
  /** Those that it governs. */
  refs: RefChoice;
  /** The organization whose ruleset has the rule. */
  orgId?: number;
}

/** How the ref is changed, as far as that decides which rules apply and who bypasses them. */
interface Occasion {
  merge?: object;
  withoutBypass?: boolean;
}

export function rulesOfRuleset(
  { id, org_id, definition, governs }: CoveringRuleset,
  pusher: ActorRoles,
  { merge, withoutBypass }: Occasion = {},
): AppliedRule[] {
  const bypass = (merge ? bypassModeOf : bypassOf)(pusher, withoutBypass ? [] : definition.bypass_actors);
  if (bypass === "exempt" || definition.enforcement === "disabled") return [];
  const { name, enforcement, rules, target, conditions } = definition;
  const refs = { key: JSON.stringify([target, conditions?.ref_name]), includes: governs };
  return rules.map((rule) => ({
    rule,
    source: { type: "ruleset", id, name },
    enforcement,
    mayBypass: !!bypass,
    refs,
    orgId: org_id ?? undefined,
  }));
}

const noRefs: RefChoice = { key: "none", includes: () => false };

/** `refs` are the other branches that the protection governs. */
export function rulesOfProtection(
  protection: Protection,
  pusher: ActorRoles,
  { merge, withoutBypass }: Occasion = {},
  refs: RefChoice = noRefs,
): AppliedRule[] {
  const { statuses, reviews, pushers, force_pushers, deployments } = protection;
  const isExemptAdmin = pusher.role === repoRole.admin && !protection.enforce_admins;
  const applied: AppliedRule[] = [];
  const apply = (rule: Rule, mayBypass = isExemptAdmin): void => {
    applied.push({
      rule,
      source: { type: "protected_branch", id: null, name: null },
      enforcement: "active",
      // An administrator who may push is no less allowed to than those who are listed.
      mayBypass: mayBypass && (!withoutBypass || rule.type === "authorization"),
      refs,
    });
  };

  // These two apply to administrators whatever `enforce_admins` says.
  if (!protection.allow_deletions) apply({ type: "deletion" }, false);
  if (!protection.allow_force_pushes)
    apply({ type: "non_fast_forward" }, !!force_pushers && isListed(pusher, force_pushers));
  if (protection.lock_branch) apply({ type: "lock_branch", allowsSync: !!protection.allow_fork_syncing });
  if (pushers && !isListed(pusher, pushers)) apply({ type: "authorization", onCreation: !!protection.block_creations });
  if (protection.required_linear_history) apply({ type: "required_linear_history" });
  if (protection.required_signatures) apply({ type: "required_signatures" });
  if (reviews)
    apply(
      { type: "pull_request", parameters: reviewRuleOf(protection) },
      isExemptAdmin || (!!reviews.bypassers && isListed(pusher, reviews.bypassers)),
    );
  if (merge && protection.required_conversation_resolution) apply({ type: "required_review_thread_resolution" });
  if (statuses) {
    const checks = statuses.checks.map(({ context, app_id }) => ({ context, integration_id: app_id ?? undefined }));
    const parameters = { required_status_checks: checks, strict_required_status_checks_policy: statuses.strict };
    apply({ type: "required_status_checks", parameters });
  }
  if (deployments)
    apply({ type: "required_deployments", parameters: { required_deployment_environments: deployments } });
  return applied;
}
