import { posix } from "node:path";
import { submoduleMode, symlinkMode, treeMode } from "../../../git/format.ts";
import { readCommit } from "../../../git/history.ts";
import type { GitContext } from "../../../git/program/context.ts";
import { findEntry, type PathEntry, type TreeFile, treeReader, withSizes } from "../../../git/trees.ts";
import type { Db } from "../../../kernel/db.ts";
import { type Page, type Paged, pageOfList } from "../../../platform/db/paging.ts";
import { History } from "../contents/log.ts";
import type { Revision } from "./revision.ts";

export type EntryKind = "folder" | "file" | "symlink" | "submodule";

const kinds: Record<string, EntryKind> = {
  [treeMode]: "folder",
  [symlinkMode]: "symlink",
  [submoduleMode]: "submodule",
};

export const kindOf = ({ mode }: PathEntry): EntryKind => kinds[mode] ?? "file";

/** What the revision's path names. A symbolic link is not followed. */
export async function findEntryAt(
  db: Db,
  repoId: number,
  { sha, path }: Pick<Revision, "sha" | "path">,
): Promise<PathEntry | undefined> {
  return findEntry(treeReader(db, repoId), (await readCommit(db, repoId, sha)).tree, path);
}

/** Folders come first, and then the rest, each in git's order. */
export async function pageOfFolder(db: Db, repoId: number, folder: PathEntry, page: Page): Promise<Paged<TreeFile>> {
  const all = await treeReader(db, repoId)(folder.sha);
  const sorted = [...all.filter(({ mode }) => mode === treeMode), ...all.filter(({ mode }) => mode !== treeMode)];
  const { rows, total } = pageOfList(sorted, page);
  const entries = rows.map(({ name, mode, sha }) => ({ path: posix.join(folder.path, name), mode, sha }));
  return { rows: await withSizes(db, repoId, entries), total };
}

/** The newest commit that changed the revision's path. */
export async function lastCommitAt(context: GitContext, repoId: number, { sha, path }: Revision): Promise<string> {
  const [last = sha] = path ? await new History(context, repoId, sha, { path }).slice(0, 1) : [];
  return last;
}
