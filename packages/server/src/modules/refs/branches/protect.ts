import { isDeepStrictEqual } from "node:util";
import type { Schemas } from "@forgeline/contract";
import { Invalid } from "../../../kernel/errors.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import type { Visibility } from "../../access/index.ts";
import type { Repo } from "../../repos/index.ts";
import {
  assertUsablePattern,
  insertProtection,
  type Protection,
  type ProtectionRule,
  protectionRulesOf,
  type RequiredChecks,
  type RequiredReviews,
  removeProtection,
  updateProtection,
} from "../../rules/index.ts";
import { applyChecks, applyReviews, replaceProtection } from "./input.ts";
import { protectionOf, protectionRuleIfAny, protectionRuleOf, requiredChecksOf } from "./queries.ts";

/** Without what is off, which may be false or absent. */
const whatIsOn = (protection: Protection): unknown =>
  JSON.parse(JSON.stringify(protection, (_, value) => (value === false ? undefined : value)));

const isSame = (one: Protection, other: Protection): boolean => isDeepStrictEqual(whatIsOn(one), whatIsOn(other));

async function assertPatternIsFree({ db }: WriteContext, repo: Repo, pattern: string, ownId?: number): Promise<void> {
  const others = (await protectionRulesOf(db, repo.id)).filter(({ id }) => id !== ownId);
  assertUsablePattern(
    pattern,
    others.map((rule) => rule.pattern),
  );
}

async function storeRule(
  tx: WriteContext,
  repo: Repo,
  pattern: string,
  protection: Protection,
): Promise<ProtectionRule> {
  const rule = await insertProtection(tx.db, repo.id, pattern, protection, tx.now);
  await tx.emit({ type: "protection.created", repo, rule });
  return rule;
}

/** No branch needs to match the pattern yet. */
export async function addProtectionRule(
  tx: WriteContext,
  repo: Repo,
  pattern: string,
  protection: Protection,
): Promise<ProtectionRule> {
  await assertPatternIsFree(tx, repo, pattern);
  return storeRule(tx, repo, pattern, protection);
}

/** Saving what is stored already is no change, and emits nothing. */
export async function changeProtectionRule(
  tx: WriteContext,
  repo: Repo,
  before: ProtectionRule,
  changes: Partial<Pick<ProtectionRule, "pattern" | "protection">>,
): Promise<ProtectionRule> {
  const rule = { ...before, ...changes, updated_at: tx.now };
  if (rule.pattern !== before.pattern) await assertPatternIsFree(tx, repo, rule.pattern, rule.id);
  else if (isSame(rule.protection, before.protection)) return before;
  await updateProtection(tx.db, rule);
  await tx.emit({ type: "protection.edited", repo, before, rule });
  return rule;
}

export async function deleteProtectionRule(tx: WriteContext, repo: Repo, rule: ProtectionRule): Promise<void> {
  await removeProtection(tx.db, rule.id);
  await tx.emit({ type: "protection.deleted", repo, rule });
}

/**
 * Replaces all of the branch's protection, except whether it requires signatures or deployments. A branch under a glob
 * gets a rule of its own, as other branches must not change with it.
 */
export async function protectBranch(
  tx: WriteContext,
  visibility: Visibility,
  repo: Repo,
  branch: string,
  input: Schemas["BranchProtectionInput"],
): Promise<Protection> {
  const { db } = tx;
  const before = await protectionRuleIfAny(db, repo, branch);
  const protection = await replaceProtection({ db, visibility, repo }, input, before?.protection);
  if (before?.pattern === branch) await changeProtectionRule(tx, repo, before, { protection });
  else await storeRule(tx, repo, branch, protection);
  return protection;
}

export async function unprotectBranch(tx: WriteContext, repo: Repo, branch: string): Promise<void> {
  const rule = await protectionRuleOf(tx.db, repo, branch);
  if (rule.pattern === branch) return deleteProtectionRule(tx, repo, rule);
  const message = `This branch is protected by the rule for ${rule.pattern}. Change or delete that rule in GraphQL.`;
  throw new Invalid({ field: "branch", message }, message);
}

/**
 * For a branch that is protected already. A part that is given as undefined is switched off. A branch under a glob
 * gets a changed copy of that rule.
 */
export async function editProtection(
  tx: WriteContext,
  repo: Repo,
  branch: string,
  changes: Protection,
): Promise<Protection> {
  const before = await protectionRuleOf(tx.db, repo, branch);
  const protection = { ...before.protection, ...changes };
  if (before.pattern === branch) await changeProtectionRule(tx, repo, before, { protection });
  else if (!isSame(protection, before.protection)) await storeRule(tx, repo, branch, protection);
  return protection;
}

export async function editRequiredReviews(
  tx: WriteContext,
  visibility: Visibility,
  repo: Repo,
  branch: string,
  input: Schemas["RequiredReviewsInput"],
): Promise<RequiredReviews> {
  const { db } = tx;
  const { reviews: stored } = await protectionOf(db, repo, branch);
  const reviews = await applyReviews({ db, visibility, repo }, input, stored, stored);
  await editProtection(tx, repo, branch, { reviews });
  return reviews;
}

export async function editRequiredChecks(
  tx: WriteContext,
  repo: Repo,
  branch: string,
  input: Schemas["RequiredStatusChecksInput"],
): Promise<RequiredChecks> {
  const statuses = applyChecks(input, await requiredChecksOf(tx.db, repo, branch));
  await editProtection(tx, repo, branch, { statuses });
  return statuses;
}
