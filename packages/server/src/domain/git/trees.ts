import type { Db } from "../db.ts";
import { Invalid } from "../errors.ts";
import { encodeTree, fileMode, isRegularFile, parseTree, type TreeEntry, treeMode, typeOfMode } from "./format.ts";
import { describeObjects, readObject, writeObject } from "./objects.ts";
import { readSmallObjects } from "./read-ahead.ts";

export interface TreeFile {
  path: string;
  mode: string;
  sha: string;
  size: number;
}

export type PathEntry = Omit<TreeFile, "size">;

/** A few small trees that name each other can spell out billions of paths, so every walk has limits. */
export const walkLimits = { entries: 250_000, depth: 100, pathCharacters: 16_000_000 };

/** How many folders are read ahead for one walk, and how large each may be. The walk itself reads the others. */
const aheadLimits = { folders: 5000, bytes: 4096 };

export interface TreeReader {
  (sha: string): Promise<TreeEntry[]>;
  /** Reads the small ones among these trees together. */
  ahead(shas: string[]): Promise<void>;
}

/** Reads each tree once, for one request. */
export function treeReader(db: Db, repoId: number): TreeReader {
  const known = new Map<string, TreeEntry[]>();
  async function read(sha: string): Promise<TreeEntry[]> {
    const entries = known.get(sha) ?? parseTree(await readObject(db, repoId, sha));
    known.set(sha, entries);
    return entries;
  }
  async function ahead(shas: string[]): Promise<void> {
    const unknown = shas.filter((sha) => !known.has(sha));
    for (const [sha, content] of await readSmallObjects(db, repoId, unknown, aheadLimits.bytes)) {
      known.set(sha, parseTree(content));
    }
  }
  return Object.assign(read, { ahead });
}

/** Reads the folders in which two trees differ, or all those of `to`, with one query for each level. */
export async function readFoldersAhead(read: TreeReader, from: string | undefined, to: string): Promise<void> {
  let [olds, news] = [new Set(from ? [from] : []), new Set([to])];
  let { folders: foldersLeft } = aheadLimits;
  let { entries: entriesLeft } = walkLimits;
  async function foldersIn(trees: string[]): Promise<Set<string>> {
    const folders = new Set<string>();
    for (const tree of trees) {
      const entries = entriesLeft > 0 ? await read(tree) : [];
      entriesLeft -= entries.length;
      for (const { mode, sha } of entries) if (mode === treeMode) folders.add(sha);
    }
    return folders;
  }
  for (let depth = 0; depth < walkLimits.depth && olds.size + news.size > 0; depth++) {
    const [gone, added] = [[...olds].filter((sha) => !news.has(sha)), [...news].filter((sha) => !olds.has(sha))];
    await read.ahead([...gone, ...added].slice(0, foldersLeft));
    foldersLeft -= gone.length + added.length;
    if (foldersLeft <= 0) return;
    [olds, news] = [await foldersIn(gone), await foldersIn(added)];
  }
}

export async function withSizes(db: Db, repoId: number, entries: PathEntry[]): Promise<TreeFile[]> {
  const blobs = entries.filter(({ mode }) => typeOfMode(mode) === "blob").map(({ sha }) => sha);
  const facts = await describeObjects(db, repoId, blobs);
  return entries.map(({ path, mode, sha }) => ({ path, mode, sha, size: facts.get(sha)?.size ?? 0 }));
}

export interface Listing {
  entries: TreeFile[];
  truncated: boolean;
}

/** A tree's entries in git's order, each folder before its contents. */
export async function listTree(
  db: Db,
  repoId: number,
  tree: string,
  { recursive, limit }: { recursive: boolean; limit: number },
): Promise<Listing> {
  const read = treeReader(db, repoId);
  const entries: PathEntry[] = [];
  let characters = 0;
  let truncated = false;
  async function visit(folder: string, prefix: string, depth: number): Promise<void> {
    for (const { mode, name, sha } of await read(folder)) {
      if (entries.length >= limit || characters > walkLimits.pathCharacters || depth > walkLimits.depth) {
        truncated = true;
        return;
      }
      entries.push({ path: prefix + name, mode, sha });
      characters += prefix.length + name.length;
      if (recursive && mode === treeMode) await visit(sha, `${prefix}${name}/`, depth + 1);
    }
  }
  if (recursive) await readFoldersAhead(read, undefined, tree);
  await visit(tree, "", 1);
  return { entries: await withSizes(db, repoId, entries), truncated };
}

/** Everything under a tree that is not a folder, as far as `walkLimits` allow. */
export async function listFiles(db: Db, repoId: number, tree: string): Promise<TreeFile[]> {
  const { entries } = await listTree(db, repoId, tree, { recursive: true, limit: walkLimits.entries });
  return entries.filter(({ mode }) => mode !== treeMode);
}

/** The empty path is the tree itself. */
export async function findEntry(read: TreeReader, tree: string, path: string): Promise<PathEntry | undefined> {
  let entry: Omit<TreeEntry, "name"> | undefined = { mode: treeMode, sha: tree };
  for (const part of path === "" ? [] : path.split("/")) {
    if (entry?.mode !== treeMode) return undefined;
    entry = (await read(entry.sha)).find(({ name }) => name === part);
  }
  return entry && { path, mode: entry.mode, sha: entry.sha };
}

