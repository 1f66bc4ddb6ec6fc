import type { Schemas } from "@forgeline/contract";
import { type Db, nameKey } from "../../../kernel/db.ts";
import type { AccountRef } from "../../accounts/index.ts";
import { optionsOf, type Repo } from "../../repos/index.ts";
import {
  type CommitCheck,
  forecastMerge,
  methodRefusal,
  type PullFacts,
  type ReviewDecision,
  type ReviewRule,
  requirementKey,
  reviewDecision,
  reviewRulesFor,
  unmetAmong,
  type Violation,
} from "../../rules/index.ts";
import type { Pull } from "../tables.ts";
import { factsOfAll } from "./facts.ts";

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
  /** Without `withBypass`, counts only where a protection says who may push. */
  actor: AccountRef | null;
  now: string;
  /** Leaves out the rules that the actor may bypass. */
  withBypass?: boolean;
}

const settingFor = { merge: "allow_merge_commit", squash: "allow_squash_merge", rebase: "allow_rebase_merge" } as const;

export const allowedMethods = (repo: Repo): MergeMethod[] =>
  (["merge", "squash", "rebase"] as const).filter((method) => optionsOf(repo)[settingFor[method]]);

/** Clients recognize these sentences, so they follow GitHub's. */
const notMergeable = "Pull Request is not mergeable";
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

/** Answers for several pull requests of one repository, which share their queries. */
export class MergeJudge {
  readonly #asked: MergeQuestion;
  readonly #factsOf: (pull: Pull) => PullFacts;
  readonly #knownRules = new Map();
  readonly #reviewRules = new Map<string, Promise<ReviewRule[]>>();

  constructor(asked: MergeQuestion, pulls: Pull[]) {
    this.#asked = asked;
    this.#factsOf = factsOfAll(asked.db, asked.repo, pulls);
  }

  /** What still blocks a merge by this method or, without one, by the allowed method that is nearest to passing. */
  async blockersOf(pull: Pull, only?: MergeMethod): Promise<MergeBlocker[]> {
    const { repo } = this.#asked;
    if (!pull.is_open || !pull.merge_commit_sha)
      return [obstacleTo(repo, pull) ?? { type: "unknown", reason: "The test merge is not made yet." }];
    const forecast = await this.#forecast(pull);
    let fewest: MergeBlocker[] | undefined;
    for (const method of only ? [only] : allowedMethods(repo)) {
      const blockers = [obstacleTo(repo, pull, method) ?? [], await forecast.violationsBy(method)].flat();
      if (!fewest || blockers.length < fewest.length) fewest = blockers;
      if (fewest.length === 0) break;
    }
    return fewest ?? [{ type: "method", reason: methodRefusal("merge") }];
  }

  async stateOf(pull: Pull): Promise<Schemas["MergeableState"]> {
    if (pull.mergeable === null) return "unknown";
    if (!pull.mergeable) return "dirty";
    if (pull.draft) return "draft";
    if ((await this.blockersOf(pull)).length > 0)
      return (await this.#forecast(pull)).needsUpdate ? "behind" : "blocked";
    return (await this.#factsOf(pull).checks()).every(({ state }) => state === "success") ? "clean" : "unstable";
  }

  async reviewDecisionOf(pull: Pull): Promise<ReviewDecision | null> {
    const { db, repo } = this.#asked;
    const rules = this.#reviewRules.get(pull.base_ref) ?? reviewRulesFor(db, repo, pull.base_ref);
    this.#reviewRules.set(pull.base_ref, rules);
    return reviewDecision(this.#factsOf(pull), await rules);
  }

  /** Gives the test of whether a rule asks for a status or a check run. One that must come from an app counts only on the head. */
  async requirementOf(pull: Pull): Promise<(check: Pick<CommitCheck, "kind" | "id" | "name">) => boolean> {
    const [{ requiredChecks, requiredWorkflows }, facts] = [await this.#forecast(pull), this.#factsOf(pull)];
    const onHead = await facts.checks();
    const runs = requiredWorkflows.length > 0 ? await facts.requiredRuns() : undefined;
    const requiredSuites = requiredWorkflows.flatMap((workflow) => runs?.get(requirementKey(workflow))?.id ?? []);
    return ({ kind, id, name }) => {
      const { appId, suiteId = 0 } = onHead.find((one) => one.kind === kind && one.id === id) ?? {};
      if (requiredSuites.includes(suiteId)) return true;
      return requiredChecks.some(
        ({ context, integration_id }) =>
          nameKey(context) === nameKey(name) && (!integration_id || integration_id === appId),
      );
    };
  }

  /** What the base's rules ask of it. */
  async demandsOn(pull: Pull): Promise<{ ruleCount: number; needsUpdate: boolean; unreportedChecks: string[] }> {
    const { ruleCount, needsUpdate, requiredChecks } = await this.#forecast(pull);
    const unmet = unmetAmong(await this.#factsOf(pull).checks(), requiredChecks);
    const unreported = unmet.filter(({ state }) => state === "expected" || state === "wrong_app");
    return { ruleCount, needsUpdate, unreportedChecks: [...new Set(unreported.map(({ context }) => context))] };
  }

  /** Without a test merge, only what it says of the rules themselves holds. */
  #forecast(pull: Pull): ReturnType<typeof forecastMerge> {
    const { db, repo, actor, now, withBypass } = this.#asked;
    const ends = { branch: pull.base_ref, base: pull.base_sha, testMerge: pull.merge_commit_sha ?? pull.head_sha };
    return forecastMerge(db, repo, {
      ...ends,
      pull: this.#factsOf(pull),
      actor,
      now,
      withBypass,
      knownRules: this.#knownRules,
    });
  }
}

export const mergeBlockersOf = (asked: MergeQuestion, pull: Pull, method?: MergeMethod): Promise<MergeBlocker[]> =>
  new MergeJudge(asked, [pull]).blockersOf(pull, method);

export const mergeableStateOf = (asked: MergeQuestion, pull: Pull): Promise<Schemas["MergeableState"]> =>
  new MergeJudge(asked, [pull]).stateOf(pull);
