import type { Schemas } from "@forgeline/contract";
import type { Db } from "../../kernel/db.ts";
import { rulesetsCovering, type TargetRepo } from "./conditions.ts";
import { findProtection, type Protection } from "./protection.ts";
import { enabledRulesets } from "./rulesets.ts";

/** What one rule asks of a pull request's reviews. Branch protection is put in a ruleset's terms. */
export type ReviewRule = NonNullable<Schemas["PullRequestRule"]["parameters"]>;

export function reviewRuleOf({ reviews }: Protection): ReviewRule | undefined {
  return (
    reviews && {
      dismiss_stale_reviews_on_push: reviews.dismiss_stale_reviews,
      require_code_owner_review: reviews.require_code_owner_reviews,
      require_last_push_approval: reviews.require_last_push_approval,
      required_approving_review_count: reviews.required_approving_review_count,
      required_review_thread_resolution: false,
    }
  );
}

/** The review rules in force on a branch, from its protection and from active rulesets, whoever may bypass them. */
export async function reviewRulesFor(db: Db, repo: TargetRepo, branch: string): Promise<ReviewRule[]> {
  const own = reviewRuleOf((await findProtection(db, repo.id, branch)) ?? {});
  const active = (await enabledRulesets(db, repo.id)).filter(({ definition }) => definition.enforcement === "active");
  const rules = rulesetsCovering(active, repo)
    .filter(({ governs }) => governs(`refs/heads/${branch}`))
    .flatMap(({ definition }) => definition.rules)
    .flatMap((rule) => (rule.type === "pull_request" && rule.parameters) || []);
  return own ? [own, ...rules] : rules;
}
