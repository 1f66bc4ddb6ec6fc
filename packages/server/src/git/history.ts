import { LRUCache } from "lru-cache";
import type { Db } from "../kernel/db.ts";
import { yieldIfDue } from "../platform/pacing.ts";
import { type Commit, parseCommit } from "./format.ts";
import { type CommitNode, KnownHistory, readNode } from "./known-history.ts";
import { type Contents, readObject } from "./objects.ts";

export type StoredCommit = Commit & { sha: string };

export async function readCommit(db: Db, repoId: number, sha: string, ahead?: Contents): Promise<StoredCommit> {
  return { sha, ...parseCommit(ahead?.get(sha) ?? (await readObject(db, repoId, sha))) };
}

/** A larger commit is read again when its turn comes, or a merge of many could fill the memory. */
const maxBytesKept = 64 * 1024;

/** The commits that lead to any of `tips`, each once, in the default order of `git log`. Stop when you have enough. */
export async function* walkHistory(
  db: Db,
  repoId: number,
  tips: string[],
  ahead?: Contents,
  follow?: (commit: StoredCommit) => Promise<string[]>,
): AsyncGenerator<StoredCommit> {
  const seen = new Set<string>();
  // The next commit is last.
  const frontier: { sha: string; time: number; commit?: StoredCommit }[] = [];
  async function reach(shas: string[]): Promise<void> {
    for (const sha of shas) {
      if (seen.has(sha)) continue;
      seen.add(sha);
      const content = ahead?.get(sha) ?? (await readObject(db, repoId, sha));
      const commit = { sha, ...parseCommit(content) };
      const { time } = commit.committer;
      const waiting = { sha, time, commit: content.length > maxBytesKept ? undefined : commit };
      frontier.splice(frontier.findLastIndex((other) => other.time < time) + 1, 0, waiting);
    }
  }
  await reach(tips);
  for (let next = frontier.pop(); next; next = frontier.pop()) {
    await yieldIfDue();
    const commit = next.commit ?? (await readCommit(db, repoId, next.sha));
    yield commit;
    await reach(follow ? await follow(commit) : commit.parents);
  }
}

/** A commit's id covers its whole history, so an answer holds for ever, and in every repository. */
const ancestry = new LRUCache<string, boolean>({ max: 1000 });

const shortLine = 5;

/** Most pushes put a few commits straight on top of `base`, which shows without a look at its history or at any date. */
export async function lineDownTo(
  db: Db,
  repoId: number,
  tip: string,
  base: string,
  maxLength = shortLine,
): Promise<CommitNode[] | undefined> {
  const line: CommitNode[] = [];
  for (let next: string | undefined = tip; next !== base; ) {
    if (!next || line.length === maxLength) return undefined;
    const node: CommitNode = await readNode(db, repoId, next);
    line.push(node);
    next = node.parents.length === 1 ? node.parents[0] : undefined;
  }
  ancestry.set(base + tip, true);
  return line;
}

/** As `git log tip --not bases`, without reading the history that lies below the answer. */
export async function commitsBeyond(db: Db, repoId: number, tip: string, bases: string[]): Promise<CommitNode[]> {
  const [base, ...others] = new Set(bases);
  const line = base && others.length === 0 && (await lineDownTo(db, repoId, tip, base));
  return line || new KnownHistory(db, repoId, bases).commitsBeyond(tip);
}

/** The walk ends where the two histories meet. Wrong dates can make it longer, but not change the answer. */
async function reaches(db: Db, repoId: number, tip: string, ancestor: string): Promise<boolean> {
  if (await lineDownTo(db, repoId, tip, ancestor)) return true;
  for await (const { parents } of new KnownHistory(db, repoId, [ancestor]).walkBeyond(tip)) {
    if (parents.includes(ancestor)) return true;
  }
  return false;
}

/** A commit counts as its own ancestor. Ask before a transaction too, and the walk is not made inside it. */
export async function isAncestor(db: Db, repoId: number, ancestor: string, tip: string): Promise<boolean> {
  const answer = ancestry.get(ancestor + tip) ?? (await reaches(db, repoId, tip, ancestor));
  ancestry.set(ancestor + tip, answer);
  return answer;
}
