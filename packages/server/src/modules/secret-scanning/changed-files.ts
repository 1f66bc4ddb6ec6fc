import { compareTrees, type FileChange } from "../../git/changes.ts";
import { typeOfMode } from "../../git/format.ts";
import { readCommit } from "../../git/history.ts";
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
  const files: ChangedFile[] = [];
  for (const { path, before, after } of changes) {
    await yieldIfDue();
    if (!isBlob(after) || seen.has(keyOf(after)) || others.some((other) => !other.has(path))) continue;
    seen.add(keyOf(after));
    const replaced = [before, ...others.map((other) => other.get(path)?.before)].filter(isBlob);
    files.push({ path, content: after.sha, before: replaced.map((entry) => entry.sha), commit: sha });
  }
  return { files, parents, truncated };
}
