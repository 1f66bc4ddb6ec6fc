import type { Db } from "../db.ts";
import { Invalid } from "../errors.ts";
import { coverageOf } from "./conditions.ts";
import { type Demand, demandsOfProtection, demandsOfRuleset } from "./demands.ts";
import { judge, storedOnly } from "./judge.ts";
import { findProtection } from "./protection.ts";
import { type Push, PushFacts } from "./push.ts";
import { type Ruleset, rulesetsAbove } from "./rulesets.ts";
import { standingOf } from "./standing.ts";
import { recordSuite, type Verdict } from "./suites.ts";

export interface Violation {
  source: Demand["source"];
  type: Demand["rule"]["type"];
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

async function rulesetsOn(db: Db, { repoId, name }: Push): Promise<Ruleset[]> {
  const rulesets = await rulesetsAbove(db, repoId);
  if (rulesets.length === 0) return [];
  const repo = await db.selectFrom("repos").selectAll().where("id", "=", repoId).executeTakeFirstOrThrow();
  return (await coverageOf(rulesets, repo)).onRef(name);
}

async function demandsOn(db: Db, push: Push): Promise<Demand[]> {
  const branch = /^refs\/heads\/(.+)$/s.exec(push.name)?.[1];
  const protection = branch && (await findProtection(db, push.repoId, branch));
  const rulesets = await rulesetsOn(db, push);
  if (!protection && rulesets.length === 0) return [];
  const pusher = await standingOf(db, push.repoId, push.actor.id);
  return [
    ...(protection ? demandsOfProtection(protection, pusher) : []),
    ...rulesets.flatMap((ruleset) => demandsOfRuleset(ruleset, pusher)),
  ].filter(({ rule }) => !storedOnly.has(rule.type));
}

/** Judges a push by every rule that governs its ref, and records the verdict. Without rules it costs two queries. */
export async function enforceRules(db: Db, push: Push): Promise<void> {
  const demands = await demandsOn(db, push);
  if (demands.length === 0) return;
  const facts = new PushFacts(db, push);
  const verdicts: Verdict[] = [];
  for (const demand of demands) verdicts.push({ ...demand, reason: await judge(facts, demand.rule) });

  const violations = verdicts.flatMap(({ source, rule, reason, enforcement, mayBypass }) =>
    reason && enforcement === "active" && !mayBypass ? { source, type: rule.type, reason } : [],
  );
  if (violations.length > 0) throw new RulesBroken(violations, (later) => recordSuite(later, push, verdicts));
  await recordSuite(db, push, verdicts);
}
