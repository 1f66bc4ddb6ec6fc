import { branchRef, readRef } from "../../../git/refs.ts";
import type { Db } from "../../../kernel/db.ts";
import { NotFound } from "../../../kernel/errors.ts";
import type { Repo } from "../../repos/index.ts";
import {
  type ActorList,
  findProtectionRule,
  isGlob,
  type Protection,
  type ProtectionRule,
  type RequiredChecks,
} from "../../rules/index.ts";

/**
 * A deleted branch's own protection can still be read and changed, as it applies to a new branch of that name. A rule
 * with a glob is reached only through a branch that exists.
 */
export async function protectionRuleIfAny(db: Db, repo: Repo, branch: string): Promise<ProtectionRule | undefined> {
  const rule = await findProtectionRule(db, repo.id, branch);
  if ((!rule || isGlob(rule.pattern)) && !(await readRef(db, repo.id, branchRef(branch))))
    throw new NotFound("Branch not found");
  return rule;
}

export async function protectionRuleOf(db: Db, repo: Repo, branch: string): Promise<ProtectionRule> {
  const rule = await protectionRuleIfAny(db, repo, branch);
  if (!rule) throw new NotFound("Branch not protected");
  return rule;
}

export const protectionOf = async (db: Db, repo: Repo, branch: string): Promise<Protection> =>
  (await protectionRuleOf(db, repo, branch)).protection;

export async function requiredChecksOf(db: Db, repo: Repo, branch: string): Promise<RequiredChecks> {
  const { statuses } = await protectionOf(db, repo, branch);
  if (!statuses) throw new NotFound("Required status checks not enabled");
  return statuses;
}

export async function pushersOf(db: Db, repo: Repo, branch: string): Promise<ActorList> {
  const { pushers } = await protectionOf(db, repo, branch);
  if (!pushers) throw new NotFound("Push restrictions not enabled");
  return pushers;
}
