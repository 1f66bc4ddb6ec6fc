import type { Schemas } from "@forgeline/contract";
import type { Db } from "../../../kernel/db.ts";
import type { AccountRef } from "../../accounts/index.ts";
import { optionsOf, type Repo } from "../../repos/index.ts";
import {
  currentChecks,
  forecastMerge,
  methodRefusal,
  type ReviewDecision,
  reviewDecision,
  reviewRulesFor,
  type Violation,
} from "../../rules/index.ts";
import type { Pull } from "../tables.ts";
import { factsOf } from "./facts.ts";

// None of this is stored, so it is always current with reviews, checks and rules.

export type MergeMethod = Schemas["MergeMethod"];

export interface MergeBlocker {
  /** A rule's type, or what else is in the way. */
  type: Violation["type"] | "closed" | "unknown" | "conflict" | "draft" | "method";
  reason: string;
  source?: Violation["source"];
}

export interface MergeQuestion {
  db: Db;
  repo: Repo;
  /** Counts only where a protection says who may push. Nobody's bypass is taken into account. */
  actor: AccountRef | null;
  now: string;
}

const settingFor = { merge: "allow_merge_commit", squash: "allow_squash_merge", rebase: "allow_rebase_merge" } as const;

export const allowedMethods = (repo: Repo): MergeMethod[] =>
  (["merge", "squash", "rebase"] as const).filter((method) => optionsOf(repo)[settingFor[method]]);

/** Clients recognize these sentences, so they follow GitHub's. */
export const notMergeable = "Pull Request is not mergeable";
export const notRebaseable = "This branch can't be rebased";

/** What stands in the way before any rule is asked. No bypass gets past it. */
export function obstacleTo(repo: Repo, pull: Pull, method?: MergeMethod): MergeBlocker | undefined {
  if (!pull.is_open)
    return { type: "closed", reason: `${notMergeable}: it is ${pull.merged_at ? "already merged" : "closed"}.` };
  if (pull.mergeable === 0) return { type: "conflict", reason: `${notMergeable}: it has merge conflicts.` };
  if (pull.draft) return { type: "draft", reason: "Pull Request is still a draft" };
  if (method && !allowedMethods(repo).includes(method)) return { type: "method", reason: methodRefusal(method) };
  return method === "rebase" && pull.rebaseable === 0 ? { type: "conflict", reason: notRebaseable } : undefined;
}

async function judge(
  { db, repo, actor, now }: MergeQuestion,
  pull: Pull,
  methods: MergeMethod[],
): Promise<{ blockers: MergeBlocker[]; needsUpdate?: boolean }> {
  const { base_ref: branch, base_sha: base, merge_commit_sha: testMerge } = pull;
  if (!pull.is_open || !testMerge)
    return { blockers: [obstacleTo(repo, pull) ?? { type: "unknown", reason: "The test merge is not made yet." }] };
  const forecast = await forecastMerge(db, repo, {
    branch,
    base,
    testMerge,
    pull: factsOf(db, repo, pull),
    actor,
    now,
  });
  let fewest: MergeBlocker[] | undefined;
  for (const method of methods) {
    const blockers = [obstacleTo(repo, pull, method) ?? [], await forecast.violationsBy(method)].flat();
    if (!fewest || blockers.length < fewest.length) fewest = blockers;
    if (fewest.length === 0) break;
  }
  return {
    blockers: fewest ?? [{ type: "method", reason: methodRefusal("merge") }],
    needsUpdate: forecast.needsUpdate,
  };
}

/** What still blocks a merge by this method or, without one, by the allowed method that is nearest to passing. */
export const mergeBlockersOf = async (
  asked: MergeQuestion,
  pull: Pull,
  method?: MergeMethod,
): Promise<MergeBlocker[]> => (await judge(asked, pull, method ? [method] : allowedMethods(asked.repo))).blockers;

export async function mergeableStateOf(asked: MergeQuestion, pull: Pull): Promise<Schemas["MergeableState"]> {
  if (pull.mergeable === null) return "unknown";
  if (!pull.mergeable) return "dirty";
  if (pull.draft) return "draft";
  const { blockers, needsUpdate } = await judge(asked, pull, allowedMethods(asked.repo));
  if (blockers.length > 0) return needsUpdate ? "behind" : "blocked";
  const checks = await currentChecks(asked.db, pull.repo_id, [pull.head_sha]);
  return checks.every(({ state }) => state === "success") ? "clean" : "unstable";
}

/** GraphQL's `reviewDecision`. */
export const reviewDecisionOf = async (db: Db, repo: Repo, pull: Pull): Promise<ReviewDecision | null> =>
  reviewDecision(factsOf(db, repo, pull), await reviewRulesFor(db, repo, pull.base_ref));
