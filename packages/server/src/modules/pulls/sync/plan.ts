import type { ObjectCopy } from "../../../git/copy.ts";
import { isAncestor } from "../../../git/history.ts";
import { readNode } from "../../../git/known-history.ts";
import { typeOfObject } from "../../../git/objects.ts";
import type { GitContext } from "../../../git/program/context.ts";
import { branchRef, readRef } from "../../../git/refs.ts";
import type { Db } from "../../../kernel/db.ts";
import { keepsDiff } from "../reviews/stale.ts";
import { openBetween, selectPulls } from "../store.ts";
import type { Pull } from "../tables.ts";
import { type Comparison, compare, missingObjects, type Sides } from "./compare.ts";
import { type TestMerge, tryMerge } from "./test-merge.ts";
import { isAt, type Tips } from "./tips.ts";

// Works out, before the transaction, what the moves of its branches mean for a pull request.

export interface Move {
  comparison: Comparison;
  objects: ObjectCopy;
  forced: boolean;
  /** The pull request is known to change just what it did before. */
  isSameDiff: boolean;
}

export type Plan = { move?: Move } & (
  | { outcome: "open"; baseRef: string; test: TestMerge }
  | { outcome: "closed" }
  | { outcome: "merged"; commit: string }
);

/** Whether `tip` leads to `sha`, which the repository may not have at all. */
export const contains = async (db: Db, repoId: number, tip: string, sha: string): Promise<boolean> =>
  (await typeOfObject(db, repoId, sha)) === "commit" && isAncestor(db, repoId, sha, tip);

/** A pull request on top of another passes to that one's base, when that one is merged and its branch deleted. */
async function nextBase(db: Db, pull: Pull): Promise<{ ref: string; sha: string } | undefined> {
  const below = await selectPulls(db)
    .where((eb) => eb.and({ head_repo_id: pull.repo_id, head_ref: pull.base_ref, "pulls.repo_id": pull.repo_id }))
    .orderBy("issue_id", "desc")
    .limit(1)
    .executeTakeFirst();
  if (!below || (await openBetween(db, { ...pull, base_ref: below.base_ref })).length > 0) return undefined;
  if (pull.head_repo_id === pull.repo_id && pull.head_ref === below.base_ref) return undefined;
  const sha = await readRef(db, pull.repo_id, branchRef(below.base_ref));
  if (!sha) return undefined;
  // The one below may be merged by a push, and not settled yet.
  const isMerged = below.is_open ? await contains(db, pull.repo_id, sha, below.head_sha) : below.merged_at !== null;
  return isMerged ? { ref: below.base_ref, sha } : undefined;
}

const maxCommitsSearched = 200;

/** The commit by which the base got the head: the head itself after a fast-forward. The tip stands in for one that is not found. */
async function mergeCommitIn(db: Db, pull: Pull, base: string, head: string): Promise<string> {
  let sha: string | undefined = base;
  for (let left = maxCommitsSearched; sha && sha !== pull.base_sha && left > 0; left--) {
    if (sha === head) return head;
    const [first, ...merged]: string[] = (await readNode(db, pull.repo_id, sha)).parents;
    if (merged.includes(head)) return sha;
    sha = first;
  }
  return base;
}

async function moveTo(context: GitContext, pull: Pull, sides: Sides, comparison: Comparison): Promise<Move> {
  const forced = !(await contains(context.services.store.read, sides.headRepoId, sides.head, pull.head_sha));
  const isSameDiff = await keepsDiff(context, pull, sides.headRepoId, comparison.columns);
  return { comparison, objects: await missingObjects(context, sides), forced, isSameDiff };
}

/** The base holds the head. That is a merge, unless the head was moved to a commit that the base had already. */
async function planEnd(context: GitContext, pull: Pull, sides: Sides, empty: Comparison): Promise<Plan> {
  const [db, { repoId, base, head }] = [context.services.store.read, sides];
  const baseBefore = pull.base_at_push ?? pull.base_sha;
  if (head !== pull.head_sha && (await contains(db, repoId, baseBefore, head)))
    return { outcome: "closed", move: await moveTo(context, pull, sides, empty) };
  // A merged pull request keeps showing what it brought.
  const brought = head === pull.head_sha ? undefined : await compare(context, { ...sides, base: baseBefore });
  const move = brought && (await moveTo(context, pull, sides, brought));
  return { outcome: "merged", commit: await mergeCommitIn(db, pull, base, head), move };
}

export async function planSync(context: GitContext, pull: Pull, tips: Tips): Promise<Plan> {
  const db = context.services.store.read;
  const { repo_id: repoId, head_sha, base_at_push } = pull;
  if (base_at_push && base_at_push !== pull.base_sha && (await contains(db, repoId, base_at_push, head_sha)))
    return { outcome: "merged", commit: await mergeCommitIn(db, pull, base_at_push, head_sha) };
  const base = tips.base ? { ref: pull.base_ref, sha: tips.base } : await nextBase(db, pull);
  if (!base) return { outcome: "closed" };

  const lastHead = tips.head ? null : pull.head_at_deletion;
  const head = lastHead && (await contains(db, repoId, base.sha, lastHead)) ? lastHead : (tips.head ?? head_sha);
  const sides = {
    repoId,
    base: base.sha,
    head,
    headRepoId: head === head_sha || !tips.head ? repoId : (pull.head_repo_id ?? repoId),
  };
  if (isAt(pull, tips))
    return { outcome: "open", baseRef: base.ref, test: await tryMerge(context, sides, pull, { loose: [] }) };
  const comparison = await compare(context, sides, pull);
  if (comparison?.columns.commits_count === 0) return planEnd(context, pull, sides, comparison);
  if (!comparison || !tips.head) return { outcome: "closed" };
  const move = await moveTo(context, pull, sides, comparison);
  const test = await tryMerge(context, sides, comparison.columns, move.objects);
  return { outcome: "open", baseRef: base.ref, move, test };
}
