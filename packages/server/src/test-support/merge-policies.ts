import { methods, type Policy } from "./merge-model.ts";
import { pick, type Random } from "./random-history.ts";

// Random rules for the model of merging, each as the model has it and as the API takes it.

export const checkNames = ["build", "lint"];

export interface Ids {
  app: number;
  coreTeam: number;
}

const reviewThemes = ["approvals", "changes", "owners", "lastPush", "stale", "method", "threads"] as const;
export const themes = [...reviewThemes, "checks", "strict", "linear", "locked", "pushers"] as const;
/** The rule that a walk's policies all have. The others are rare, so that it is often the only one in the way. */
export type Theme = (typeof themes)[number];

function randomRules(random: Random, theme: Theme): Policy {
  const has = (rule: Theme, oneIn = 8): boolean => rule === theme || random(oneIn) === 0;
  const reviews = {
    approvals: has("approvals", 4) || theme === "stale" ? pick(random, [1, 1, 2]) : 0,
    stale: has("stale", 3),
    owners: has("owners"),
    lastPush: has("lastPush"),
    methods,
  };
  const hasChecks = has("checks", 5) || theme === "strict";
  const names = hasChecks ? pick(random, [["build"], ["lint"], checkNames]) : [];
  return {
    reviews: reviewThemes.some((rule) => rule === theme) || random(2) === 0 ? reviews : undefined,
    threads: has("threads", 4),
    checks: names.map((name) => ({ name, fromApp: random(2) === 0 })),
    strict: has("strict", 3),
    linear: has("linear"),
    locked: has("locked", 30),
    // Someone must be able to move the base, for a head to fall behind.
    bypass: theme === "strict" || random(4) === 0 ? { ada: "all" } : {},
  };
}

export function randomProtection(random: Random, theme: Theme, ids: Ids): { policy: Policy; body: object } {
  const policy = randomRules(random, theme);
  const { reviews, checks, bypass } = policy;
  if (theme === "pushers" || random(10) === 0) policy.pushers = ["ada", "bo"];
  if (reviews && random(4) === 0) bypass.dee = "reviews";
  const body = {
    enforce_admins: !bypass.ada,
    allow_force_pushes: true,
    required_status_checks: {
      strict: policy.strict,
      checks: checks.map(({ name, fromApp }) => ({ context: name, app_id: fromApp ? ids.app : -1 })),
    },
    required_pull_request_reviews: reviews
      ? {
          required_approving_review_count: reviews.approvals,
          dismiss_stale_reviews: reviews.stale,
          require_code_owner_reviews: reviews.owners,
          require_last_push_approval: reviews.lastPush,
          bypass_pull_request_allowances: { users: bypass.dee ? ["dee"] : [] },
        }
      : null,
    required_conversation_resolution: policy.threads,
    required_linear_history: policy.linear,
    lock_branch: policy.locked,
    restrictions: policy.pushers ? { users: policy.pushers, teams: [] } : null,
  };
  return { policy, body };
}

/** One that is not active has no policy. */
export function randomRuleset(random: Random, theme: Theme, ids: Ids): { policy: Policy | undefined; body: object } {
  const policy = randomRules(random, theme);
  const { reviews, checks } = policy;
  policy.threads &&= !!reviews;
  if (reviews && (theme === "method" || random(6) === 0)) reviews.methods = methods.toSpliced(random(3), 1);
  const actors = [
    { login: "ada", actor_type: "RepositoryRole", actor_id: 5 },
    { login: "bo", actor_type: "Team", actor_id: ids.coreTeam },
  ];
  const bypass_actors = actors
    .filter(({ login }) => policy.bypass[login] || random(6) === 0)
    .map(({ login, ...actor }) => {
      policy.bypass[login] ??= pick(random, ["all", "merges", "merges"] as const);
      return { ...actor, bypass_mode: policy.bypass[login] === "all" ? "always" : "pull_request" };
    });
  const rules = [
    reviews && {
      type: "pull_request",
      parameters: {
        required_approving_review_count: reviews.approvals,
        dismiss_stale_reviews_on_push: reviews.stale,
        require_code_owner_review: reviews.owners,
        require_last_push_approval: reviews.lastPush,
        required_review_thread_resolution: policy.threads,
        allowed_merge_methods: reviews.methods,
      },
    },
    checks.length > 0 && {
      type: "required_status_checks",
      parameters: {
        strict_required_status_checks_policy: policy.strict,
        required_status_checks: checks.map(({ name, fromApp }) => ({
          context: name,
          integration_id: fromApp ? ids.app : undefined,
        })),
      },
    },
    policy.linear && { type: "required_linear_history" },
    policy.locked && { type: "update" },
  ].filter(Boolean);
  const enforcement = pick(random, ["evaluate", "disabled", ...Array(6).fill("active")]);
  return { policy: enforcement === "active" ? policy : undefined, body: { enforcement, rules, bypass_actors } };
}
