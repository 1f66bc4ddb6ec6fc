import type { Schemas } from "@forgeline/contract";
import { type Db, stamps } from "../../kernel/db.ts";
import { compileOnce } from "../../platform/db/compiled-query.ts";
import { ruleMatcher, wildcards } from "./branch-patterns.ts";

/** An app is listed by its bot's id. Ids are never reused, so the entry of a deleted user, team or app matches nobody. */
export interface ActorList {
  users: number[];
  teams: number[];
  bots: number[];
}

export interface RequiredChecks {
  strict: boolean;
  checks: Schemas["RequiredCheck"][];
}

export interface RequiredReviews {
  dismiss_stale_reviews: boolean;
  require_code_owner_reviews: boolean;
  require_last_push_approval: boolean;
  required_approving_review_count: number;
  dismissers?: ActorList;
  bypassers?: ActorList;
}

export const protectionSwitches = [
  "required_linear_history",
  "allow_force_pushes",
  "allow_deletions",
  "block_creations",
  "required_conversation_resolution",
  "lock_branch",
  "allow_fork_syncing",
] as const;

export type ProtectionSwitch = (typeof protectionSwitches)[number];

/** What is absent is off. */
export interface Protection extends Partial<Record<ProtectionSwitch, boolean>> {
  enforce_admins?: boolean;
  required_signatures?: boolean;
  statuses?: RequiredChecks;
  reviews?: RequiredReviews;
  pushers?: ActorList;
  /** They may force-push without `allow_force_pushes`. */
  force_pushers?: ActorList;
  /** The names of the environments that a commit must have been deployed to. */
  deployments?: string[];
}

export interface ProtectionRule {
  id: number;
  repo_id: number;
  /** A branch's name, or a glob. */
  pattern: string;
  protection: Protection;
  created_at: string;
  updated_at: string;
}

const ruleColumns = ["id", "repo_id", "branch as pattern", "settings", "created_at", "updated_at"] as const;

const ruleOf = ({ settings, ...row }: Omit<ProtectionRule, "protection"> & { settings: string }): ProtectionRule => ({
  ...row,
  protection: JSON.parse(settings),
});

const selectRules = (db: Db) => db.selectFrom("branch_protections").select(ruleColumns).orderBy("id");

const selectOfRepo = compileOnce((db: Db, { repoId }: { repoId: number }) =>
  selectRules(db).where("repo_id", "=", repoId),
);

const selectCandidates = compileOnce((db: Db, { repoId, branch }: { repoId: number; branch: string }) =>
  selectRules(db)
    .where("repo_id", "=", repoId)
    .where((eb) => eb.or([eb("branch", "=", branch), ...wildcards.map((sign) => eb("branch", "like", `%${sign}%`))])),
);

/** Oldest first. `ruleMatcher` tells which of them governs a branch. */
export const protectionRulesOf = async (db: Db, repoId: number): Promise<ProtectionRule[]> =>
  (await selectOfRepo(db, { repoId })).map(ruleOf);

export const protectionRulesWhere = async (
  db: Db,
  column: "id" | "repo_id",
  ids: number[],
): Promise<ProtectionRule[]> => (await selectRules(db).where(column, "in", ids).execute()).map(ruleOf);

/** The rule that governs the branch, whether or not that exists. */
export async function findProtectionRule(db: Db, repoId: number, branch: string): Promise<ProtectionRule | undefined> {
  const row = ruleMatcher(await selectCandidates(db, { repoId, branch }))(branch);
  return row && ruleOf(row);
}

export const findProtection = async (db: Db, repoId: number, branch: string): Promise<Protection | undefined> =>
  (await findProtectionRule(db, repoId, branch))?.protection;

export async function insertProtection(
  db: Db,
  repoId: number,
  pattern: string,
  protection: Protection,
  now: string,
): Promise<ProtectionRule> {
  const row = { repo_id: repoId, branch: pattern, settings: JSON.stringify(protection), ...stamps(now) };
  return ruleOf(await db.insertInto("branch_protections").values(row).returning(ruleColumns).executeTakeFirstOrThrow());
}

export async function updateProtection(db: Db, { id, pattern, protection, updated_at }: ProtectionRule): Promise<void> {
  const changes = { branch: pattern, settings: JSON.stringify(protection), updated_at };
  await db.updateTable("branch_protections").set(changes).where("id", "=", id).execute();
}

export async function removeProtection(db: Db, id: number): Promise<void> {
  await db.deleteFrom("branch_protections").where("id", "=", id).execute();
}
