// A workflow's jobs get the repository's secrets, so changing one takes more than the right to push.

import { compareTrees, type FileChange } from "../../git/changes.ts";
import { emptyTree, treeMode } from "../../git/format.ts";
import { isAncestor, readCommit } from "../../git/history.ts";
import { findEntry, type TreeReader, treeReader } from "../../git/trees.ts";
import type { Db } from "../../kernel/db.ts";
import { Forbidden } from "../../kernel/errors.ts";
import { holdsLevel } from "../access/index.ts";
import { type Push, type Pusher, subjectOf } from "./push.ts";
import type { RefChoice } from "./push-memo.ts";

const folder = ".github/workflows";
const maxChanges = 1000;

/** Clients recognize these sentences, so they follow GitHub's. */
function refusal({ kind, scopes }: Push["token"], path: string): Forbidden {
  const isApp = !scopes && kind !== "fine-grained";
  const holder = isApp ? "a GitHub App" : kind === "oauth" ? "an OAuth App" : "a Personal Access Token";
  const grant = isApp ? "`workflows` permission" : "`workflow` scope";
  return new Forbidden(`refusing to allow ${holder} to create or update workflow \`${path}\` without ${grant}`);
}

const under = (key: string): RefChoice => ({ key, includes: (name) => name.startsWith(key) });
const [branches, tags] = [under("refs/heads/"), under("refs/tags/")];

export const mayChangeWorkflows = ({ token }: Pick<Pusher, "token">): boolean =>
  token.scopes?.has("workflow") ?? holdsLevel(token.permissions ?? {}, "workflows", "write");

type Asker = Pick<Push, "repoId" | "memo">;

/** The id of a commit's folder of workflows. */
const folderOf = (db: Db, { repoId, memo }: Asker, commit: string): Promise<string> =>
  memo.finding(db, "workflow folder", commit, async (reader) => {
    const entry = await findEntry(treeReader(reader, repoId), (await readCommit(reader, repoId, commit)).tree, folder);
    return entry?.mode === treeMode ? entry.sha : emptyTree;
  });

/** The different folders that the branches have. A pass looks at each branch once, and at no more than it needs. */
async function* foldersOfBranches(db: Db, asker: Asker): AsyncGenerator<string> {
  const { repoId, memo } = asker;
  const { shas } = await memo.tips(db, repoId, branches);
  const seen = memo.once(`workflow folders ${repoId}`, () => ({
    folders: new Set<string>(),
    tips: shas.values(),
    count: 0,
  }));
  yield* seen.folders;
  // An iterator of a set also gives what is added later, unless it has been asked past the end.
  while (seen.count < shas.size) {
    seen.count++;
    const id = await folderOf(db, asker, String(seen.tips.next().value));
    if (seen.folders.has(id)) continue;
    seen.folders.add(id);
    yield id;
  }
}

/** Compares the workflows of the commit that is pushed with those of others. */
class WorkflowChanges {
  readonly #db: Db;
  readonly #push: Push;
  readonly #after: string;
  readonly #read: TreeReader;
  /** By the id of the other folder, which most branches share. */
  readonly #known = new Map<string, FileChange[]>();
  #own: string | undefined;

  constructor(db: Db, push: Push, after: string) {
    this.#db = db;
    this.#push = push;
    this.#after = after;
    this.#read = treeReader(db, push.repoId);
  }

