import type { Schemas } from "@forgeline/contract";
import { ObjectDrafts } from "../../../git/drafts.ts";
import { parseTree, submoduleMode, treeMode, typeOfMode } from "../../../git/format.ts";
import { schedulePrune } from "../../../git/housekeeping/schedule.ts";
import { assertNotEmpty, type GitRepo } from "../../../git/refs.ts";
import { assertFilePath, editTree, type TreeEdit } from "../../../git/tree-edits.ts";
import { findEntry, type Listing, treeReader } from "../../../git/trees.ts";
import type { Db, ForgeStore } from "../../../kernel/db.ts";
import { Invalid } from "../../../kernel/errors.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import { yieldIfDue } from "../../../platform/pacing.ts";
import type { ChangedFile } from "../../secret-scanning/index.ts";
import { resolveTree } from "../resolve.ts";

type NewEntry = Schemas["NewTree"]["tree"][number];

export const listingLimit = 100_000;

const folderLimit = 10_000;

const invalid = (field: string, message: string): Invalid => new Invalid({ field, code: "invalid", message });

/** Each folder on a path is an object to write, so a small request could otherwise hold the transaction for minutes. */
export async function assertFewFolders(entries: { path: string }[], field: string, pathField: string): Promise<void> {
  const folders = new Set<string>();
  for (const { path } of entries) {
    await yieldIfDue();
    assertFilePath(path, pathField);
    for (const { index } of path.matchAll(/\//g)) folders.add(path.slice(0, index));
    if (folders.size > folderLimit) throw invalid(field, `One request can touch at most ${folderLimit} folders.`);
  }
}

function toEdit({ path, sha, content, ...entry }: NewEntry, drafts: ObjectDrafts): TreeEdit {
  const mode = entry.mode === "040000" ? treeMode : entry.mode;
  if (sha === null && content === undefined) return { path, mode, sha };
  const type = typeOfMode(mode);
  if (entry.type && entry.type !== type) throw invalid("tree.type", `"${path}" has the mode of a ${type}.`);
  if (sha && content === undefined) return { path, mode, sha: sha.toLowerCase() };
  if (sha || content === undefined) throw invalid("tree.sha", `"${path}" needs either sha or content.`);
  if (type !== "blob") throw invalid("tree.content", `"${path}" is a ${type}, and only a blob can have content.`);
  return { path, mode, sha: drafts.add("blob", Buffer.from(content)) };
}

async function assertTargets(drafts: ObjectDrafts, edits: TreeEdit[]): Promise<void> {
  const objects = await drafts.describe(edits.flatMap(({ sha }) => sha ?? []));
  for (const { path, mode, sha } of edits) {
    if (sha === null) continue;
    // A submodule's commit lives in another repository.
    const absent = mode === submoduleMode && !/^0+$/.test(sha) ? "commit" : undefined;
    const type = typeOfMode(mode);
    if ((objects.get(sha)?.type ?? absent) !== type)
      throw invalid("tree.sha", `${sha}, for "${path}", is not a ${type}.`);
  }
}

/** The entries that carry their content, for push protection. */
export async function inlineFiles(db: Db, repo: GitRepo, input: Schemas["NewTree"]): Promise<ChangedFile[]> {
  const [base, read] = [input.base_tree && (await resolveTree(db, repo, input.base_tree)), treeReader(db, repo.id)];
  const files: ChangedFile[] = [];
  for (const { path, content } of input.tree) {
    await yieldIfDue();
    const replaced = content && base && (await findEntry(read, base, path));
    if (content) files.push({ path, content: Buffer.from(content), before: replaced ? [replaced.sha] : [] });
  }
  return files;
}

export interface TreeDraft {
  sha: string;
  /** The entries of its top level. */
  listing: Listing;
  drafts: ObjectDrafts;
}

/** The slow part of creating a tree, which runs before the transaction. `storeTree` finishes it. */
export async function draftTree(store: ForgeStore, repo: GitRepo, input: Schemas["NewTree"]): Promise<TreeDraft> {
  const db = store.read;
  await assertNotEmpty(db, repo.id);
  await assertFewFolders(input.tree, "tree", "tree.path");
  const base = input.base_tree && (await resolveTree(db, repo, input.base_tree));
  if (input.base_tree && !base) throw invalid("base_tree", `${input.base_tree} is not a tree.`);
  const drafts = new ObjectDrafts(db, repo.id);
  const edits: TreeEdit[] = [];
  for (const entry of input.tree) {
    await yieldIfDue();
    edits.push(toEdit(entry, drafts));
  }
  await assertTargets(drafts, edits);
  const sha = await editTree(db, repo.id, base, edits, { field: "tree.path", replaceFolders: true, drafts });

  await yieldIfDue();
  const all = parseTree(await drafts.read(sha));
  const shown = all.slice(0, listingLimit);
  const facts = await drafts.describe(shown.map((entry) => entry.sha));
  const entries = shown.map(({ name, mode, sha }) => ({ path: name, mode, sha, size: facts.get(sha)?.size ?? 0 }));
  await drafts.saveAhead(store);
  return { sha, listing: { entries, truncated: all.length > shown.length }, drafts };
}

export async function storeTree({ db, now }: WriteContext, repo: GitRepo, { drafts }: TreeDraft): Promise<void> {
  await drafts.save(db, repo.id);
  await schedulePrune(db, repo.id, now);
}
