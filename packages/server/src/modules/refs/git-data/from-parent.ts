// On GitHub a fork shares its parent's objects, so clients point a fork's ref straight at a commit of the parent.
// Here each repository has its own, and the commit is copied when a ref first asks for it.

import { applyCopy, type ObjectCopy, prepareCopy } from "../../../git/copy.ts";
import { KnownHistory } from "../../../git/known-history.ts";
import { typeOfObject } from "../../../git/objects.ts";
import { refPages } from "../../../git/ref-pages.ts";
import type { Db } from "../../../kernel/db.ts";
import { Stale } from "../../../kernel/errors.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import type { Viewer } from "../../access/index.ts";
import { findRepoById, type Repo } from "../../repos/index.ts";
import type { MergeContext } from "../merges/branch-move.ts";

export interface ParentCopy extends ObjectCopy {
  forkId: number;
  parentId: number;
}

/** Other commits, such as one that was force-pushed away or that a pull request brought, stay where they are. */
async function isOnBranchOrTag(db: Db, repoId: number, sha: string): Promise<boolean> {
  if ((await typeOfObject(db, repoId, sha)) !== "commit") return false;
  const history = new KnownHistory(db, repoId);
  for (const prefix of ["refs/heads/", "refs/tags/"]) {
    for await (const refs of refPages(db, repoId, prefix))
      history.add(refs.filter(({ type }) => type === "commit").map((ref) => ref.sha));
  }
  return (await history.commitsBeyond(sha)).length === 0;
}

const readableParent = async (db: Db, { visibility }: Viewer, fork: Repo): Promise<Repo | undefined> =>
  fork.parent_id === null ? undefined : findRepoById(db, visibility, fork.parent_id);

/** Undefined if the repository has the object already, or may not take it from a parent. */
export async function prepareParentCopy(
  context: MergeContext,
  fork: Repo,
  sha: string,
): Promise<ParentCopy | undefined> {
  const db = context.services.store.read;
  if (fork.parent_id === null || (await typeOfObject(db, fork.id, sha))) return undefined;
  const parent = await readableParent(db, context.viewer, fork);
  if (!parent || !(await isOnBranchOrTag(db, parent.id, sha))) return undefined;
  const copy = await prepareCopy(context, { from: parent.id, to: fork.id, tips: [sha] });
  return { ...copy, forkId: fork.id, parentId: parent.id };
}

export async function applyParentCopy(tx: WriteContext, viewer: Viewer, fork: Repo, copy: ParentCopy): Promise<void> {
  if (fork.id !== copy.forkId || (await readableParent(tx.db, viewer, fork))?.id !== copy.parentId)
    throw new Stale("The upstream repository has changed. Try again.");
  await applyCopy(tx.db, fork.id, copy, tx.now);
}
