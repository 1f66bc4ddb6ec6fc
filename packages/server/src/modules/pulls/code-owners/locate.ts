import { isRegularFile } from "../../../git/format.ts";
import { readCommit } from "../../../git/history.ts";
import { findEntry, treeReader } from "../../../git/trees.ts";
import type { Db } from "../../../kernel/db.ts";

/** The first that exists counts. */
const locations = [".github/CODEOWNERS", "CODEOWNERS", "docs/CODEOWNERS"];

/** Reads only trees, so it is cheap enough for a transaction. */
export async function locateCodeOwners(
  db: Db,
  repoId: number,
  commit: string,
): Promise<{ path: string; sha: string } | undefined> {
  const [{ tree }, read] = [await readCommit(db, repoId, commit), treeReader(db, repoId)];
  for (const path of locations) {
    const entry = await findEntry(read, tree, path);
    if (entry && isRegularFile(entry.mode)) return { path, sha: entry.sha };
  }
  return undefined;
}
