import type { AccountRef } from "../accounts.ts";
import type { Db } from "../db.ts";
import { compareTrees, type FileChange } from "../git/changes.ts";
import { commitsBeyond, isAncestor, otherTips, readCommit, type StoredCommit } from "../git/history.ts";
import { treeReader, walkLimits } from "../git/trees.ts";

/** A change of one ref that somebody asks for. */
export interface Push {
  repoId: number;
  name: string;
  /** Null for a new ref. */
  before: string | null;
  /** Null for a deletion. */
  after: string | null;
  /** Without it, the move is known to be a fast-forward. */
  force: boolean | undefined;
  actor: AccountRef;
  now: string;
}

/** What rules ask about a push. Each answer is worked out when the first rule needs it, and once. */
export class PushFacts {
  readonly db: Db;
  readonly push: Push;
  #rewrites: Promise<boolean> | undefined;
  #commits: Promise<StoredCommit[]> | undefined;
  #files: Promise<FileChange[] | undefined> | undefined;

  constructor(db: Db, push: Push) {
    this.db = db;
    this.push = push;
  }

  async losesCommits(): Promise<boolean> {
    const { repoId, before, after, force } = this.push;
    if (!force || !before || !after) return false;
    this.#rewrites ??= isAncestor(this.db, repoId, before, after).then((kept) => !kept);
    return this.#rewrites;
  }

  /** Those that the ref gains. A new ref gains only what no branch has, or old history would count against it. */
  commits(): Promise<StoredCommit[]> {
    this.#commits ??= this.#gained();
    return this.#commits;
  }

  /** What those commits change, or undefined if that is too much to list. */
  files(): Promise<FileChange[] | undefined> {
    this.#files ??= this.#changed();
    return this.#files;
  }

  async #gained(): Promise<StoredCommit[]> {
    const { repoId, name, before, after } = this.push;
    if (!after) return [];
    return commitsBeyond(
      this.db,
      repoId,
      after,
      before ? [before] : await otherTips(this.db, repoId, "refs/heads", name),
    );
  }

  async #changed(): Promise<FileChange[] | undefined> {
    const { repoId } = this.push;
    const read = treeReader(this.db, repoId);
    const files: FileChange[][] = [];
    let room = walkLimits.entries;
    for (const { tree, parents } of await this.commits()) {
      // A merge answers only for what differs from all of its parents.
      let own: FileChange[] | undefined;
      for (const parent of parents.length > 0 ? parents : [undefined]) {
        const base = parent && (await readCommit(this.db, repoId, parent)).tree;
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
}
