import { type ObjectCopy, prepareCopy } from "../../../git/copy.ts";
import { diffFiles } from "../../../git/diffs/files.ts";
import type { Diff } from "../../../git/engine/diff.ts";
import { logRange } from "../../../git/engine/log.ts";
import { aheadBehind, mergeBase } from "../../../git/engine/merge-base.ts";
import { lineDownTo } from "../../../git/history.ts";
import type { GitContext } from "../../../git/program/context.ts";
import { withWorkspace } from "../../../git/program/workspace.ts";
import type { ComparisonColumns, Pull } from "../tables.ts";

/** The first two are GitHub's. */
export const limits = { files: 3000, listedCommits: 250, storedCommits: 1000 };
/** Up to here, reading commits one by one is cheaper than starting git. */
const shortLine = 10;

export interface Sides {
  repoId: number;
  base: string;
  /** Any repository that holds `head`. */
  headRepoId: number;
  head: string;
}

export interface Comparison {
  columns: ComparisonColumns;
  /** Oldest first. Undefined if they are those that are stored. */
  commits?: string[];
}

type Divergence = { from: string; commits: string[]; count: number };

async function diverge(
  context: GitContext,
  { repoId, base, headRepoId, head }: Sides,
): Promise<Divergence | undefined> {
  async function straightFrom(from: string): Promise<Divergence | undefined> {
    const line = await lineDownTo(context.services.store.read, headRepoId, head, from, shortLine);
    return line && { from, commits: line.map(({ sha }) => sha).reverse(), count: line.length };
  }
  return (
    (await straightFrom(base)) ??
    withWorkspace(context, [repoId, headRepoId], async (workspace) => {
      const from = await mergeBase(workspace, base, head);
      const line = from && (await straightFrom(from));
      if (line || !from) return line || undefined;
      const limit = limits.storedCommits;
      const commits = await logRange(workspace, base, head, { limit });
      if (commits.length < limit) return { from, commits, count: commits.length };
      const { ahead } = await aheadBehind(workspace, base, head);
      return { from, commits: await logRange(workspace, base, head, { limit, skip: ahead - limit }), count: ahead };
    })
  );
}

/** What a pull request changes. The counts and the list of files share one run of git, through the cache of diffs. */
export const diffOfPull = (
  context: GitContext,
  repoId: number,
  { merge_base_sha, head_sha }: Pick<Pull, "merge_base_sha" | "head_sha">,
): Promise<Diff> => diffFiles(context, repoId, { from: merge_base_sha, to: head_sha }, limits.files);

/** Undefined if the two have no history in common. What still holds of `known` is not worked out again. */
export async function compare(context: GitContext, sides: Sides, known?: Pull): Promise<Comparison | undefined> {
  const divergence = await diverge(context, sides);
  if (!divergence) return undefined;
  const { from, commits, count } = divergence;
  const ids = { base_sha: sides.base, head_sha: sides.head, merge_base_sha: from, commits_count: count };
  if (known?.head_sha === sides.head && known.merge_base_sha === from && known.commits_count === count) {
    const { additions, deletions, changed_files } = known;
    return { columns: { ...ids, additions, deletions, changed_files } };
  }
  const { additions, deletions, changedFiles } = await diffOfPull(context, sides.headRepoId, ids);
  return { columns: { ...ids, additions, deletions, changed_files: changedFiles }, commits };
}

/** What the head leads to and the base's repository lacks, and nothing else of the fork. */
export const missingObjects = async (context: GitContext, { repoId, headRepoId, head }: Sides): Promise<ObjectCopy> =>
  repoId === headRepoId ? { loose: [] } : prepareCopy(context, { from: headRepoId, to: repoId, tips: [head] });
