import type { Db } from "../../kernel/db.ts";
import { Invalid, type Refusal } from "../../kernel/errors.ts";
import { type AppliedRule, rulesOfProtection, rulesOfRuleset } from "./applied-rules.ts";
import { isGlob, ruleMatcher } from "./branch-patterns.ts";
import { type ActorRoles, rolesOf } from "./bypass.ts";
import { type CoveringRuleset, rulesetsCovering } from "./conditions.ts";
import { evaluateRule } from "./evaluate.ts";
import { OverBudget } from "./match-budget.ts";
import { type Protection, protectionRulesOf } from "./protection.ts";
import { type Push, PushFacts } from "./push.ts";
import type { RefChoice } from "./push-memo.ts";
import { enabledRulesets, pushRulesetsOfRoot, type Ruleset } from "./rulesets.ts";
import { type RuleResult, recordSuites } from "./suites.ts";

export interface Violation {
  source: AppliedRule["source"];
  type: AppliedRule["rule"]["type"];
  reason: string;
}

/** A push that protection or a ruleset refuses. Its `record` is the rule suite. */
export class RulesBroken extends Invalid {
  readonly violations: Violation[];

  constructor(violations: Violation[], record: (db: Db) => Promise<void>) {
    const reasons = [...new Set(violations.map(({ reason }) => reason))];
    const headline = violations.some(({ source }) => source.type === "ruleset")
      ? `Repository rule violations found\n\n${reasons.join("\n\n")}\n\n`
      : reasons.join(" ");
    super(
      reasons.map((message) => ({ resource: "Reference", field: "ref", message })),
      headline,
    );
    this.violations = violations;
    this.record = record;
  }
}

interface Covering {
  /** The repository that they target, by whose roles a bypass goes. */
  repoId: number;
  rulesets: CoveringRuleset[];
}

async function covering(db: Db, push: Push, rulesets: Ruleset[], repoId: number): Promise<Covering> {
  if (rulesets.length === 0) return { repoId, rulesets: [] };
  const repo = await db.selectFrom("repos").selectAll().where("id", "=", repoId).executeTakeFirstOrThrow();
  if (repoId === push.repoId) repo.default_branch = push.defaultBranch ?? repo.default_branch;
  return { repoId, rulesets: rulesetsCovering(rulesets, repo, push.budget) };
}

async function rulesetsFor(db: Db, push: Push): Promise<{ own: Covering; inherited: Covering }> {
  const { rootId = push.repoId, rulesets } = await pushRulesetsOfRoot(db, push.repoId);
  return {
    inherited: await covering(db, push, rulesets, rootId),
    own: await covering(db, push, await enabledRulesets(db, push.repoId), push.repoId),
  };
}

const branchOf = (ref: string): string | undefined => /^refs\/heads\/(.+)$/s.exec(ref)?.[1];

async function protectionFor(db: Db, push: Push): Promise<{ protection: Protection; refs?: RefChoice } | undefined> {
  const branch = branchOf(push.name);
  if (!branch || push.keepsProtection) return undefined;
  const { ruleFor, patterns } = await push.memo.once(`protections ${push.repoId}`, async () => {
    const rules = await protectionRulesOf(db, push.repoId);
    return { ruleFor: ruleMatcher(rules, push.budget), patterns: rules.map(({ pattern }) => pattern).join(" ") };
  });
  const rule = ruleFor(branch);
  if (!rule || !isGlob(rule.pattern)) return rule;
  function includes(ref: string): boolean {
    const other = branchOf(ref);
    return other !== undefined && ruleFor(other) === rule;
  }
  return { protection: rule.protection, refs: { key: `${rule.pattern} among ${patterns}`, includes } };
}

export async function rulesFor(db: Db, push: Push): Promise<AppliedRule[]> {
  const { repoId, defaultRef, name, actor, memo } = push;
  const rolesOn = (id: number): Promise<ActorRoles> => memo.once(`roles ${id}`, () => rolesOf(db, id, actor.id));
  async function rulesOf({ repoId: id, rulesets }: Covering): Promise<AppliedRule[]> {
    const governing = rulesets.filter(({ governs }) => governs(name));
    const roles = governing.length > 0 && (await rolesOn(id));
    return roles ? governing.flatMap((ruleset) => rulesOfRuleset(ruleset, roles, push)) : [];
  }
  const guard = await protectionFor(db, push);
  const rulesets = await memo.once(`rulesets ${repoId} ${defaultRef}`, () => rulesetsFor(db, push));
  const inherited = await rulesOf(rulesets.inherited);
  const own = (await rulesOf(rulesets.own)).filter(
    (rule) => !inherited.some(({ source }) => source.id === rule.source.id),
  );
  return [
    ...(guard ? rulesOfProtection(guard.protection, await rolesOn(repoId), push, guard.refs) : []),
    ...own,
    ...inherited,
    // This one asks for a review, and refuses nothing.
  ].filter(({ rule }) => rule.type !== "assistant_code_review");
}

export const isBlocking = ({ enforcement, mayBypass }: AppliedRule): boolean => enforcement === "active" && !mayBypass;

export async function reasonsOf(facts: PushFacts, rule: AppliedRule): Promise<string[]> {
  const reasons = await evaluateRule(facts, rule).catch((error) => {
    if (error instanceof OverBudget) return error.message;
    throw error;
  });
  return [reasons || []].flat();
}

/**
 * Checks a push against every rule for its ref, and writes nothing. It gives the step that records the rule suite, as a
 * refusal does in its `record`. Without rules it costs three queries.
 */
export async function checkRules(db: Db, push: Push): Promise<Refusal["record"]> {
  const applied = await rulesFor(db, push);
  if (applied.length === 0) return undefined;
  const facts = new PushFacts(db, push);
  const results = applied.map((rule): RuleResult => ({ ...rule, reason: undefined }));
  // The rules that can refuse come first, so that the others cannot use up their budget.
  for (const result of results.toSorted((a, b) => Number(isBlocking(b)) - Number(isBlocking(a)))) {
    result.reason = (await reasonsOf(facts, result)).join(" ") || undefined;
  }

  const violations = results
    .filter(isBlocking)
    .flatMap(({ source, rule, reason }) => (reason ? { source, type: rule.type, reason } : []));
  const record = (later: Db): Promise<void> => recordSuites(later, push, results);
  if (violations.length > 0) throw new RulesBroken(violations, record);
  return record;
}
