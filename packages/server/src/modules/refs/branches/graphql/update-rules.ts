import { found } from "../../../../kernel/errors.ts";
import { loader, type Resolvers } from "../../../../kernel/graphql/index.ts";
import type { InRepo } from "../../../repos/index.ts";
import {
  type ActorRoles,
  isDismisser,
  type ProtectionRule,
  type Rule,
  rolesAcross,
  rulesOfProtection,
} from "../../../rules/index.ts";
import { loadRuleOfRef } from "./rules.ts";

/** `binding` is what the caller cannot bypass. */
type UpdateRule = InRepo<ProtectionRule> & { roles: ActorRoles; binding: Rule["type"][] };

declare module "@forgeline/contract/graphql" {
  interface Sources {
    RefUpdateRule: UpdateRule;
  }
}

const loadRoles = loader(async ({ db, viewer }, repoIds: number[]) => {
  const roles = await rolesAcross(db, repoIds, viewer.actor?.id ?? 0);
  return repoIds.map((id) => roles.get(id));
});

const binds = ({ binding }: UpdateRule, type: Rule["type"]): boolean => binding.includes(type);

const reviewsOf = (rule: UpdateRule) => (binds(rule, "pull_request") ? rule.protection.reviews : undefined);

export const resolvers = {
  Ref: {
    async refUpdateRule(ref, _, context) {
      const rule = await loadRuleOfRef(context, ref);
      if (!rule) return undefined;
      const roles = found(await loadRoles(context, ref.repo.id));
      // Judged as a merge, as resolved conversations are asked only of one.
      const binding = rulesOfProtection(rule.protection, roles, { merge: {} }).filter(({ mayBypass }) => !mayBypass);
      return { ...rule, roles, binding: binding.map((applied) => applied.rule.type) };
    },
  },
  RefUpdateRule: {
    allowsDeletions: (rule) => !binds(rule, "deletion"),
    allowsForcePushes: (rule) => !binds(rule, "non_fast_forward"),
    blocksCreations: (rule) => binds(rule, "authorization") && !!rule.protection.block_creations,
    requiredApprovingReviewCount: (rule) => reviewsOf(rule)?.required_approving_review_count ?? 0,
    requiredStatusCheckContexts: (rule) =>
      binds(rule, "required_status_checks") ? rule.protection.statuses?.checks.map(({ context }) => context) : [],
    requiresCodeOwnerReviews: (rule) => !!reviewsOf(rule)?.require_code_owner_reviews,
    requiresConversationResolution: (rule) => binds(rule, "required_review_thread_resolution"),
    requiresLinearHistory: (rule) => binds(rule, "required_linear_history"),
    requiresSignatures: (rule) => binds(rule, "required_signatures"),
    viewerAllowedToDismissReviews: ({ repo, roles, protection: { reviews } }, _, context) =>
      (!reviews?.dismissers || isDismisser(roles, reviews.dismissers)) && context.may("dismissReview", { repo }),
    viewerCanPush: (rule, _, context) =>
      !binds(rule, "lock_branch") && !binds(rule, "authorization") && context.may("updateRef", { repo: rule.repo }),
  },
} satisfies Resolvers;
