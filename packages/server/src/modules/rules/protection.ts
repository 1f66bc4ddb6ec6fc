import type { Schemas } from "@forgeline/contract";
import { type Db, stamps } from "../../kernel/db.ts";
import { compileOnce } from "../../platform/db/compiled-query.ts";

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
}

const selectSettings = compileOnce((db: Db, { repoId, branch }: { repoId: number; branch: string }) =>
  db.selectFrom("branch_protections").select("settings").where("repo_id", "=", repoId).where("branch", "=", branch),
);

export async function findProtection(db: Db, repoId: number, branch: string): Promise<Protection | undefined> {
  const [row] = await selectSettings(db, { repoId, branch });
  return row && JSON.parse(row.settings);
}

/** By branch. */
export async function protectionsOf(db: Db, repoId: number): Promise<Map<string, Protection>> {
  const rows = await db.selectFrom("branch_protections").selectAll().where("repo_id", "=", repoId).execute();
  return new Map(rows.map(({ branch, settings }) => [branch, JSON.parse(settings)]));
}

/** A branch's protection as a record of its own. */
export interface ProtectionRule {
  id: number;
  branch: string;
  protection: Protection;
  created_at: string;
  updated_at: string;
}

const ruleColumns = ["id", "branch", "settings", "created_at", "updated_at"] as const;

const ruleOf = ({ settings, ...row }: Omit<ProtectionRule, "protection"> & { settings: string }): ProtectionRule => ({
  ...row,
  protection: JSON.parse(settings),
});

export async function findProtectionRule(db: Db, repoId: number, branch: string): Promise<ProtectionRule | undefined> {
  const rules = db.selectFrom("branch_protections").select(ruleColumns).where("repo_id", "=", repoId);
  const row = await rules.where("branch", "=", branch).executeTakeFirst();
  return row && ruleOf(row);
}

export async function insertProtection(
  db: Db,
  repoId: number,
  branch: string,
  protection: Protection,
  now: string,
): Promise<ProtectionRule> {
  const row = { repo_id: repoId, branch, settings: JSON.stringify(protection), ...stamps(now) };
  return ruleOf(await db.insertInto("branch_protections").values(row).returning(ruleColumns).executeTakeFirstOrThrow());
}

export async function updateProtection(db: Db, { id, branch, protection, updated_at }: ProtectionRule): Promise<void> {
  const changes = { branch, settings: JSON.stringify(protection), updated_at };
  await db.updateTable("branch_protections").set(changes).where("id", "=", id).execute();
}

export async function removeProtection(db: Db, id: number): Promise<void> {
  await db.deleteFrom("branch_protections").where("id", "=", id).execute();
}
