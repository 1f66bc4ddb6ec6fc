import type { Schemas } from "@forgeline/contract";
import { pathGlob } from "./file-rules.ts";
import { Globs } from "./globs.ts";
import { MatchBudget } from "./match-budget.ts";
import type { Approval, PullFacts, PullMerge } from "./pull-facts.ts";
import type { ReviewRule } from "./review-rules.ts";

// What the `pull_request` rule asks of a merge. Clients recognize these sentences, so they follow GitHub's.

const methodNames = { merge: "Merge commits", squash: "Squash merges", rebase: "Rebase merges" };
const tooManyFiles = "The pull request changes too many files to tell who must review it.";
export const lastPushUnapproved = "New changes require approval from someone other than the last pusher.";

export const methodRefusal = (method: Schemas["MergeMethod"]): string =>
  `${methodNames[method]} are not allowed on this repository.`;

const approvingReviews = (count: number): string => `${count} approving review${count === 1 ? " is" : "s are"}`;

async function awaitedOwners(pull: PullFacts, approvals: Approval[]): Promise<string[]> {
  const groups = await pull.codeOwners();
  if (!groups) return [tooManyFiles];
  const awaited = groups.filter(
    ({ userIds, teamIds }) =>
      !approvals.some((one) => userIds.includes(one.userId) || teamIds.some((id) => one.teamIds.has(id))),
  );
  const names = [...new Set(awaited.flatMap((group) => group.names))].slice(0, 20);
  return names.length > 0 ? [`Waiting on code owner review from ${names.join(" and/or ")}.`] : [];
}

async function awaitedTeams(
  pull: PullFacts,
  approvals: Approval[],
  { required_reviewers = [] }: ReviewRule,
  budget: MatchBudget,
): Promise<string[]> {
  const reasons: string[] = [];
  for (const { reviewer, minimum_approvals: least, file_patterns } of required_reviewers) {
    if (approvals.filter(({ teamIds }) => teamIds.has(reviewer.id)).length >= least) continue;
    const [paths, globs] = [await pull.paths(), new Globs(file_patterns.map(pathGlob))];
    if (!paths) return [tooManyFiles];
    if (paths.some((path) => globs.match(path, budget)))
      reasons.push(`At least ${approvingReviews(least)} required from the team with the id ${reviewer.id}.`);
  }
  return reasons;
}

async function missingApprovals(pull: PullFacts, rule: ReviewRule, budget: MatchBudget): Promise<string[]> {
  const all = (await pull.reviews()).approvals;
  const fresh = all.filter(({ isStale }) => !isStale);
  const approvals = rule.dismiss_stale_reviews_on_push ? fresh : all;
  const least = rule.required_approving_review_count;
  const reasons: string[] = [];
  if (approvals.length < least)
    reasons.push(`At least ${approvingReviews(least)} required by reviewers with write access.`);
  if (rule.require_code_owner_review) reasons.push(...(await awaitedOwners(pull, approvals)));
  if (rule.require_last_push_approval && !fresh.some(({ userId }) => userId !== pull.pusherId))
    reasons.push(lastPushUnapproved);
  return [...reasons, ...(await awaitedTeams(pull, approvals, rule, budget))];
}

export async function evaluateThreads(pull: PullFacts): Promise<string | undefined> {
  return (await pull.reviews()).unresolvedThreads > 0 ? "All comments must be resolved." : undefined;
}

export async function evaluateMerge(
  { pull, method }: PullMerge,
  rule: ReviewRule | undefined,
  budget: MatchBudget,
): Promise<string[]> {
  const { changeRequests: count } = await pull.reviews();
  const methods = rule?.allowed_merge_methods ?? [];
  const reasons = [
    count > 0 && `${count} review${count === 1 ? "" : "s"} requesting changes by reviewers with write access.`,
    ...(await pull.rejectedTwins()).map(
      (number) => `Changes are requested on #${number}, which has the same head commit.`,
    ),
    ...(rule ? await missingApprovals(pull, rule, budget) : []),
    rule?.required_review_thread_resolution && (await evaluateThreads(pull)),
    methods.length > 0 && !methods.includes(method) && methodRefusal(method),
  ];
  return reasons.flatMap((reason) => reason || []);
}

export type ReviewDecision = "APPROVED" | "CHANGES_REQUESTED" | "REVIEW_REQUIRED";

/** Null if nobody has asked for changes, and the rules need no approval of this pull request. */
export async function reviewDecision(pull: PullFacts, rules: ReviewRule[]): Promise<ReviewDecision | null> {
  const [reviews, budget] = [await pull.reviews(), new MatchBudget()];
  if (reviews.changeRequests > 0) return "CHANGES_REQUESTED";
  async function lacksApproval(facts: PullFacts): Promise<boolean> {
    for (const rule of rules) if ((await missingApprovals(facts, rule, budget)).length > 0) return true;
    return false;
  }
  if (await lacksApproval(pull)) return "REVIEW_REQUIRED";
  return (await lacksApproval({ ...pull, reviews: async () => ({ ...reviews, approvals: [] }) })) ? "APPROVED" : null;
}
