// Turns a mutation's flat switches and node ids into a protection.

import { isDeepStrictEqual } from "node:util";
import type { Schemas } from "@forgeline/contract";
import type { UpdateBranchProtectionRuleInput } from "@forgeline/contract/graphql";
import { Invalid } from "../../../../kernel/errors.ts";
import type { GraphqlContext } from "../../../../kernel/graphql/index.ts";
import type { Repo } from "../../../repos/index.ts";
import type { ActorList, Protection, RequiredReviews } from "../../../rules/index.ts";
import { resolveActors } from "../actors.ts";
import { applyChecks, applyReviews } from "../input.ts";

type Input = Omit<UpdateBranchProtectionRuleInput, "branchProtectionRuleId">;
type Field = keyof Input;
type Body = Schemas["BranchProtectionInput"];

const refusal = (field: Field, message: string): Invalid => new Invalid({ field, message }, message);

const actorFields = [
  "pushActorIds",
  "reviewDismissalActorIds",
  "bypassPullRequestActorIds",
  "bypassForcePushActorIds",
] as const;

/** Before any id is looked up. The limits are those of REST's protection and rulesets. */
function assertBounded(input: Input): void {
  function assertAtMost(field: Field, limit: number): void {
    const list = input[field];
    if (Array.isArray(list) && list.length > limit) throw refusal(field, `${field} may have at most ${limit} items.`);
  }
  for (const field of actorFields) assertAtMost(field, 100);
  assertAtMost("requiredStatusChecks", 500);
  assertAtMost("requiredDeploymentEnvironments", 200);
  if (input.requiredDeploymentEnvironments?.some((name) => name.trim() === "" || name.length > 255))
    throw refusal("requiredDeploymentEnvironments", "An environment's name must have from 1 to 255 characters.");
}

/** The checks and the review settings as REST has them, for its validator. */
export async function bodyOf(input: Input, context: GraphqlContext): Promise<Body> {
  assertBounded(input);
  const checks = input.requiredStatusChecks?.map(async ({ context: name, appId }) => ({
    context: name,
    app_id: appId && appId !== "any" ? (await context.node(appId, "App")).id : null,
  }));
  return {
    enforce_admins: null,
    restrictions: null,
    required_status_checks: {
      strict: input.requiresStrictStatusChecks ?? undefined,
      contexts: input.requiredStatusCheckContexts,
      checks: checks && (await Promise.all(checks)),
    },
    required_pull_request_reviews: {
      dismiss_stale_reviews: input.dismissesStaleReviews ?? undefined,
      require_code_owner_reviews: input.requiresCodeOwnerReviews ?? undefined,
      require_last_push_approval: input.requireLastPushApproval ?? undefined,
      required_approving_review_count: input.requiredApprovingReviewCount,
    },
  };
}

/** The settings that have no effect without each switch. */
const dependents = {
  lockBranch: ["lockAllowsFetchAndMerge"],
  restrictsPushes: ["pushActorIds", "blocksCreations"],
  requiresDeployments: ["requiredDeploymentEnvironments"],
  requiresStatusChecks: ["requiresStrictStatusChecks", "requiredStatusCheckContexts", "requiredStatusChecks"],
  restrictsReviewDismissals: ["reviewDismissalActorIds"],
  requiresApprovingReviews: [
    "requiredApprovingReviewCount",
    "requiresCodeOwnerReviews",
    "requireLastPushApproval",
    "dismissesStaleReviews",
    "bypassPullRequestActorIds",
    "restrictsReviewDismissals",
    "reviewDismissalActorIds",
  ],
} as const satisfies Partial<Record<Field, Field[]>>;

/** Whether the switch is on after the change. Terraform sends false, 0 and empty lists for one that is off. */
function isOn(input: Input, name: keyof typeof dependents, stored: unknown): boolean {
  if (input[name] ?? stored) return true;
  for (const field of dependents[name]) {
    const value = input[field];
    if (Array.isArray(value) ? value.length > 0 : value) throw refusal(field, `${field} needs ${name} to be true.`);
  }
  return false;
}

const nobody: ActorList = { users: [], teams: [], bots: [] };

/** What the input leaves out stays as it is in `stored`. */
export async function applyRuleInput(
  context: GraphqlContext & { input: Input; body: Body },
  repo: Repo,
  stored: Protection,
): Promise<Protection> {
  const { db, viewer, input, body } = context;
  const scope = { db, visibility: viewer.visibility, repo };

  async function listed(field: (typeof actorFields)[number], before: ActorList | undefined): Promise<ActorList> {
    const ids = input[field];
    if (!ids && before) return before;
    const names: Record<keyof NonNullable<Schemas["BranchActorsInput"]>, string[]> = { users: [], teams: [], apps: [] };
    for (const actor of await Promise.all((ids ?? []).map((id) => context.node(id, "User", "Team", "App")))) {
      if (actor.__typename === "User") names.users.push(actor.login);
      else if (actor.__typename === "App") names.apps.push(actor.slug);
      else if (actor.org_id === repo.owner_id) names.teams.push(actor.slug);
      else throw refusal(field, `The team ${actor.slug} does not belong to ${repo.owner_login}.`);
    }
    return resolveActors(scope, field, names, before);
  }

  /** An empty list of exemptions is none, which a user's repository may have too. */
  async function exempted(field: (typeof actorFields)[number], before?: ActorList): Promise<ActorList | undefined> {
    if (!input[field]) return before;
    if (input[field].length === 0 && !before?.teams.length) return undefined;
    const list = await listed(field, before);
    return isDeepStrictEqual(list, nobody) ? undefined : list;
  }

  async function reviewsFrom(before: RequiredReviews | undefined): Promise<RequiredReviews> {
    const restricts = isOn(input, "restrictsReviewDismissals", before?.dismissers);
    return {
      ...(await applyReviews(scope, body.required_pull_request_reviews ?? {}, before, before)),
      dismissers: restricts ? await listed("reviewDismissalActorIds", before?.dismissers) : undefined,
      bypassers: await exempted("bypassPullRequestActorIds", before?.bypassers),
    };
  }

  const { statuses, reviews, deployments, pushers } = stored;
  const locks = isOn(input, "lockBranch", stored.lock_branch);
  const restrictsPushes = isOn(input, "restrictsPushes", pushers);
  return {
    enforce_admins: input.isAdminEnforced ?? stored.enforce_admins,
    allow_deletions: input.allowsDeletions ?? stored.allow_deletions,
    allow_force_pushes: input.allowsForcePushes ?? stored.allow_force_pushes,
    force_pushers: await exempted("bypassForcePushActorIds", stored.force_pushers),
    required_signatures: input.requiresCommitSignatures ?? stored.required_signatures,
    required_linear_history: input.requiresLinearHistory ?? stored.required_linear_history,
    required_conversation_resolution: input.requiresConversationResolution ?? stored.required_conversation_resolution,
    lock_branch: locks,
    allow_fork_syncing: locks && (input.lockAllowsFetchAndMerge ?? stored.allow_fork_syncing),
    pushers: restrictsPushes ? await listed("pushActorIds", pushers) : undefined,
    block_creations: restrictsPushes && (input.blocksCreations ?? stored.block_creations),
    reviews: isOn(input, "requiresApprovingReviews", reviews) ? await reviewsFrom(reviews) : undefined,
    statuses: isOn(input, "requiresStatusChecks", statuses)
      ? applyChecks(body.required_status_checks ?? {}, statuses)
      : undefined,
    deployments: isOn(input, "requiresDeployments", deployments)
      ? [...new Set(input.requiredDeploymentEnvironments ?? deployments)]
      : undefined,
  };
}