  /** The paths that are new or different, and those that are gone. */
  async since(commit: string | null): Promise<{ written: string[]; removed: string[] }> {
    return this.sinceFolder(commit ? await folderOf(this.#db, this.#push, commit) : emptyTree);
  }

  async sinceFolder(other: string): Promise<{ written: string[]; removed: string[] }> {
    const changes = await this.#compare(other);
    const paths = (exist: boolean): string[] =>
      changes.filter(({ after }) => Boolean(after) === exist).map(({ path }) => `${folder}/${path}`);
    return { written: paths(true), removed: paths(false) };
  }

  async #compare(other: string): Promise<FileChange[]> {
    const known = this.#known.get(other);
    if (known) return known;
    this.#own ??= await folderOf(this.#db, this.#push, this.#after);
    if (other === this.#own) return [];
    const { changes, truncated } = await compareTrees(this.#read, other, this.#own, maxChanges);
    if (truncated) throw refusal(this.#push.token, folder);
    this.#known.set(other, changes);
    return changes;
  }
}

function common(paths: string[], others: string[]): string[] {
  const wanted = new Set(others);
  return paths.filter((path) => wanted.has(path));
}

async function tipOf(db: Db, { repoId, defaultRef }: Push): Promise<string | null> {
  const refs = db.selectFrom("git_refs").select("sha").where("repo_id", "=", repoId);
  return (await refs.where("name", "=", defaultRef).executeTakeFirst())?.sha ?? null;
}

/** The written paths whose content no other branch has. Only tips count. History may hold a version that a later commit of the same push took out again. */
async function onNoBranch(db: Db, push: Push, changes: WorkflowChanges, written: string[]): Promise<string[]> {
  let paths = written;
  for await (const other of paths.length > 0 ? foldersOfBranches(db, push) : []) {
    paths = common(paths, (await changes.sinceFolder(other)).written);
    if (paths.length === 0) break;
  }
  return paths;
}

/** A branch that catches up with the default branch may lose the workflows that were deleted there. */
async function faultInMove(
  db: Db,
  push: Push,
  changes: WorkflowChanges,
  before: string,
  after: string,
): Promise<string | undefined> {
  const { written, removed } = await changes.since(before);
  const [unknown] = await onNoBranch(db, push, changes, written);
  if (unknown || removed.length === 0) return unknown;
  const main = await tipOf(db, push);
  const catchesUp =
    main && (await isAncestor(db, push.repoId, main, after)) && !(await isAncestor(db, push.repoId, main, before));
  return (catchesUp ? common(removed, (await changes.since(main)).removed) : removed)[0];
}

/** A new ref may lack a workflow of the default branch, unless its own new commits delete it. */
async function faultInNewRef(db: Db, push: Push, changes: WorkflowChanges, after: string): Promise<string | undefined> {
  const { repoId, memo } = push;
  const { written, removed } = await changes.since(await tipOf(db, push));
  if (written.length + removed.length === 0) return undefined;
  if ((await memo.tips(db, repoId, tags)).shas.has(after)) return undefined;
  const [unknown] = await onNoBranch(db, push, changes, written);
  if (unknown || removed.length === 0) return unknown;
  const newCommits = await (await memo.tips(db, repoId, branches)).history.commitsBeyond(after);
  const starts = new Set(newCommits.flatMap(({ parents }) => parents));
  for (const { sha } of newCommits) starts.delete(sha);
  for (const start of starts) {
    const [deleted] = common(removed, (await changes.since(start)).removed);
    if (deleted) return deleted;
  }
  return undefined;
}

/** Without the `workflow` scope or the Workflows permission, a ref may get only workflows that a branch has already. */
export async function assertMayChangeWorkflows(db: Db, push: Push): Promise<void> {
  const { token, memo, commitBefore: before, commitAfter: after } = push;
  if (!after || mayChangeWorkflows(push)) return;
  const path = await memo.finding(db, "workflows", subjectOf(push), (reader) => {
    const changes = new WorkflowChanges(reader, push, after);
    return before ? faultInMove(reader, push, changes, before, after) : faultInNewRef(reader, push, changes, after);
  });
  if (path) throw refusal(token, path);
}

/**
 * For a commit of one file that is made inside its transaction: reads beforehand what the check will compare it with.
 * Give the result to `pusherOf` there.
 */
export async function prepareWorkflowCheck(
  db: Db,
  pusher: Pusher,
  repoId: number,
  path: string,
): Promise<Pusher | undefined> {
  if (!path.startsWith(`${folder}/`) || mayChangeWorkflows(pusher)) return undefined;
  const { memo } = pusher;
  for (const tip of (await memo.tips(db, repoId, branches)).shas) await folderOf(db, { repoId, memo }, tip);
  return pusher;
}
