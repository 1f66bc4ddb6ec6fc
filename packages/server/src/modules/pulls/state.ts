import { pullRef } from "../../git/ref-names.ts";
import { branchRef, readRef } from "../../git/refs.ts";
import type { Db } from "../../kernel/db.ts";
import { found } from "../../kernel/errors.ts";
import type { WriteContext } from "../../kernel/write.ts";
import { repoById } from "../repos/index.ts";
import { assertNoOtherOpen, refused } from "./guards.ts";
import { isWritingUser } from "./merging/access.ts";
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

/** Reopening copies what a private fork has gained since, so it takes what opening does. */
async function whyNotShow({ db, actor }: WriteContext, pull: Pull): Promise<string | undefined> {
  const { head_repo_id: forkId, head_ref } = pull;
  if (forkId === null || forkId === pull.repo_id || actor?.id === pull.author_id) return undefined;
  if ((await readRef(db, forkId, branchRef(head_ref))) === pull.head_sha) return undefined;
  if (!(await repoById(db, forkId)).private || (await isWritingUser(db, forkId, actor))) return undefined;
  return `The ${head_ref} branch has new commits, which only a writer of its private repository can offer.`;
}

async function assertReopenable(tx: WriteContext, pull: Pull): Promise<void> {
  const { db } = tx;
  const reason = (await whyNotReopen(db, pull)) ?? (await whyNotShow(tx, pull));
  if (reason) throw refused(`state cannot be changed. ${reason}`, "state");
  await assertNoOtherOpen(db, pull);
}

/** Follows the issue, whichever operation closed or reopened it. */
export async function followState(tx: WriteContext, id: number): Promise<void> {
  const { db, now } = tx;
  const pull = found(await findPullById(db, id));
  const cleared = { ...unsettled, base_at_push: null, head_at_deletion: null, deleter_id: null };
  if (pull.state === "open") {
    await assertReopenable(tx, pull);
    await changePull(db, pull, { ...cleared, is_open: 1, head_deleted: 0, urgency: urgency.headMoved });
    return queueSettling(db, pull.repo_id, now);
  }
  const lastTestMerge = await readRef(db, pull.repo_id, pullRef(pull.number, "merge"));
  await setPullRef(tx, pull, "merge", null);
  const closed = await changePull(db, pull, {
    ...cleared,
    is_open: 0,
    urgency: urgency.none,
    // Or a maintainer could reopen it to push to the fork again.
    maintainer_can_modify: 0,
    merge_commit_sha: pull.merged_at ? pull.merge_commit_sha : null,
  });
  await tx.emit({ type: "pull.closed", pull: closed, lastTestMerge, conflicted: pull.mergeable === 0 });
}
