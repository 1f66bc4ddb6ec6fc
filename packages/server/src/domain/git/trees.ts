import { batches, type Db } from "../db.ts";
import { Invalid } from "../errors.ts";
import { encodeTree, fileMode, parseTree, type TreeEntry, treeMode } from "./format.ts";
import { readObject, writeObject } from "./objects.ts";

export interface TreeFile {
  path: string;
  mode: string;
  sha: string;
  size: number;
}

async function walk(db: Db, repoId: number, tree: string, folder: string): Promise<Omit<TreeFile, "size">[]> {
  const files: Omit<TreeFile, "size">[][] = [];
  for (const { mode, name, sha } of parseTree(await readObject(db, repoId, tree))) {
    files.push(
      mode === treeMode ? await walk(db, repoId, sha, `${folder}${name}/`) : [{ path: folder + name, mode, sha }],
    );
  }
  return files.flat();
}

/** Everything under a tree that is not a folder. */
export async function listFiles(db: Db, repoId: number, tree: string): Promise<TreeFile[]> {
  const files = await walk(db, repoId, tree, "");
  const sizes = new Map<string, number>();
  for (const batch of batches(files.map(({ sha }) => sha))) {
    const query = db
      .selectFrom("git_objects")
      .select(["sha", "size"])
      .where("repo_id", "=", repoId)
      .where("sha", "in", batch);
    for (const { sha, size } of await query.execute()) sizes.set(sha, size);
  }
  return files.map((file) => ({ ...file, size: sizes.get(file.sha) ?? 0 }));
}

const invalidPath = (path: string, reason: string): Invalid =>
  new Invalid({ field: "files", code: "invalid", message: `The path "${path}" ${reason}.` });

/** Refuses what `git fsck` would: empty parts, `.`, `..`, and the spellings of `.git` that some file system accepts. */
export function assertFilePath(path: string): void {
  const isUnsafe = (part: string): boolean => {
    const visible = part.replace(/[\u200c-\u200f\u202a-\u202e\u206a-\u206f\ufeff]/g, "");
    return /^\.{0,2}$/.test(part) || part.includes("\0") || /(^|\\)(\.git|git~1)[. ]*($|[:\\])/i.test(visible);
  };
  if (path.split("/").some(isUnsafe)) throw invalidPath(path, "is not one that git accepts");
}

type Change = [parts: string[], blob: string, path: string];

async function writeLevel(db: Db, repoId: number, base: string | undefined, changes: Change[]): Promise<string> {
  const existing = base ? parseTree(await readObject(db, repoId, base)) : [];
  const entries = new Map<string, TreeEntry>(existing.map((entry) => [entry.name, entry]));
  const folders = new Map<string, Change[]>();
  for (const [[name = "", ...rest], sha, path] of changes) {
    if (rest.length > 0) {
      if (!folders.has(name)) folders.set(name, []);
      folders.get(name)?.push([rest, sha, path]);
    } else if (entries.get(name)?.mode === treeMode) throw invalidPath(path, "is a folder");
    else entries.set(name, { mode: fileMode, name, sha });
  }
  for (const [name, inside] of folders) {
    const entry = entries.get(name);
    if (entry && entry.mode !== treeMode)
      throw invalidPath(inside[0]?.[2] ?? name, `leads through "${name}", which is a file`);
    entries.set(name, { mode: treeMode, name, sha: await writeLevel(db, repoId, entry?.sha, inside) });
  }
  return writeObject(db, repoId, "tree", encodeTree([...entries.values()]));
}

/** A tree that is `base` with these files added or replaced. */
export async function writeFiles(
  db: Db,
  repoId: number,
  base: string | undefined,
  files: Record<string, string>,
): Promise<string> {
  const changes: Change[] = [];
  for (const [path, text] of Object.entries(files)) {
    assertFilePath(path);
    changes.push([path.split("/"), await writeObject(db, repoId, "blob", Buffer.from(text)), path]);
  }
  return writeLevel(db, repoId, base, changes);
}
