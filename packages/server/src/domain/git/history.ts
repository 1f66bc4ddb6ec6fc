import type { Db } from "../db.ts";
import { type Commit, parseCommit } from "./format.ts";
import { readObject } from "./objects.ts";

export type StoredCommit = Commit & { sha: string };

export async function readCommit(db: Db, repoId: number, sha: string): Promise<StoredCommit> {
  return { sha, ...parseCommit(await readObject(db, repoId, sha)) };
}

/** The commits that lead to any of `tips`, each once, in the default order of `git log`. Stop when you have enough. */
export async function* walkHistory(
  db: Db,
  repoId: number,
  tips: string[],
  hidden: ReadonlySet<string> = new Set(),
): AsyncGenerator<StoredCommit> {
  const seen = new Set<string>();
  // The next commit is last.
  const frontier: StoredCommit[] = [];
  async function reach(shas: string[]): Promise<void> {
    for (const sha of shas) {
      if (seen.has(sha) || hidden.has(sha)) continue;
      seen.add(sha);
      const commit = await readCommit(db, repoId, sha);
      frontier.splice(frontier.findLastIndex(({ committer }) => committer.time < commit.committer.time) + 1, 0, commit);
    }
  }
  await reach(tips);
  for (let commit = frontier.pop(); commit; commit = frontier.pop()) {
    yield commit;
    await reach(commit.parents);
  }
}

/** A commit counts as its own ancestor. */
export async function isAncestor(db: Db, repoId: number, ancestor: string, tip: string): Promise<boolean> {
  for await (const { sha, parents } of walkHistory(db, repoId, [tip])) {
    if (sha === ancestor || parents.includes(ancestor)) return true;
  }
  return false;
}
