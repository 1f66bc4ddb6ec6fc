import type { Schemas } from "@forgeline/contract";
import type { Db } from "../../kernel/db.ts";
import { isLiveAccount } from "../../kernel/soft-deletion.ts";
import { timestamp } from "../../platform/clock.ts";
import type { AppliedRule } from "./applied-rules.ts";
import type { Push } from "./push.ts";

type Result = Schemas["RuleSuiteResult"];

export interface RuleResult extends AppliedRule {
  reason: string | undefined;
}

const periodHours = { hour: 1, day: 24, week: 7 * 24, month: 30 * 24 };

export const startOfPeriod = (period: keyof typeof periodHours, now: string): string =>
  timestamp(Date.parse(now) - periodHours[period] * 3_600_000);

function resultOf(results: RuleResult[]): Result {
  const broken = results.filter(({ reason }) => reason);
  if (broken.length === 0) return "pass";
  return broken.every(({ mayBypass }) => mayBypass) ? "bypass" : "fail";
}

async function recordSuite(db: Db, ownerId: number, push: Push, results: RuleResult[]): Promise<void> {
  const active = results.filter(({ enforcement }) => enforcement === "active");
  const evaluations = results.map(({ source, enforcement, rule, reason }): Schemas["RuleEvaluation"] => ({
    rule_source: source,
    enforcement,
    result: reason ? "fail" : "pass",
    rule_type: rule.type,
    details: reason ?? null,
  }));
  await db
    .deleteFrom("rule_suites")
    .where("owner_id", "=", ownerId)
    .where("pushed_at", "<", startOfPeriod("month", push.now))
    .execute();
  await db
    .insertInto("rule_suites")
    .values({
      owner_id: ownerId,
      repo_id: push.repoId,
      actor_id: db.selectFrom("accounts").select("id").where("id", "=", push.actor.id),
      ref: push.name,
      before_sha: push.before,
      after_sha: push.after,
      result: resultOf(active),
      evaluation_result: active.length < results.length ? resultOf(results) : null,
      evaluations: JSON.stringify(evaluations),
      pushed_at: push.now,
    })
    .execute();
}

/**
 * Suites are kept for as long as they can be listed. The rules that a fork inherits from another organization make a
 * suite of their own, which only that organization sees.
 */
export async function recordSuites(db: Db, push: Push, results: RuleResult[]): Promise<void> {
  // A refused push is recorded in a later transaction. By then the repository, organization or actor may be gone.
  const repo = await db.selectFrom("repos").select("owner_id").where("id", "=", push.repoId).executeTakeFirst();
  if (!repo) return;
  const ownerIdOf = ({ orgId }: RuleResult): number => orgId ?? repo.owner_id;
  const owners = db
    .selectFrom("accounts")
    .select("id")
    .where("id", "in", [...new Set(results.map(ownerIdOf))]);
  for (const { id } of await owners.where(isLiveAccount()).execute()) {
    const own = results.filter((result) => ownerIdOf(result) === id);
    await recordSuite(db, id, push, own);
  }
}
