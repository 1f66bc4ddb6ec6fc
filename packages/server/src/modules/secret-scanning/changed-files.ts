import { posix } from "node:path";
import { compareTrees, type FileChange } from "../../git/changes.ts";
import { parseTree, type TreeEntry, treeMode, typeOfMode } from "../../git/format.ts";
import { readCommit } from "../../git/history.ts";
import { readObject } from "../../git/objects.ts";
import type { RefTarget } from "../../git/refs.ts";
import { type PathEntry, treeReader, walkLimits } from "../../git/trees.ts";
import type { Db } from "../../kernel/db.ts";
import { yieldIfDue } from "../../platform/pacing.ts";

export interface ChangedFile {
  /** Empty for a blob on its own. */
  path: string;
  /** A stored blob's id, or the bytes of one that is not stored yet. */
  content: string | Buffer;
  /** The blobs that it replaces. A secret that one of them holds is not new. */
  before: string[];
  /** Unset for a file that is in no commit yet. */
  commit?: string;
}

/** Leaving a parent out makes more files count as changed, never fewer. */
const maxParents = 4;
/** How many removed files a new one is compared with, if none has its name. */
const maxOrigins = 4;

/** All that the rules make of a path. */
export const nameForRules = (path: string): string => /(\.npmrc|package(-lock)?\.json)$/.exec(path)?.[0] ?? "";

const isBlob = (entry: PathEntry | undefined): entry is PathEntry =>
  entry !== undefined && typeOfMode(entry.mode) === "blob";
const keyOf = ({ sha, path }: PathEntry): string => sha + nameForRules(path);

/**
 * The files whose content a commit brings, each content once. A merge brings only what none of its parents has. A tag may
 * also lead to a tree or a blob, all of which is new.
 */
export async function changedFiles(
  db: Db,
  repoId: number,
  { type, sha }: Pick<RefTarget, "type" | "sha">,
): Promise<{ files: ChangedFile[]; parents: string[]; truncated: boolean }> {
  if (type === "blob")
    return { files: [{ path: "", content: sha, before: [], commit: sha }], parents: [], truncated: false };
  const { tree, parents } = type === "tree" ? { tree: sha, parents: [] } : await readCommit(db, repoId, sha);
  const read = treeReader(db, repoId);
  const sides: { changes: FileChange[]; truncated: boolean }[] = [];
  for (const parent of parents.length > 0 ? parents.slice(0, maxParents) : [undefined]) {
    const base = parent && (await readCommit(db, repoId, parent)).tree;
    sides.push(await compareTrees(read, base, tree, walkLimits.entries));
  }
  const [{ changes, truncated } = { changes: [], truncated: false }, ...rest] = sides;
  const others = rest.flatMap((side) => (side.truncated ? [] : new Map(side.changes.map((each) => [each.path, each]))));
  // A file that was only moved is not new.
  const seen = new Set(changes.flatMap(({ before }) => (isBlob(before) ? keyOf(before) : [])));
  // Nor is a secret in one that was moved and edited.
  const removed = changes.flatMap(({ before, after }) => (isBlob(before) && !after ? before : []));
  const byName = new Map(removed.map((entry) => [posix.basename(entry.path), [entry]]));
  const files: ChangedFile[] = [];
  for (const { path, before, after } of changes) {
    await yieldIfDue();
    if (!isBlob(after) || seen.has(keyOf(after)) || others.some((other) => !other.has(path))) continue;
    seen.add(keyOf(after));
    const origins = before ? [before] : (byName.get(posix.basename(path)) ?? removed.slice(0, maxOrigins));
    const replaced = [...origins, ...others.map((other) => other.get(path)?.before)].filter(isBlob);
    files.push({ path, content: after.sha, before: replaced.map((entry) => entry.sha), commit: sha });
  }
  return { files, parents, truncated };
}

const maxPathLength = 4096;

/**
 * For a commit or tree that `changedFiles` cuts short: all that differs from the first parent. Each tree and blob is
 * visited once, so the work is bounded by what is stored, however many paths lead to it.
 */
export async function* everyChangedFile(
  db: Db,
  repoId: number,
  { type, sha: commit }: Pick<RefTarget, "type" | "sha">,
): AsyncGenerator<ChangedFile> {
  const { tree, parents } = type === "tree" ? { tree: commit, parents: [] } : await readCommit(db, repoId, commit);
  const entriesOf = async (sha?: string): Promise<TreeEntry[]> =>
    sha ? parseTree(await readObject(db, repoId, sha)) : [];
  const folders = [{ prefix: "", tree, base: parents[0] && (await readCommit(db, repoId, parents[0])).tree }];
  const seen = new Set<string>();
  for (let folder = folders.pop(); folder; folder = folders.pop()) {
    const olds = new Map((await entriesOf(folder.base)).map(({ mode, name, sha }) => [`${mode} ${name}`, sha]));
    for (const { mode, name, sha } of await entriesOf(folder.tree)) {
      await yieldIfDue();
      const [path, old] = [(folder.prefix + name).slice(-maxPathLength), olds.get(`${mode} ${name}`)];
      const key = sha + nameForRules(path);
      if (old === sha || typeOfMode(mode) === "commit" || seen.has(key)) continue;
      seen.add(key);
      if (mode === treeMode) folders.push({ prefix: `${path}/`, tree: sha, base: old });
      else yield { path, content: sha, before: old ? [old] : [], commit };
    }
  }
}
