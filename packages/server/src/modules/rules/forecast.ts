import type { Schemas } from "@forgeline/contract";
import { branchRef } from "../../git/refs.ts";
import type { Db } from "../../kernel/db.ts";
import { Stale } from "../../kernel/errors.ts";
import { anonymous } from "../access/index.ts";
import type { AccountRef } from "../accounts/index.ts";
import type { AppliedRule } from "./applied-rules.ts";
import type { TargetRepo } from "./conditions.ts";
import { isBlocking, reasonsOf, rulesFor, type Violation } from "./enforce.ts";
import { isStrict } from "./evaluate.ts";
import { MatchBudget, OverBudget } from "./match-budget.ts";
import type { PullFacts } from "./pull-facts.ts";
import { type Push, PushFacts, sidesOf } from "./push.ts";
import { PushMemo } from "./push-memo.ts";
import type { RequiredCheck } from "./required-checks.ts";
import type { RequiredWorkflow } from "./required-workflows.ts";

export interface PlannedMerge {
  branch: string;
  base: string;
  testMerge: string;
  pull: PullFacts;
  /** Matters only where a protection says who may push. */
  actor: AccountRef | null;
  now: string;
  /** Leaves out the rules that the actor may bypass. */
  withBypass?: boolean | undefined;
  /** Forecasts for one repository and actor can share this, and then read each branch's rules once. */
  knownRules?: Map<string, Promise<AppliedRule[]>>;
}

export interface MergeForecast {
  /** A rule asks for a head that has the base's latest commit. */
  needsUpdate: boolean;
  /** How many rules could refuse it. */
  ruleCount: number;
  requiredChecks: RequiredCheck[];
  requiredWorkflows: RequiredWorkflow[];
  /** One for each thing that is missing. */
  violationsBy(method: Schemas["MergeMethod"]): Promise<Violation[]>;
}

const nobody: AccountRef = { id: 0, login: "", type: "User", site_admin: 0 };

async function violationsOf(db: Db, push: Push, rules: AppliedRule[]): Promise<Violation[]> {
  const [facts, violations]: [PushFacts, Violation[]] = [new PushFacts(db, push), []];
  for (const applied of rules) {
    // What has too many commits to read here is left to the merge.
    const reasons = await reasonsOf(facts, applied).catch((error) => {
      if (error instanceof Stale) return [];
      throw error;
    });
    for (const reason of reasons) violations.push({ source: applied.source, type: applied.rule.type, reason });
  }
  return violations;
}

/**
 * How the rules would judge a merge, by default without a bypass. It records nothing, runs no git, and reads little
 * enough for a transaction. It cannot judge the message and addresses of a commit that the merge would make.
 */
export async function forecastMerge(db: Db, repo: TargetRepo, merge: PlannedMerge): Promise<MergeForecast> {
  const { branch, base, testMerge, pull, actor, now, knownRules, withBypass } = merge;
  const commit = (sha: string) => ({ type: "commit", sha, tag_sha: null }) as const;
  const pushBy = (method: Schemas["MergeMethod"]): Push => ({
    actor: actor ?? nobody,
    token: anonymous,
    budget: new MatchBudget(),
    memo: new PushMemo(new PushMemo()),
    merge: { pull, method, isForecast: true },
    withoutBypass: !withBypass,
    repoId: repo.id,
    defaultRef: branchRef(repo.default_branch),
    name: branchRef(branch),
    ...sidesOf(commit(base), commit(testMerge)),
    force: false,
    now,
  });
  try {
    const reading = knownRules?.get(branch) ?? rulesFor(db, pushBy("merge"));
    knownRules?.set(branch, reading);
    const rules = (await reading).filter(isBlocking);
    return {
      needsUpdate: pull.isBehind && rules.some(({ rule }) => rule.type === "required_status_checks" && isStrict(rule)),
      ruleCount: rules.length,
      requiredChecks: rules.flatMap(({ rule }) =>
        rule.type === "required_status_checks" ? rule.parameters.required_status_checks : [],
      ),
      requiredWorkflows: rules.flatMap(({ rule }) => (rule.type === "workflows" ? rule.parameters.workflows : [])),
      violationsBy: (method) => violationsOf(db, pushBy(method), rules),
    };
  } catch (error) {
    if (!(error instanceof OverBudget)) throw error;
    const source = { type: "ruleset", id: null, name: null } as const;
    return {
      needsUpdate: false,
      ruleCount: 1,
      requiredChecks: [],
      requiredWorkflows: [],
      violationsBy: async () => [{ source, type: "update", reason: error.message }],
    };
  }
}
