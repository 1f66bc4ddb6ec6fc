import type { ObjectCopy } from "../../../git/copy.ts";
import { merge } from "../../../git/engine/merge.ts";
import type { Merged } from "../../../git/engine/merge-result.ts";
import { rebase } from "../../../git/engine/rebase.ts";
import { encodeCommit, objectId, type Signature } from "../../../git/format.ts";
import { lineDownTo, readCommit } from "../../../git/history.ts";
import type { CommitNode } from "../../../git/known-history.ts";
import { withQuarantine } from "../../../git/packs/repo-packs.ts";
import type { GitContext } from "../../../git/program/context.ts";
import { GitRefused } from "../../../git/program/run.ts";
import { type Workspace, withWorkspace } from "../../../git/program/workspace.ts";
import { SimpleMerge } from "../../../git/simple-merge.ts";
import type { Db } from "../../../kernel/db.ts";
import { Invalid } from "../../../kernel/errors.ts";
import { serverIdentity } from "../../keys/index.ts";
import type { ComparisonColumns } from "../tables.ts";
import type { Sides } from "./compare.ts";

export interface TestMerge {
  /** Undefined if the two cannot be merged. */
  merged: Merged | undefined;
  /** Null if finding out would take too long. */
  rebaseable: boolean | null;
}

/** A rebase takes no more than the first, and runs git once for each commit. */
const maxCommits = { rebased: 100, triedWithGit: 10 };

class Trial {
  readonly #context: GitContext;
  readonly #sides: Sides;
  readonly #db: Db;
  readonly #signature: Signature;

  constructor(context: GitContext, sides: Sides, { pack, loose }: ObjectCopy) {
    const { store, clock } = context.services;
    this.#context = context;
    this.#sides = sides;
    this.#db = withQuarantine(store.read, pack, loose);
    const time = Math.floor(clock.now() / 1000);
    this.#signature = { ...serverIdentity, time, offset: "+0000" };
  }

  async run({ merge_base_sha: from, commits_count }: ComparisonColumns): Promise<TestMerge> {
    const { repoId, base, head } = this.#sides;
    const line = await lineDownTo(this.#db, repoId, head, from, maxCommits.rebased);
    const author = this.#signature;
    const fields = { author, committer: author, message: `Merge ${head} into ${base}\n` };
    // Only in these two cases is there sure to be no second merge base.
    const simple = new SimpleMerge(this.#db, repoId);
    const tree = (line || from === base) && (await this.#apply(simple, await this.#treeOf(base), from, head));
    const content = tree && encodeCommit({ tree, parents: [base, head], ...fields });
    const merged: Merged | undefined = content
      ? {
          commit: objectId("commit", content),
          objects: { loose: [...simple.made.values(), { type: "commit", content }] },
        }
      : await this.#withGit((workspace) => merge(workspace, { base, head, ...fields }));
    return { merged, rebaseable: merged ? await this.#canRebase(merged, line, commits_count) : false };
  }

  async #canRebase(
    { commit, objects }: Merged,
    line: CommitNode[] | undefined,
    count: number,
  ): Promise<boolean | null> {
    if (line && (line.length === 1 || (await this.#replays(line)))) return true;
    if (count > maxCommits.triedWithGit) return null;
    const { repoId, base, head } = this.#sides;
    const made = withQuarantine(this.#context.services.store.read, objects.pack, objects.loose);
    const request = {
      base,
      head,
      committer: this.#signature,
      mergedTree: (await readCommit(made, repoId, commit)).tree,
    };
    return (await this.#withGit((workspace) => rebase(workspace, request))) !== undefined;
  }

  async #replays(line: CommitNode[]): Promise<boolean> {
    if (line.at(-1)?.parents[0] === this.#sides.base) return true;
    const simple = new SimpleMerge(this.#db, this.#sides.repoId);
    let tree: string | undefined = await this.#treeOf(this.#sides.base);
    for (const { sha, parents } of line.toReversed()) tree &&= await this.#apply(simple, tree, parents[0] ?? sha, sha);
    return tree !== undefined;
  }

  /** Makes in `tree` the change between two commits. */
  async #apply(simple: SimpleMerge, tree: string, from: string, to: string): Promise<string | undefined> {
    return simple.trees(await this.#treeOf(from), tree, await this.#treeOf(to));
  }

  async #treeOf(commit: string): Promise<string> {
    return (await readCommit(this.#db, this.#sides.repoId, commit)).tree;
  }

  /** What is too large for git, or gives an unsound result, cannot be merged either. */
  async #withGit(work: (workspace: Workspace) => ReturnType<typeof merge>): Promise<Merged | undefined> {
    try {
      const result = await withWorkspace(this.#context, [this.#sides.repoId, this.#sides.headRepoId], work);
      return "conflicts" in result ? undefined : result;
    } catch (error) {
      if (this.#context.signal.aborted || !(error instanceof Invalid || error instanceof GitRefused)) throw error;
      return undefined;
    }
  }
}

/** `objects` are those of the head that are not stored in the base's repository yet. */
export const tryMerge = (
  context: GitContext,
  sides: Sides,
  comparison: ComparisonColumns,
  objects: ObjectCopy,
): Promise<TestMerge> => new Trial(context, sides, objects).run(comparison);
