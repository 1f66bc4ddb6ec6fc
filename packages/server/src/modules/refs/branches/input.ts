import type { Schemas } from "@forgeline/contract";
import { nameKey } from "../../../kernel/db.ts";
import {
  type ActorList,
  type Protection,
  protectionSwitches,
  type RequiredChecks,
  type RequiredReviews,
} from "../../rules/index.ts";
import { type ActorScope, resolveActors } from "./actors.ts";

/** A context that is sent twice counts once, with the first app that is named for it. */
export function applyChecks(input: Schemas["RequiredStatusChecksInput"], current?: RequiredChecks): RequiredChecks {
  const strict = (input.strict === undefined ? current?.strict : input.strict) ?? false;
  if (!input.checks && !input.contexts) return { strict, checks: current?.checks ?? [] };
  const checks = new Map<string, Schemas["RequiredCheck"]>();
  const plain = (input.contexts ?? []).map((context) => ({ context, app_id: null }));
  for (const { context, app_id } of [...(input.checks ?? []), ...plain]) {
    const earlier = checks.get(nameKey(context));
    checks.set(nameKey(context), {
      context: earlier?.context ?? context,
      app_id: earlier?.app_id ?? (app_id && app_id > 0 ? app_id : null),
    });
  }
  return { strict, checks: [...checks.values()] };
}

const defaultReviews: RequiredReviews = {
  dismiss_stale_reviews: false,
  require_code_owner_reviews: false,
  require_last_push_approval: false,
  required_approving_review_count: 1,
};

/** `stored` is what the branch has now, and `base` what the fields that were not sent fall back to. */
export async function applyReviews(
  scope: ActorScope,
  input: Schemas["RequiredReviewsInput"],
  stored: RequiredReviews | undefined,
  base: RequiredReviews = defaultReviews,
): Promise<RequiredReviews> {
  const switchOf = (
    name: "dismiss_stale_reviews" | "require_code_owner_reviews" | "require_last_push_approval",
  ): boolean => (input[name] === undefined ? base[name] : input[name] === true);
  async function listFrom(
    field: "dismissal_restrictions" | "bypass_pull_request_allowances",
    key: "dismissers" | "bypassers",
  ): Promise<ActorList | undefined> {
    const sent = input[field];
    if (sent === undefined) return base[key];
    return sent && (sent.users || sent.teams || sent.apps)
      ? resolveActors(scope, field, sent, stored?.[key])
      : undefined;
  }
  return {
    dismiss_stale_reviews: switchOf("dismiss_stale_reviews"),
    require_code_owner_reviews: switchOf("require_code_owner_reviews"),
    require_last_push_approval: switchOf("require_last_push_approval"),
    required_approving_review_count: input.required_approving_review_count ?? base.required_approving_review_count,
    dismissers: await listFrom("dismissal_restrictions", "dismissers"),
    bypassers: await listFrom("bypass_pull_request_allowances", "bypassers"),
  };
}

export async function replaceProtection(
  scope: ActorScope,
  input: Schemas["BranchProtectionInput"],
  stored: Protection | undefined,
): Promise<Protection> {
  const { required_status_checks: statuses, required_pull_request_reviews: reviews, restrictions } = input;
  return {
    ...Object.fromEntries(protectionSwitches.map((name) => [name, input[name] ?? false])),
    enforce_admins: input.enforce_admins ?? false,
    required_signatures: stored?.required_signatures,
    deployments: stored?.deployments,
    statuses: statuses ? applyChecks(statuses) : undefined,
    reviews: reviews ? await applyReviews(scope, reviews, stored?.reviews) : undefined,
    pushers: restrictions ? await resolveActors(scope, "restrictions", restrictions, stored?.pushers) : undefined,
  };
}
