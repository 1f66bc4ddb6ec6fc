import { keepObjects } from "../../git/objects.ts";
import { found } from "../../kernel/errors.ts";
import type { WriteContext } from "../../kernel/write.ts";
import { closeIssue } from "../issues/index.ts";
import type { Repo } from "../repos/index.ts";
import { afterMerge } from "./merging/after-merge.ts";
import type { Grant } from "./merging/closing.ts";
import { addCommits, changePull, findPullById } from "./store.ts";
import type { Pull } from "./tables.ts";

export interface MergeRecord {
  /** The merge commit, the squashed commit, or the last of the rebased ones. */
  commit: string;
  /** Other commits that the merge has made, as a rebase does. */
  made?: string[];
  /** The base got the head by a push. */
  manually?: boolean;
  /** The merger's, which decides how far closing keywords reach. */
  token?: Grant;
}

/** Closes an open pull request as merged by `tx.actor`. Call it in the transaction that moves the base. It checks nothing. */
export async function markMerged(tx: WriteContext, repo: Repo, open: Pull, record: MergeRecord): Promise<Pull> {
  const { db, actor } = tx;
  const { commit, made = [], manually = false } = record;
  await changePull(db, open, { merge_commit_sha: commit, merged_by_id: actor?.id ?? null });
  await keepObjects(db, repo.id, [commit]);
  await addCommits(db, open, [...made, commit], false);
  await closeIssue(tx, repo, open, { merged: true });
  const pull = found(await findPullById(db, open.id));
  await tx.emit({ type: "pull.merged", repo, pull, manually });
  await afterMerge(tx, repo, pull, record.token);
  return pull;
}
