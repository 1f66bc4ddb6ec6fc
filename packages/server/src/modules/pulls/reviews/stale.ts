import type { FileDiff } from "../../../git/engine/diff.ts";
import type { GitContext } from "../../../git/program/context.ts";
import type { Db } from "../../../kernel/db.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import type { Repo } from "../../repos/index.ts";
import { reviewRulesFor } from "../../rules/index.ts";
import { lastPusherId } from "../pushers.ts";
import { diffOfPull, limits } from "../sync/compare.ts";
import type { Pull } from "../tables.ts";
import { type DiffEnds, diffKeyOf } from "./placement-queue.ts";
import { verdictsOn } from "./standing.ts";

export const dismissesStale = async (db: Db, repo: Repo, pull: Pull): Promise<boolean> =>
  (await reviewRulesFor(db, repo, pull.base_ref)).some((rule) => rule.dismiss_stale_reviews_on_push);

const approvalsOf = async (db: Db, pull: Pull): Promise<number[]> =>
  (await verdictsOn(db, pull)).flatMap(({ state, reviewId }) => (state === "APPROVED" ? reviewId : []));

/** Undefined if the patch does not tell all, as for a binary file or bytes that are not UTF-8. */
const editsOf = ({ patch }: FileDiff): string | undefined =>
  patch?.includes("\uFFFD") ? undefined : patch?.replace(/(^|\n)@@ [^@]* @@/g, "$1@@");

const outlineOf = ({ path, before, after }: FileDiff): string =>
  JSON.stringify([path, before?.path, before?.mode, after?.mode]);

function isSameChange(one: FileDiff, other: FileDiff | undefined): boolean {
  if (!other || outlineOf(one) !== outlineOf(other)) return false;
  if (one.before?.sha === other.before?.sha) return one.after?.sha === other.after?.sha;
  const edits = editsOf(one);
  return edits !== undefined && edits === editsOf(other);
}

/**
 * Whether the pull request changes the same after a move, as it does after a clean rebase or a merge of the base.
 * In doubt it does not. It is worked out only if there is an approval or another pusher. `repoId` holds the commits of `next`.
 */
export async function keepsDiff(context: GitContext, pull: Pull, repoId: number, next: DiffEnds): Promise<boolean> {
  if (diffKeyOf(pull) === diffKeyOf(next)) return true;
  const db = context.services.store.read;
  const isUnapproved = (await approvalsOf(db, pull)).length === 0;
  if (isUnapproved && (await lastPusherId(db, pull.head_repo_id, pull.head_ref)) === pull.pusher_id) return false;
  const [before, after] = [await diffOfPull(context, pull.repo_id, pull), await diffOfPull(context, repoId, next)];
  if (before.changedFiles !== after.changedFiles || after.changedFiles >= limits.files) return false;
  return before.files.every((file, index) => isSameChange(file, after.files[index]));
}

/** Call it in the transaction that changes the stored diff or base, so that no merge sees that with an old approval. */
export async function dismissStaleApprovals(
  tx: WriteContext,
  repo: Repo,
  pull: Pull,
  commit: string | null,
): Promise<void> {
  const standing = await approvalsOf(tx.db, pull);
  if (standing.length === 0) return;
  await tx.db.updateTable("reviews").set({ is_stale: 1 }).where("id", "in", standing).execute();
  if (!(await dismissesStale(tx.db, repo, pull))) return;
  // A reviewer's earlier approvals go too, without an event, or a client might take one of them for the last word.
  const approvals = tx.db.updateTable("reviews").where("issue_id", "=", pull.id).where("state", "=", "APPROVED");
  const dismissed = await approvals.set({ state: "DISMISSED", updated_at: tx.now }).returningAll().execute();
  for (const review of dismissed.filter(({ id }) => standing.includes(id)).sort((a, b) => a.id - b.id)) {
    const before = { ...review, state: "APPROVED" } as const;
    await tx.emit({ type: "review.dismissed", repo, pull, review, before, message: null, commit });
  }
}
