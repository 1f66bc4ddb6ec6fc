import { type Commit, encodeCommit, type Signature } from "../format.ts";
import type { Workspace } from "../program/workspace.ts";
import { hashObject } from "./hash-object.ts";
import { type Merged, mergeResult, type Sides } from "./merge-result.ts";
import { type Conflicted, mergeTree } from "./merge-tree.ts";

export interface MergeRequest extends Sides {
  author: Signature;
  committer: Signature;
  message: string;
  /** Gives the armored signature of the commit. */
  sign?: (commit: Commit) => string;
}

async function commitMerge(
  workspace: Workspace,
  request: MergeRequest,
  parents: string[],
): Promise<Merged | Conflicted> {
  const { base, head, author, committer, message } = request;
  const merged = await mergeTree(workspace, base, head);
  if ("conflicts" in merged) return merged;
  const fields = { tree: merged.tree, parents, author, committer, message };
  const commit = encodeCommit(fields, request.sign?.(fields));
  return mergeResult(workspace, request, await hashObject(workspace, "commit", commit));
}

/** As `git merge --no-ff`. Ask `mergeBase` first: the two need a common ancestor, and `head` may be merged already. */
export const merge = (workspace: Workspace, request: MergeRequest): Promise<Merged | Conflicted> =>
  commitMerge(workspace, request, [request.base, request.head]);

/** As `merge`, but the commit's only parent is `base`. */
export const squash = (workspace: Workspace, request: MergeRequest): Promise<Merged | Conflicted> =>
  commitMerge(workspace, request, [request.base]);
