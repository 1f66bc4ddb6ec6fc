import { isDeepStrictEqual } from "node:util";
import type { Schemas } from "@forgeline/contract";
import type { WriteContext } from "../../../kernel/write.ts";
import type { Visibility } from "../../access/index.ts";
import type { Repo } from "../../repos/index.ts";
import {
  insertProtection,
  type Protection,
  type ProtectionRule,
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

/** Saving what is stored already is no change, and emits nothing. */
export async function changeProtectionRule(
  tx: WriteContext,
  repo: Repo,
  before: ProtectionRule,
  changes: Partial<Pick<ProtectionRule, "branch" | "protection">>,
): Promise<void> {
  const rule = { ...before, ...changes, updated_at: tx.now };
  if (rule.branch === before.branch && isDeepStrictEqual(whatIsOn(rule.protection), whatIsOn(before.protection)))
    return;
  await updateProtection(tx.db, rule);
  await tx.emit({ type: "protection.edited", repo, before, rule });
}

/** Replaces all of the branch's protection, except whether it requires signatures. */
export async function protectBranch(
  tx: WriteContext,
  visibility: Visibility,
  repo: Repo,
  branch: string,
  input: Schemas["BranchProtectionInput"],
): Promise<Protection> {
  const { db, now } = tx;
  const before = await protectionRuleIfAny(db, repo, branch);
  const protection = await replaceProtection({ db, visibility, repo }, input, before?.protection);
  if (before) await changeProtectionRule(tx, repo, before, { protection });
  else {
    const rule = await insertProtection(db, repo.id, branch, protection, now);
    await tx.emit({ type: "protection.created", repo, rule });
  }
  return protection;
}

export async function unprotectBranch(tx: WriteContext, repo: Repo, branch: string): Promise<void> {
  const rule = await protectionRuleOf(tx.db, repo, branch);
  await removeProtection(tx.db, rule.id);
  await tx.emit({ type: "protection.deleted", repo, rule });
}

/** For a branch that is protected already. A part that is given as undefined is switched off. */
export async function editProtection(
  tx: WriteContext,
  repo: Repo,
  branch: string,
  changes: Protection,
): Promise<Protection> {
  const before = await protectionRuleOf(tx.db, repo, branch);
  const protection = { ...before.protection, ...changes };
  await changeProtectionRule(tx, repo, before, { protection });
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
