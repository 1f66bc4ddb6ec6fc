import type { Db } from "../../../kernel/db.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import { daysBefore } from "../../../platform/clock.ts";
import { findAccount } from "../../accounts/index.ts";
import { workflowBotLogin } from "../../apps/index.ts";
import { isWriter, type Pull } from "../../pulls/index.ts";
import type { Repo } from "../../repos/index.ts";
import type { EffectivePolicy } from "../policies/effective.ts";

const newAccountDays = 30;

async function isListed(db: Db, table: "collaborators" | "contributors", repo: Repo, userId: number): Promise<boolean> {
  const rows = db.selectFrom(table).select("user_id").where("repo_id", "=", repo.id);
  return (await rows.where("user_id", "=", userId).executeTakeFirst()) !== undefined;
}

async function isInsider(db: Db, repo: Repo, userId: number): Promise<boolean> {
  const members = db.selectFrom("org_members").select("user_id").where("org_id", "=", repo.owner_id);
  return (
    (await members.where("user_id", "=", userId).executeTakeFirst()) !== undefined ||
    isListed(db, "collaborators", repo, userId)
  );
}

async function isExempt({ db, now }: WriteContext, repo: Repo, policy: EffectivePolicy, id: number): Promise<boolean> {
  const account = await findAccount(db, id);
  // Every fork has workflows of its own, whose tokens all act as this bot.
  if (!account || account.login === workflowBotLogin) return false;
  if (await isWriter(db, repo.id, id)) return true;
  if (repo.private) return false;
  if (await isInsider(db, repo, id)) return true;
  if (policy.forkApproval === "all_external_contributors") return false;
  if (await isListed(db, "contributors", repo, id)) return true;
  const isEstablished = account.type === "User" && account.created_at < daysBefore(now, newAccountDays);
  return isEstablished && policy.forkApproval === "first_time_contributors_new_to_service";
}

/**
 * Whether the runs that `tx.actor` starts on a fork's pull request must wait. The policy must exempt the author, whoever
 * last pushed and the actor, as each of them could otherwise run code under another's name.
 */
export async function needsApproval(
  tx: WriteContext,
  repo: Repo,
  policy: EffectivePolicy,
  pull: Pull,
): Promise<boolean> {
  if (repo.private && !policy.privateForks.require_approval_for_fork_pr_workflows) return false;
  // An app that labels or reviews does so by the leave of the repository's owner.
  const actorIds = tx.actor?.type === "User" ? [tx.actor.id] : [];
  for (const id of new Set([pull.author_id, pull.pusher_id ?? pull.author_id, ...actorIds]))
    if (id === null || !(await isExempt(tx, repo, policy, id))) return true;
  return false;
}
