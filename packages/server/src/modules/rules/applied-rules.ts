import type { Schemas } from "@forgeline/contract";
import { repoRole } from "../access/index.ts";
import { type ActorRoles, bypassOf, isListed } from "./bypass.ts";
import type { CoveringRuleset } from "./conditions.ts";
import type { Protection } from "./protection.ts";
import type { RefChoice } from "./push-memo.ts";

/** A ruleset's rule, or one of the two that only protection has. */
export type Rule =
  | Schemas["RulesetRule"]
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

export function rulesOfRuleset(
  { id, org_id, definition, governs }: CoveringRuleset,
  pusher: ActorRoles,
): AppliedRule[] {
  const bypass = bypassOf(pusher, definition.bypass_actors);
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

export function rulesOfProtection(protection: Protection, pusher: ActorRoles): AppliedRule[] {
  const { statuses, reviews, pushers } = protection;
  const isExemptAdmin = pusher.role === repoRole.admin && !protection.enforce_admins;
  const applied: AppliedRule[] = [];
  const apply = (rule: Rule, mayBypass = isExemptAdmin): void => {
    applied.push({
      rule,
      source: { type: "protected_branch", id: null, name: null },
      enforcement: "active",
      mayBypass,
      refs: { key: "none", includes: () => false },
    });
  };

  // These two apply to administrators whatever `enforce_admins` says.
  if (!protection.allow_deletions) apply({ type: "deletion" }, false);
  if (!protection.allow_force_pushes) apply({ type: "non_fast_forward" }, false);
  if (protection.lock_branch) apply({ type: "lock_branch", allowsSync: !!protection.allow_fork_syncing });
  if (pushers && !isListed(pusher, pushers)) apply({ type: "authorization", onCreation: !!protection.block_creations });
  if (protection.required_linear_history) apply({ type: "required_linear_history" });
  if (protection.required_signatures) apply({ type: "required_signatures" });
  if (reviews)
    apply({ type: "pull_request" }, isExemptAdmin || (!!reviews.bypassers && isListed(pusher, reviews.bypassers)));
  if (statuses) {
    const checks = statuses.checks.map(({ context, app_id }) => ({ context, integration_id: app_id ?? undefined }));
    const parameters = { required_status_checks: checks, strict_required_status_checks_policy: statuses.strict };
    apply({ type: "required_status_checks", parameters });
  }
  return applied;
}
