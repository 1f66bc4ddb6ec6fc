import { type SqlBool, sql } from "kysely";
import { queuePackDeletion } from "../../git/housekeeping/schedule.ts";
import type { Db, Tables } from "../../kernel/db.ts";
import { enqueueJob } from "../../kernel/jobs.ts";
import type { Services } from "../../kernel/services.ts";
import { deletedKey, isLiveRepo, purgeLane, queuePurge } from "../../kernel/soft-deletion.ts";
import type { WriteContext } from "../../kernel/write.ts";
import { applyKey, deleteInSlices, foreignKeysOf } from "../../platform/db/cascade.ts";
import type { AccountRef } from "../accounts/index.ts";
import { removeInstallationsOn } from "../apps/index.ts";
import { disconnectRepos, repoById, retireRepo, suspendForksUnder } from "../repos/index.ts";

interface Removal {
  accountId: number;
  sender?: AccountRef;
}

declare module "../../kernel/jobs.ts" {
  interface JobPayloads {
    "remove-account": Removal;
  }
}

/**
 * The tables in which one account can have, or reach, very many rows. These wait for the purge, so no answer may show
 * them meanwhile. Every other row that names the account goes at once: tokens, keys, memberships and the like.
 */
const purgedLater = new Set<string>([
  "actions_enabled_repos",
  "assistant_activity",
  "branch_activity",
  "commit_comments",
  "dependency_bot_repos",
  "events",
  "gist_comments",
  "gist_revisions",
  "gists",
  "immutable_release_repos",
  "issue_comments",
  "issue_mentions",
  "issues",
  "reactions",
  "release_assets",
  "releases",
  "repos",
  "rule_suites",
  "run_attempts",
  "runner_groups",
  "secrets",
  "security_configurations",
  "self_hosted_runner_repos",
  "statuses",
  "stored_files",
  "subject_subscriptions",
  "teams",
  "threads",
  "timeline_items",
  "usage_entries",
  "variables",
  "webhooks",
  "workflow_runs",
] satisfies (keyof Tables)[]);

const reposPerSlice = 25;
/** Recounting this many forks takes about as long as retiring one repository. */
const forksPerRepo = 200;

/**
 * Deletes a slice of the account's repositories that have webhooks or are in a fork network, forked ones first. When
 * none is left, it emits `account.deleting` and returns true.
 */
async function retireSome(tx: WriteContext, accountId: number): Promise<boolean> {
  const { db } = tx;
  const isConnected = sql<SqlBool>`(repos.parent_id is not null or exists (select 1 from repos forks where forks.parent_id = repos.id)
    or exists (select 1 from webhooks where webhooks.repo_id = repos.id)
    or exists (select 1 from webhooks where webhooks.org_id = ${accountId}))`;
  const connected = db.selectFrom("repos").select("id").where("owner_id", "=", accountId).where(isConnected);
  const next = connected
    .where(isLiveRepo)
    .orderBy(sql`forks_count = 0`)
    .orderBy("id")
    .limit(reposPerSlice + 1);
  let budget = reposPerSlice;
  for (const { id } of await next.execute()) {
    if (budget <= 0) return false;
    // Loaded only now, as each deletion can move the others within a fork network.
    const repo = await repoById(db, id);
    await retireRepo(tx, repo);
    budget -= 1 + Math.floor(repo.network_count / forksPerRepo);
  }
  await tx.emit({ type: "account.deleting", accountId });
  return true;
}

const hide = (db: Db, id: number): Promise<unknown> => db.insertInto("deleted_accounts").values({ id }).execute();

/** Hides a user, an organization or a bot with all that it owns, frees its login, and queues the purge. */
export async function removeAccount(tx: WriteContext, accountId: number): Promise<void> {
  const { db, now } = tx;
  const isRetired = await retireSome(tx, accountId);
  if (!isRetired) await suspendForksUnder(db, accountId);
  await removeInstallationsOn(tx, accountId);
  for (const { bot_id } of await db.selectFrom("apps").select("bot_id").where("owner_id", "=", accountId).execute()) {
    await removeAccount(tx, bot_id);
  }
  await disconnectRepos(db, sql`repos.owner_id = ${accountId}`);
  const teams = db.selectFrom("teams").select("id").where("org_id", "=", accountId);
  await db.deleteFrom("team_members").where("team_id", "in", teams).execute();
  for (const key of await foreignKeysOf(db)) {
    if (key.parent !== "accounts" || purgedLater.has(key.table)) continue;
    await applyKey(db, key, sql`${sql.ref(key.column)} = ${accountId}`);
  }
  await db
    .updateTable("accounts")
    .set({ login_key: deletedKey(accountId) })
    .where("id", "=", accountId)
    .execute();
  await hide(db, accountId);
  if (isRetired) await queuePurge(db, { table: "accounts", ids: [accountId] }, now);
  else await enqueueJob(db, "remove-account", { accountId, sender: tx.actor ?? undefined }, now, purgeLane);
}

/** For an account with more connected repositories than one request can delete. */
export async function runAccountRemoval(
  { accountId, sender }: Removal,
  { store, write }: Pick<Services, "store" | "write">,
  closing: AbortSignal,
): Promise<void> {
  async function retireMore(tx: WriteContext): Promise<boolean> {
    const { db } = tx;
    // The payloads show the account as it was, so it is unhidden within this transaction.
    const mark = await db.deleteFrom("deleted_accounts").where("id", "=", accountId).returning("id").execute();
    if (mark.length === 0) return true;
    const isRetired = await retireSome(tx, accountId);
    // Otherwise a second run, after a crash, would send the webhook again.
    if (isRetired) await db.updateTable("webhooks").set({ active: 0 }).where("org_id", "=", accountId).execute();
    await hide(db, accountId);
    return isRetired;
  }
  while (!(await write(retireMore, { actor: sender }))) closing.throwIfAborted();
  await deleteInSlices(store, { table: "accounts", ids: [accountId] }, closing);
  await queuePackDeletion(store);
}
