import { compareTrees, type FileChange } from "../../git/changes.ts";
import { commitsBeyond, readCommit, type StoredCommit } from "../../git/history.ts";
import { type CommitNode, readNode } from "../../git/known-history.ts";
import { type TreeFile, treeReader, walkLimits, withSizes } from "../../git/trees.ts";
import type { Db } from "../../kernel/db.ts";
import { once } from "../../platform/shared-calls.ts";
import { Verifier } from "../keys/index.ts";
import type { PullMerge } from "./pull-facts.ts";

/** The commits that a push adds to a ref. Each fact about them is computed on first use. */
export interface NewCommits {
  nodes: CommitNode[];
  /** Read one by one, as a whole history would fill the memory. */
  commits(): AsyncGenerator<StoredCommit>;
  /** What they change, or undefined if that is too much to list. */
  changes(): Promise<FileChange[] | undefined>;
  /** The files that they add or change. */
  written(): Promise<TreeFile[]>;
  firstUnverified(): Promise<{ sha: string; reason: string } | undefined>;
}

type Step = Pick<StoredCommit, "tree" | "parents">;

async function changesIn(db: Db, repoId: number, steps: AsyncIterable<Step>): Promise<FileChange[] | undefined> {
  const files: FileChange[][] = [];
  let room = walkLimits.entries;
  for await (const { tree, parents } of steps) {
    // A reader keeps every tree that it has read.
    const read = treeReader(db, repoId);
    // A merge commit counts only with what differs from all of its parents.
    let own: FileChange[] | undefined;
    for (const parent of parents.length > 0 ? parents : [undefined]) {
      const base = parent && (await readCommit(db, repoId, parent)).tree;
      const { changes, truncated } = await compareTrees(read, base, tree, room);
      if (truncated) return undefined;
      room -= changes.length;
      const earlier = own && new Set(own.map(({ path }) => path));
      own = changes.filter(({ path }) => earlier?.has(path) ?? true);
    }
    files.push(own ?? []);
  }
  return files.flat();
}

/** `move` is given for a ref that exists. */
export function describeNewCommits(
  db: Db,
  repoId: number,
  nodes: CommitNode[],
  now: string,
  move?: { before: string; after: string; squashed?: boolean },
): NewCommits {
  async function* commits(): AsyncGenerator<StoredCommit> {
    for (const { sha } of nodes) yield await readCommit(db, repoId, sha);
  }
  async function* steps(): AsyncGenerator<Step> {
    yield* commits();
    // A merge can take a file from an older commit, which differs only from where the ref was. So the whole move counts too.
    const hasMerge = nodes.some(({ parents }) => parents.length > 1);
    if (move && (move.squashed || (hasMerge && nodes.some(({ parents }) => parents.includes(move.before)))))
      yield { tree: (await readCommit(db, repoId, move.after)).tree, parents: [move.before] };
  }
  const changes = once(() => changesIn(db, repoId, steps()));
  return {
    nodes,
    commits,
    changes,
    written: once(async () => withSizes(db, repoId, (await changes())?.flatMap(({ after }) => after ?? []) ?? [])),
    firstUnverified: once(async () => {
      const verifier = new Verifier({ db, now });
      for await (const commit of commits()) {
        const { verified, reason } = await verifier.verify(commit);
        if (!verified) return { sha: commit.sha, reason };
      }
      return undefined;
    }),
  };
}

/** What a merge would add, told from the test merge at `after`. The commit that the server would make is not in `commits`. */
export async function foreseeNewCommits(
  db: Db,
  repoId: number,
  { pull, method }: PullMerge,
  now: string,
  move: { before: string; after: string },
): Promise<NewCommits> {
  if (method === "squash") return describeNewCommits(db, repoId, [], now, { ...move, squashed: true });
  const own = await commitsBeyond(db, repoId, pull.head, [move.before]);
  const kept = describeNewCommits(
    db,
    repoId,
    own.filter(({ parents }) => method === "merge" || parents.length < 2),
    now,
  );
  if (method === "rebase") return kept;
  const all = [await readNode(db, repoId, move.after), ...own];
  return { ...describeNewCommits(db, repoId, all, now, move), commits: kept.commits };
}