const invalidPath = (field: string, path: string, reason: string): Invalid =>
  new Invalid({ field, code: "invalid", message: `The path "${path}" ${reason}.` });

/** HFS+ ignores these characters. */
const visible = (name: string): string => name.replace(/[\u200c-\u200f\u202a-\u202e\u206a-\u206f\ufeff]/g, "");

/** Refuses what `git fsck` would: empty parts, `.`, `..`, and the spellings of `.git` that some file system accepts. */
export function assertFilePath(path: string, field = "files"): void {
  const parts = path.split("/");
  if (path.length > 4096 || parts.length > walkLimits.depth) {
    throw invalidPath(field, `${path.slice(0, 40)}…`, `exceeds 4096 characters or ${walkLimits.depth} levels`);
  }
  const isUnsafe = (part: string): boolean =>
    /^\.{0,2}$|\0/.test(part) || /(^|\\)(\.git|git~1)[. ]*($|[:\\])/i.test(visible(part));
  if (parts.some(isUnsafe)) throw invalidPath(field, path, "is not one that git accepts");
}

/** Git reads these two files itself, so `git fsck` wants them to be files under every spelling. */
function fitsName({ name, mode }: TreeEntry): boolean {
  if (/(^|\\)(\.gitmodules|gitmod~[1-4]|gi7eba~[1-9])[. ]*($|:)/i.test(visible(name))) return isRegularFile(mode);
  return !/^(\.gitattributes|gitatt~[1-4]|gi7d29~[1-9])[. ]*($|:)/i.test(visible(name)) || typeOfMode(mode) === "blob";
}

export interface TreeEdit {
  path: string;
  mode: string;
  /** Null deletes the path. */
  sha: string | null;
}

interface EditOptions {
  /** The one that errors name. */
  field: string;
  /** Lets an edit put something else in the place of a whole folder. */
  replaceFolders?: boolean;
}

/** A tree that is `base` with these edits. In each folder, those of its own entries come before those further down. */
export async function editTree(
  db: Db,
  repoId: number,
  base: string | undefined,
  edits: TreeEdit[],
  { field, replaceFolders }: EditOptions,
): Promise<string> {
  const read = treeReader(db, repoId);
  let [entryCount, characters] = [0, 0];
  // One large tree can stand at many paths, and is then rewritten at each.
  function write(entries: TreeEntry[]): Promise<string> {
    entryCount += entries.length;
    characters += entries.reduce((sum, { name }) => sum + name.length, 0);
    if (entryCount > walkLimits.entries || characters > walkLimits.pathCharacters) {
      throw new Invalid({ field, code: "invalid", message: "The folders that this changes are too large together." });
    }
    return writeObject(db, repoId, "tree", encodeTree(entries));
  }

  async function editFolder(folder: string | undefined, prefix: string, inside: TreeEdit[]): Promise<TreeEntry[]> {
    const entries = new Map((folder ? await read(folder) : []).map((entry) => [entry.name, entry]));
    const put = (entry: TreeEntry): void => {
      if (!fitsName(entry)) throw invalidPath(field, prefix + entry.name, "must be a file");
      entries.set(entry.name, entry);
    };
    const subfolders = new Map<string, TreeEdit[]>();
    for (const edit of inside) {
      const { path, mode, sha } = edit;
      const slash = path.indexOf("/", prefix.length);
      const name = path.slice(prefix.length, slash < 0 ? undefined : slash);
      if (slash >= 0) {
        if (!subfolders.has(name)) subfolders.set(name, []);
        subfolders.get(name)?.push(edit);
      } else if (sha === null) {
        if (!entries.delete(name)) throw invalidPath(field, path, "cannot be deleted, as it does not exist");
      } else if (!replaceFolders && entries.get(name)?.mode === treeMode) throw invalidPath(field, path, "is a folder");
      else put({ mode, name, sha });
    }
    for (const [name, below] of subfolders) {
      const entry = entries.get(name);
      if (entry && entry.mode !== treeMode)
        throw invalidPath(field, below[0]?.path ?? name, `leads through "${name}", which is a file`);
      const children = await editFolder(entry?.sha, `${prefix}${name}/`, below);
      if (children.length === 0) entries.delete(name);
      else put({ mode: treeMode, name, sha: await write(children) });
    }
    return [...entries.values()];
  }

  for (const { path } of edits) assertFilePath(path, field);
  return write(await editFolder(base, "", edits));
}

/** A tree that is `base` with these files added or replaced. */
export async function writeFiles(
  db: Db,
  repoId: number,
  base: string | undefined,
  files: Record<string, string>,
): Promise<string> {
  const edits: TreeEdit[] = [];
  for (const [path, text] of Object.entries(files)) {
    edits.push({ path, mode: fileMode, sha: await writeObject(db, repoId, "blob", Buffer.from(text)) });
  }
  return editTree(db, repoId, base, edits, { field: "files" });
}
