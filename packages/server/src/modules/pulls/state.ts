import { branchRef, readRef } from "../../git/refs.ts";
import type { Db } from "../../kernel/db.ts";
import { found } from "../../kernel/errors.ts";
import type { WriteContext } from "../../kernel/write.ts";
import { assertNoOtherOpen, refused } from "./guards.ts";
import { changePull, findPullById } from "./store.ts";
import { contains } from "./sync/plan.ts";
import { setPullRef } from "./sync/pull-refs.ts";
import { queueSettling, unsettled } from "./sync/queue.ts";
import { headRepoState } from "./sync/tips.ts";
import { type Pull, urgency } from "./tables.ts";

export async function whyNotReopen(db: Db, pull: Pull): Promise<string | undefined> {
  const { repo_id, base_ref, head_repo_id, head_ref } = pull;
  if (head_repo_id === null || (await headRepoState(db, pull)) !== "followed")
    return "The repository that submitted this pull request has been deleted, or is out of reach.";
  const base = await readRef(db, repo_id, branchRef(base_ref));
  const head = await readRef(db, head_repo_id, branchRef(head_ref));
  if (!base || !head) return `The ${base ? head_ref : base_ref} branch has been deleted.`;
  if (!(await contains(db, head_repo_id, head, pull.head_sha)))
    return `The ${head_ref} branch was force-pushed or recreated.`;
  return (await contains(db, repo_id, base, head)) ? `There are no new commits on the ${head_ref} branch.` : undefined;
}

async function assertReopenable(db: Db, pull: Pull): Promise<void> {
  const reason = await whyNotReopen(db, pull);
  if (reason) throw refused(`state cannot be changed. ${reason}`, "state");
  await assertNoOtherOpen(db, pull);
}

/** Follows the issue, whichever operation closed or reopened it. */
export async function followState(tx: WriteContext, id: number): Promise<void> {
  const { db, now } = tx;
  const pull = found(await findPullById(db, id));
  const cleared = { ...unsettled, base_at_push: null, head_at_deletion: null, deleter_id: null };
  if (pull.state === "open") {
    await assertReopenable(db, pull);
    await changePull(db, pull, { ...cleared, is_open: 1, head_deleted: 0, urgency: urgency.headMoved });
    return queueSettling(db, pull.repo_id, now);
  }
  await setPullRef(tx, pull, "merge", null);
  await changePull(db, pull, {
    ...cleared,
    is_open: 0,
    urgency: urgency.none,
    // Or a maintainer could reopen it to push to the fork again.
    maintainer_can_modify: 0,
    merge_commit_sha: pull.merged_at ? pull.merge_commit_sha : null,
  });
}
