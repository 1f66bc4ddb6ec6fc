import { workflowBotLogin } from "../access/apps.ts";
import type { AccountRef } from "../accounts.ts";
import { effectivePolicy } from "../actions-policy/effective.ts";
import type { Db } from "../db.ts";
import { compareTrees } from "../git/changes.ts";
import { commitsBeyond, otherTips, readCommit, type StoredCommit } from "../git/history.ts";
import { treeReader } from "../git/trees.ts";
import { matchesPush, skipsCi } from "../workflow-files/filters.ts";
import { ensureWorkflow, readWorkflowFiles } from "../workflows.ts";
import { repoOfRun } from "./lookup.ts";
import { startRun, summarizeCommit } from "./start.ts";

interface Push {
  repoId: number;
  ref: string;
  before: string | null;
  after: string;
  actor: AccountRef;
}

const comparedFiles = 3000;

/** A new branch is compared with the commit at which it leaves the others. */
async function baseOf(db: Db, { repoId, ref, before, after }: Push): Promise<string | undefined> {
  if (before) return before;
  const own = await commitsBeyond(db, repoId, after, await otherTips(db, repoId, "refs/heads", ref));
  const shas = new Set(own.map(({ sha }) => sha));
  return own.length === 0 ? after : own.flatMap(({ parents }) => parents).find((sha) => !shas.has(sha));
}

/** Undefined if there are too many to list. */
async function changedPathsOf(db: Db, push: Push, head: StoredCommit): Promise<string[] | undefined> {
  const base = await baseOf(db, push);
  const from = base && (await readCommit(db, push.repoId, base)).tree;
  const { changes, truncated } = await compareTrees(treeReader(db, push.repoId), from, head.tree, comparedFiles);
  return truncated ? undefined : changes.map(({ path }) => path);
}

/** Starts the workflows of the pushed commit that ask for it. A broken file cannot say, and so always gets a run. */
export async function startPushRuns(db: Db, push: Push, now: string): Promise<void> {
  const { repoId, ref, before, after, actor } = push;
  // A workflow that pushes would otherwise start itself without end.
  if (actor.login === workflowBotLogin || !/^refs\/(heads|tags)\//.test(ref)) return;
  const files = await readWorkflowFiles(db, repoId, after);
  if (files.length === 0) return;
  const repo = await repoOfRun(db, { repo_id: repoId });
  const policy = await effectivePolicy(db, repo);
  const commit = await readCommit(db, repoId, after);
  if (!policy.enabled || skipsCi(commit.message)) return;

  const filtersPaths = files.some(({ workflow }) => !("error" in workflow) && workflow.push?.paths);
  const changedPaths = filtersPaths ? await changedPathsOf(db, push, commit) : undefined;
  const head_commit = summarizeCommit(commit);
  const payload = { before: before ?? "0".repeat(40), after, created: before === null, deleted: false, head_commit };
  for (const file of files) {
    if (!("error" in file.workflow || (await matchesPush(file.workflow, { ref, changedPaths })))) continue;
    const { id: workflowId, disabled } = await ensureWorkflow(db, repoId, file, now);
    if (!disabled)
      await startRun(db, { repo, policy, workflowId, file, event: "push", ref, commit, actor, payload }, now);
  }
}
