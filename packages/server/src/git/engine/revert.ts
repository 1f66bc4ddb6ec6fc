import { type Commit, encodeCommit, type Signature } from "../format.ts";
import type { Workspace } from "../program/workspace.ts";
import { hashObject } from "./hash-object.ts";
import { type Merged, mergeResult } from "./merge-result.ts";
import type { Conflicted } from "./merge-tree.ts";
import { cherryPick, standIn } from "./rebase.ts";

export interface RevertRequest {
  /** The parent of the new commit. */
  onto: { commit: string; tree: string };
  /** What is undone: the change from this tree to the commit `after`. */
  treeBefore: string;
  after: string;
  author: Signature;
  committer: Signature;
  message: string;
  sign?: (commit: Commit) => string;
}

/** As `git revert`, in one commit. The result is `onto` itself if nothing is left to undo. */
export async function revert(workspace: Workspace, request: RevertRequest): Promise<Merged | Conflicted> {
  const { onto, treeBefore, after, author, committer, message } = request;
  const picked = await cherryPick(workspace, onto.tree, await standIn(workspace, treeBefore, [after]), [after]);
  if ("conflicts" in picked) return picked;
  if (picked.tree === onto.tree) return { commit: onto.commit, objects: { loose: [] } };
  const fields = { tree: picked.tree, parents: [onto.commit], author, committer, message };
  const commit = await hashObject(workspace, "commit", encodeCommit(fields, request.sign?.(fields)));
  return mergeResult(workspace, { base: onto.commit, head: after }, commit);
}
