import { branchRef, readRef, type StoredRef } from "../../git/refs.ts";
import { batches, type Db } from "../../kernel/db.ts";
import type { WriteContext } from "../../kernel/write.ts";
import { copyContributors, type RepoRow } from "../repos/index.ts";

// Refs that a new repository takes from another. Their names were checked there, so they are written in bulk.

/** Tells nobody. */
export async function addCopiedRefs(db: Db, repo_id: number, refs: StoredRef[]): Promise<void> {
  for (const batch of batches(refs.map((ref) => ({ repo_id, ...ref }))))
    await db.insertInto("git_refs").values(batch).execute();
}

/** All but those of pull requests, which belong to the parent. */
async function copyAllRefs(db: Db, parentId: number, forkId: number): Promise<void> {
  const refs = db
    .selectFrom("git_refs")
    .select((eb) => [eb.lit(forkId).as("repo_id"), "name", "sha", "type", "tag_sha"])
    .where("repo_id", "=", parentId)
    // "0" is the character after "/".
    .where((eb) => eb("name", "<", "refs/pull/").or("name", ">=", "refs/pull0"));
  await db.insertInto("git_refs").columns(["repo_id", "name", "sha", "type", "tag_sha"]).expression(refs).execute();
}

export async function giveForkRefs(
  tx: WriteContext,
  fork: RepoRow,
  parentId: number,
  only: StoredRef[] | undefined,
): Promise<void> {
  await (only ? addCopiedRefs(tx.db, fork.id, only) : copyAllRefs(tx.db, parentId, fork.id));
  const sha = await readRef(tx.db, fork.id, branchRef(fork.default_branch));
  if (!sha) return;
  await copyContributors(tx.db, parentId, fork.id);
  await tx.emit({ type: "repo.default_branch_moved", repo: fork, sha, known: sha, initialFill: false });
}
