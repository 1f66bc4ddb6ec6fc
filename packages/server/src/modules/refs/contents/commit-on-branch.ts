import { decodeContent } from "../../../git/base64.ts";
import { ObjectDrafts } from "../../../git/drafts.ts";
import { encodeCommit, fileMode, typeOfMode } from "../../../git/format.ts";
import { readCommit } from "../../../git/history.ts";
import { branchRef, type GitRepo, readRef } from "../../../git/refs.ts";
import { editTree, type TreeEdit } from "../../../git/tree-edits.ts";
import { findEntry, treeReader } from "../../../git/trees.ts";
import type { Db } from "../../../kernel/db.ts";
import { Conflict, Invalid, NotFound } from "../../../kernel/errors.ts";
import { yieldIfDue } from "../../../platform/pacing.ts";
import { identityOf } from "../../accounts/index.ts";
import { serverSigner } from "../../keys/index.ts";
import { assertFewFolders } from "../git-data/trees.ts";
import { type MergeContext, type PreparedMove, prepareMove } from "../merges/branch-move.ts";

export interface BranchCommit {
  branch: string;
  /** The commit is refused unless the branch is here. */
  expectedHead: string;
  headline: string;
  body?: string | null;
  /** `contents` is in Base64. */
  additions: { path: string; contents: string }[];
  deletions: { path: string }[];
}

const field = "fileChanges";
const maxChanges = 10_000;

const invalid = (name: string, message: string): Invalid => new Invalid({ field: name, message }, message);

function messageOf({ headline, body }: BranchCommit): string {
  if (headline.trim() === "") throw invalid("message", "A commit message needs a headline.");
  const message = body ? `${headline}\n\n${body}` : headline;
  if (message.includes("\0")) throw invalid("message", "A commit message cannot hold a NUL character.");
  return message;
}

async function assertPaths(changes: { path: string }[]): Promise<void> {
  if (changes.length > maxChanges) throw invalid(field, `One commit can change at most ${maxChanges} files.`);
  await assertFewFolders(changes, field, field);
  const seen = new Set<string>();
  for (const { path } of changes) {
    if (seen.has(path)) throw invalid(field, `The path "${path}" is named more than once.`);
    seen.add(path);
  }
}

/** A file that is replaced keeps its mode, so a script stays executable. */
async function editsOf(db: Db, repoId: number, tree: string, input: BranchCommit, drafts: ObjectDrafts) {
  const read = treeReader(db, repoId);
  const edits: TreeEdit[] = [];
  for (const { path } of input.deletions) {
    await yieldIfDue();
    const entry = await findEntry(read, tree, path);
    if (!entry) throw invalid(field, `A path was requested for deletion which does not exist: "${path}".`);
    if (typeOfMode(entry.mode) === "tree") throw invalid(field, `"${path}" is a folder. Delete each of its files.`);
    edits.push({ ...entry, sha: null });
  }
  for (const { path, contents } of input.additions) {
    await yieldIfDue();
    const entry = await findEntry(read, tree, path);
    const mode = entry && typeOfMode(entry.mode) === "blob" ? entry.mode : fileMode;
    edits.push({ path, mode, sha: drafts.add("blob", decodeContent(contents)) });
  }
  return edits;
}

/** Works out one commit on top of a branch, for `moveBranch`. The caller is its author, and the server signs it. */
export async function prepareBranchCommit(
  context: MergeContext,
  repo: GitRepo,
  input: BranchCommit,
): Promise<PreparedMove> {
  const { services, actor, now } = context;
  const [db, branch, message] = [services.store.read, input.branch, messageOf(input)];
  await assertPaths([...input.additions, ...input.deletions]);
  const head = await readRef(db, repo.id, branchRef(branch));
  if (!head) throw new NotFound(`Branch ${branch} not found`);
  // Clients recognize this sentence, so it follows GitHub's.
  if (head !== input.expectedHead.toLowerCase())
    throw new Conflict(`Expected branch to point to "${input.expectedHead}" but it did not.  Pull and try again.`);

  const base = (await readCommit(db, repo.id, head)).tree;
  const drafts = new ObjectDrafts(db, repo.id);
  const edits = await editsOf(db, repo.id, base, input, drafts);
  const tree = await editTree(db, repo.id, base, edits, { field, drafts });
  const { committer, sign } = await serverSigner(services, now);
  const commit = { tree, parents: [head], author: identityOf(actor, now), committer, message };
  const to = drafts.add("commit", encodeCommit(commit, sign(commit)));
  await drafts.saveAhead(services.store);
  return prepareMove(context, repo, { branch, from: head, to, objects: { loose: drafts.unsaved } });
}
