import { applyCopy } from "../../../git/copy.ts";
import type { Merged } from "../../../git/engine/merge-result.ts";
import { revert } from "../../../git/engine/revert.ts";
import { isAncestor, readCommit } from "../../../git/history.ts";
import { withWorkspace } from "../../../git/program/workspace.ts";
import { branchRef, readRef } from "../../../git/refs.ts";
import type { Db } from "../../../kernel/db.ts";
import { Forbidden, found } from "../../../kernel/errors.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import { holdsLevel, notAccessible, repoRole, type Viewer } from "../../access/index.ts";
import { type Account, identityOf } from "../../accounts/index.ts";
import { assertIssuesWritable } from "../../issues/index.ts";
import { serverSigner } from "../../keys/index.ts";
import { type MergeContext, moveBranch, type PreparedMove, prepareMove } from "../../refs/index.ts";
import { fullName, type Repo } from "../../repos/index.ts";
import { findBranch } from "../branches.ts";
import { refused } from "../guards.ts";
import { openPull, type PreparedPull } from "../open.ts";
import { compare } from "../sync/compare.ts";
import { followBranches, type SettleContext } from "../sync/settle.ts";
import type { Pull } from "../tables.ts";
import { messageOfRevert } from "./messages.ts";

export interface RevertInput {
  title?: string | undefined;
  body?: string | undefined;
  draft?: boolean | undefined;
}

export interface PreparedRevert {
  move: PreparedMove;
  opening: PreparedPull;
}

const limits = { branchNames: 20, branchLength: 200, titleLength: 240, namedConflicts: 10 };

function assertMayRevert(viewer: Viewer, repo: Repo, pull: Pull): void {
  assertIssuesWritable(repo, pull);
  if (repo.role < repoRole.write) throw new Forbidden("Must have push access to repository");
  if (viewer.permissions && !holdsLevel(viewer.permissions, "contents", "write")) throw notAccessible(viewer);
  if (!pull.merged_at) throw refused("Only a merged pull request can be reverted.");
}

/** The two commits between which the pull request's change lies. */
async function changeOf(db: Db, pull: Pull): Promise<{ before: string; after: string }> {
  const { repo_id, base_sha, merge_base_sha, head_sha } = pull;
  const after = pull.merge_commit_sha ?? head_sha;
  const [first, ...merged] = (await readCommit(db, repo_id, after)).parents;
  if (first && merged.length === 1 && merged[0] === head_sha) return { before: first, after };
  // A push that merged it may have brought other commits too.
  const wasPushed = await isAncestor(db, repo_id, head_sha, after);
  return wasPushed ? { before: merge_base_sha, after: head_sha } : { before: base_sha, after };
}

async function freeBranchName(db: Db, { repo_id, number, head_ref }: Pull): Promise<string> {
  const usual = head_ref.length > limits.branchLength ? `revert-${number}` : `revert-${number}-${head_ref}`;
  for (let count = 1; count <= limits.branchNames; count++) {
    const name = count === 1 ? usual : `${usual}-${count}`;
    if (!(await readRef(db, repo_id, branchRef(name)))) return name;
  }
  throw refused(`The branch ${usual} exists, and so do ${limits.branchNames - 1} more like it. Delete one.`);
}

async function commitRevert(context: MergeContext, repo: Repo, pull: Pull, tip: string): Promise<Merged> {
  const [db, { services, actor, now }] = [context.services.store.read, context];
  const [{ before, after }, author] = [await changeOf(db, pull), identityOf(actor, now)];
  const request = {
    onto: { commit: tip, tree: (await readCommit(db, repo.id, tip)).tree },
    treeBefore: (await readCommit(db, repo.id, before)).tree,
    after,
    author,
    message: messageOfRevert(repo, pull, author),
    ...(await serverSigner(services, now)),
  };
  const result = await withWorkspace(context, [repo.id], (workspace) => revert(workspace, request));
  if ("conflicts" in result) {
    const paths = result.conflicts.slice(0, limits.namedConflicts).join(", ") || "some files";
    throw refused(`The pull request cannot be reverted: later changes on ${pull.base_ref} conflict in ${paths}.`);
  }
  if (result.commit === tip) throw refused(`There is nothing to revert: ${pull.base_ref} has none of its changes.`);
  return result;
}

/** The git work for `revertPull`, before its transaction. Start both again if either throws `Stale`. */
export async function prepareRevert(
  context: MergeContext & SettleContext,
  repo: Repo,
  stored: Pull,
): Promise<PreparedRevert> {
  const { store, write } = context.services;
  const pull = await followBranches(context, stored);
  assertMayRevert(context.viewer, repo, pull);
  const { sha: base } = await findBranch(store.read, repo, pull.base_ref, "base");
  const { commit: head, objects } = await commitRevert(context, repo, pull, base);
  // Only stored commits can be compared. No ref leads to this one unless the transaction succeeds.
  await write((tx) => applyCopy(tx.db, repo.id, objects, tx.now), { caller: context.callerKey });
  const comparison = found(await compare(context, { repoId: repo.id, base, headRepoId: repo.id, head }));
  const move = { branch: await freeBranchName(store.read, pull), from: null, to: head, objects: { loose: [] } };
  return {
    move: await prepareMove(context, repo, move),
    opening: { repoId: repo.id, comparison, objects: move.objects },
  };
}

/** Pushes a branch that undoes a merged pull request, under the rules for that branch, and opens a pull request from it. */
export async function revertPull(
  tx: WriteContext<Account>,
  viewer: Viewer,
  repo: Repo,
  pull: Pull,
  input: RevertInput,
  { move, opening }: PreparedRevert,
): Promise<Pull> {
  assertMayRevert(viewer, repo, pull);
  await moveBranch(tx, viewer, repo, move);
  const {
    title = `Revert "${[...pull.title].slice(0, limits.titleLength).join("")}"`,
    body = `Reverts ${fullName(repo)}#${pull.number}`,
    draft = false,
  } = input;
  return openPull(tx, viewer, repo, { title, body, draft, head: move.branch, base: pull.base_ref }, opening);
}
