import type { Source } from "@forgeline/contract/graphql";
import {
  type Connection,
  type GraphqlContext,
  groupLoader,
  listConnection,
  loader,
  type Nodes,
  type PageArguments,
  type Resolvers,
  rowLoader,
  type Typed,
  typed,
} from "../../../../kernel/graphql/index.ts";
import { nodeId } from "../../../../kernel/http/node-id.ts";
import { loadAccount } from "../../../accounts/index.ts";
import { loadAppOfBot, loadVisibleApp } from "../../../apps/index.ts";
import { loadTeam } from "../../../orgs/index.ts";
import { type InRepo, nodeInRepo } from "../../../repos/index.ts";
import {
  type ActorList,
  type Protection,
  type ProtectionRule,
  protectionRulesWhere,
  ruleMatcher,
} from "../../../rules/index.ts";
import { type RefSource, wholeName } from "../../graphql/sources.ts";

declare module "@forgeline/contract/graphql" {
  interface Sources {
    BranchProtectionRule: InRepo<ProtectionRule>;
    RequiredStatusCheckDescription: { context: string; app_id: number | null };
  }
}

type RuleSource = Source<"BranchProtectionRule">;

const loadRule = rowLoader(({ db }, ids) => protectionRulesWhere(db, "id", ids));

const rulesOfRepo = groupLoader(
  ({ db }, ids) => protectionRulesWhere(db, "repo_id", ids),
  ({ repo_id }) => repo_id,
);

/** A request has one match budget for each repository. */
const matcherOf = loader(async ({ db }, ids: number[]) => {
  const rules = await protectionRulesWhere(db, "repo_id", ids);
  return ids.map((id) => ruleMatcher(rules.filter(({ repo_id }) => repo_id === id)));
});

const folder = "refs/heads/";

/** The rule that governs the ref, whether or not the caller may read it. */
export async function loadRuleOfRef(context: GraphqlContext, ref: RefSource): Promise<RuleSource | undefined> {
  const name = wholeName(ref);
  const rule = name.startsWith(folder) && (await matcherOf(context, ref.repo.id))(name.slice(folder.length));
  return rule ? { ...rule, repo: ref.repo } : undefined;
}

interface Allowance {
  actor: Typed<"App" | "Team" | "User">;
  branchProtectionRule: RuleSource;
}

/** Without those who are deleted, or hidden from the caller. */
const allowances =
  (listOf: (protection: Protection) => ActorList | undefined) =>
  async (rule: RuleSource, args: PageArguments, context: GraphqlContext): Promise<Connection<Allowance>> => {
    const { users = [], teams = [], bots = [] } = listOf(rule.protection) ?? {};
    const actors = await Promise.all([
      ...bots.map((id) => loadAppOfBot(context, id).then((app) => app && typed("App", app))),
      ...teams.map((id) => loadTeam(context, id).then((team) => team && typed("Team", team))),
      ...users.map((id) => loadAccount(context, id).then((user) => user && typed("User", user))),
    ]);
    const keyOf = ({ __typename, id }: Allowance["actor"]): string => __typename + String(id).padStart(16, "0");
    const shown = actors.filter((actor) => actor !== undefined).sort((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1));
    return listConnection(args, shown, keyOf).map((actor) => ({ actor, branchProtectionRule: rule }));
  };

const isOn =
  (setting: (protection: Protection) => unknown) =>
  ({ protection }: RuleSource): boolean =>
    Boolean(setting(protection));

export const nodes = { BranchProtectionRule: nodeInRepo("BPR", loadRule) } satisfies Nodes;

export const resolvers = {
  Repository: {
    branchProtectionRules: async (repo, args, context) =>
      listConnection(args, await rulesOfRepo(context, repo.id), ({ id }) => id).map((rule) => ({ ...rule, repo })),
  },
  Ref: {
    // gh asks for this whoever runs it, so it is no error.
    branchProtectionRule: async (ref, _, context) =>
      (await context.may("getBranchProtection", { repo: ref.repo })) ? loadRuleOfRef(context, ref) : undefined,
  },
  BranchProtectionRule: {
    id: ({ repo, id }) => nodeId("BPR", repo.id, id),
    databaseId: ({ id }) => id,
    repository: ({ repo }) => repo,
    isAdminEnforced: isOn(({ enforce_admins }) => enforce_admins),
    allowsDeletions: isOn(({ allow_deletions }) => allow_deletions),
    allowsForcePushes: isOn(({ allow_force_pushes }) => allow_force_pushes),
    blocksCreations: isOn(({ block_creations }) => block_creations),
    lockBranch: isOn(({ lock_branch }) => lock_branch),
    lockAllowsFetchAndMerge: isOn(({ allow_fork_syncing }) => allow_fork_syncing),
    requiresCommitSignatures: isOn(({ required_signatures }) => required_signatures),
    requiresLinearHistory: isOn(({ required_linear_history }) => required_linear_history),
    requiresConversationResolution: isOn((protection) => protection.required_conversation_resolution),
    requiresApprovingReviews: isOn(({ reviews }) => reviews),
    requiredApprovingReviewCount: ({ protection }) => protection.reviews?.required_approving_review_count,
    requiresCodeOwnerReviews: isOn(({ reviews }) => reviews?.require_code_owner_reviews),
    requireLastPushApproval: isOn(({ reviews }) => reviews?.require_last_push_approval),
    dismissesStaleReviews: isOn(({ reviews }) => reviews?.dismiss_stale_reviews),
    restrictsReviewDismissals: isOn(({ reviews }) => reviews?.dismissers),
    requiresStatusChecks: isOn(({ statuses }) => statuses),
    requiresStrictStatusChecks: isOn(({ statuses }) => statuses?.strict),
    requiredStatusCheckContexts: ({ protection }) => protection.statuses?.checks.map(({ context }) => context) ?? [],
    requiredStatusChecks: ({ protection }) => protection.statuses?.checks ?? [],
    requiresDeployments: isOn(({ deployments }) => deployments),
    requiredDeploymentEnvironments: ({ protection }) => protection.deployments ?? [],
    restrictsPushes: isOn(({ pushers }) => pushers),
    pushAllowances: allowances(({ pushers }) => pushers),
    reviewDismissalAllowances: allowances(({ reviews }) => reviews?.dismissers),
    bypassPullRequestAllowances: allowances(({ reviews }) => reviews?.bypassers),
    bypassForcePushAllowances: allowances(({ force_pushers }) => force_pushers),
  },
  RequiredStatusCheckDescription: { app: ({ app_id }, _, context) => loadVisibleApp(context, app_id) },
} satisfies Resolvers;
