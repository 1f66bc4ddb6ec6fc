import { applyCopy } from "../../../git/copy.ts";
import { keepObjects } from "../../../git/objects.ts";
import { flag } from "../../../kernel/db.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import { type Account, findAccount } from "../../accounts/index.ts";
import { closeIssue } from "../../issues/index.ts";
import { type Repo, repoById } from "../../repos/index.ts";
import { markMerged } from "../mark-merged.ts";
import { lastPusherId } from "../pushers.ts";
import { diffKeyOf, queuePlacing } from "../reviews/placement-queue.ts";
import { dismissStaleApprovals } from "../reviews/stale.ts";
import { changePull, replaceCommits, touchPull } from "../store.ts";
import { type Pull, urgency } from "../tables.ts";
import type { Comparison } from "./compare.ts";
import type { Move, Plan } from "./plan.ts";
import { setPullRef } from "./pull-refs.ts";
import type { TestMerge } from "./test-merge.ts";

const actingAs = async (tx: WriteContext, id: number | null | undefined): Promise<WriteContext<Account | null>> =>
  tx.actingAs((id && (await findAccount(tx.db, id))) || null);

/** The repository must hold the objects. */
export async function saveComparison(tx: WriteContext, before: Pull, { columns, commits }: Comparison): Promise<Pull> {
  const pull = await changePull(tx.db, before, columns);
  if (commits) await replaceCommits(tx.db, pull, commits);
  await keepObjects(tx.db, pull.repo_id, [pull.base_sha]);
  await setPullRef(tx, pull, "head", pull.head_sha);
  return pull;
}

async function saveTestMerge(tx: WriteContext, pull: Pull, { merged, rebaseable }: TestMerge): Promise<Pull> {
  if (merged) await applyCopy(tx.db, pull.repo_id, merged.objects, tx.now);
  await setPullRef(tx, pull, "merge", merged?.commit ?? null);
  return changePull(tx.db, pull, {
    mergeable: flag(merged !== undefined),
    rebaseable: rebaseable === null ? null : flag(rebaseable),
    merge_commit_sha: merged?.commit ?? null,
    urgency: urgency.none,
    base_at_push: null,
    deleter_id: null,
  });
}

async function announceHead(tx: WriteContext, repo: Repo, moved: Pull, before: string, move: Move): Promise<Pull> {
  const { forced, isSameDiff } = move;
  const pushing = await actingAs(tx, await lastPusherId(tx.db, moved.head_repo_id, moved.head_ref));
  const pusher = pushing.actor;
  // A push that keeps the diff does not count, or it would let the last pusher approve their own change.
  const pusher_id = isSameDiff ? moved.pusher_id : (pusher?.id ?? moved.author_id);
  const pull = await touchPull(tx, moved, { pusher_id });
  await pushing.emit({ type: "pull.synchronized", repo, pull, before, after: pull.head_sha, pusher, forced });
  return pull;
}

/** The caller has checked that the row and the two branches are as the plan found them. */
export async function applyPlan(tx: WriteContext, before: Pull, plan: Plan): Promise<void> {
  const { db, now } = tx;
  const [repo, { move }] = [await repoById(db, before.repo_id), plan];
  let pull = before;
  if (move) {
    await applyCopy(db, repo.id, move.objects, now);
    pull = await saveComparison(tx, pull, move.comparison);
  }
  if (plan.outcome === "open") pull = await saveTestMerge(tx, pull, plan.test);
  if (plan.outcome === "open" && plan.baseRef !== before.base_ref) {
    pull = await touchPull(tx, pull, { base_ref: plan.baseRef });
    const from = { ref: before.base_ref, sha: before.base_sha };
    await (await actingAs(tx, before.deleter_id)).emit({
      type: "pull.base_changed",
      repo,
      pull,
      from,
      automatic: true,
    });
  }
  const headMoved = pull.head_sha !== before.head_sha;
  if (move && headMoved) pull = await announceHead(tx, repo, pull, before.head_sha, move);
  if (move && diffKeyOf(pull) !== diffKeyOf(before)) await queuePlacing(tx, pull);
  if (move && !move.isSameDiff && plan.outcome !== "merged") {
    const moverId = headMoved ? pull.pusher_id : await lastPusherId(db, repo.id, pull.base_ref);
    await dismissStaleApprovals(await actingAs(tx, moverId), repo, pull, headMoved ? pull.head_sha : null);
  }
  if (plan.outcome === "open") return tx.emit({ type: "pull.settled", repo, pull });

  const basePusherId = await lastPusherId(db, repo.id, pull.base_ref);
  if (plan.outcome === "merged")
    await markMerged(await actingAs(tx, basePusherId), repo, pull, { commit: plan.commit, manually: true });
  else {
    const headPusherId = before.base_at_push && (await lastPusherId(db, pull.head_repo_id, pull.head_ref));
    await closeIssue(await actingAs(tx, before.deleter_id ?? (headPusherId || basePusherId)), repo, pull);
  }
}
