import { prepareCopy } from "../../../git/copy.ts";
import { type Merged, mergeResult } from "../../../git/engine/merge-result.ts";
import { rebase } from "../../../git/engine/rebase.ts";
import { withWorkspace } from "../../../git/program/workspace.ts";
import type { Db } from "../../../kernel/db.ts";
import { Forbidden, Invalid, Refusal } from "../../../kernel/errors.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import { archivedRefusal, lockedRefusal, repoRole, type Viewer } from "../../access/index.ts";
import { type Account, identityOf } from "../../accounts/index.ts";
import { assertIssuesWritable } from "../../issues/index.ts";
import { type MergeContext, moveBranch, type PreparedMove, prepareMove } from "../../refs/index.ts";
import { findRepoById, optionsOf, type Repo } from "../../repos/index.ts";
import { branchesOpenTo } from "../maintainers.ts";
import { type SettleContext, settlePull } from "../sync/settle.ts";
import { assertCurrent, branchMoved, headRepoState } from "../sync/tips.ts";
import type { Pull } from "../tables.ts";
import { commitTestMerge, mergedTreeOf } from "./commits.ts";
import { messageOfUpdate } from "./messages.ts";

export interface BranchUpdate {
  expected_head_sha?: string | undefined;
  method?: "merge" | "rebase";
}

export interface PreparedUpdate {
  base: string;
  move: PreparedMove;
}

/** Clients read the message, and recognize these sentences. */
const refusal = (message: string, field?: string): Invalid => new Invalid({ field, message }, message);
const conflict = (): Invalid => refusal("merge conflict between base and head");

/** The head's repository, if the caller may move the branch there: as its writer, or by the author's grant to maintainers. */
async function writableHead(db: Db, { visibility }: Viewer, repo: Repo, pull: Pull): Promise<Repo> {
  assertIssuesWritable(repo, pull);
  if (repo.locked_by_id) throw lockedRefusal();
  if (!pull.is_open) throw refusal("The pull request is closed.");
  const isFollowed = (await headRepoState(db, pull)) === "followed";
  const head = isFollowed ? await findRepoById(db, visibility, pull.head_repo_id ?? 0) : undefined;
  const isGranted = async (fork: Repo): Promise<boolean> =>
    pull.maintainer_can_modify === 1 &&
    repo.role >= repoRole.write &&
    (await branchesOpenTo(db, visibility, fork)).includes(pull.head_ref);
  if (!head || !(head.role >= repoRole.write || (await isGranted(head))))
    throw new Forbidden("user doesn't have permission to update head repository");
  if (head.archived) throw archivedRefusal();
  if (head.locked_by_id) throw lockedRefusal();
  return head;
}

/** As on GitHub, a page offers the update where a rule asks for it, and otherwise only with `allow_update_branch`. */
export async function offersBranchUpdate(
  { db, viewer, repo }: { db: Db; viewer: Viewer; repo: Repo },
  pull: Pull,
  isRequired: boolean,
): Promise<boolean> {
  if (!pull.mergeable || pull.merge_base_sha === pull.base_sha) return false;
  if (!isRequired && !optionsOf(repo).allow_update_branch) return false;
  return writableHead(db, viewer, repo, pull).then(
    () => true,
    (error) => (error instanceof Refusal ? false : Promise.reject(error)),
  );
}

async function mergeBaseIn(context: MergeContext, repo: Repo, head: Repo, pull: Pull): Promise<Merged> {
  const [author, isFork] = [identityOf(context.actor, context.now), head.id !== repo.id];
  const message = messageOfUpdate(
    head,
    isFork ? `${repo.owner_login}:${pull.base_ref}` : pull.base_ref,
    pull.head_ref,
    author,
  );
  const merged = await commitTestMerge(context, pull, { parents: [pull.head_sha, pull.base_sha], author, message });
  if (!isFork) return merged;
  const { pack, loose } = await prepareCopy(context, {
    from: repo.id,
    to: head.id,
    tips: [pull.base_sha, merged.tree],
  });
  return { commit: merged.commit, objects: { pack, loose: [...loose, ...merged.objects.loose] } };
}

function rebaseOnBase(context: MergeContext, repo: Repo, head: Repo, pull: Pull): Promise<Merged> {
  const committer = identityOf(context.actor, context.now);
  return withWorkspace(context, [head.id, repo.id], async (workspace) => {
    const mergedTree = await mergedTreeOf(context.services.store.read, pull);
    const result = await rebase(workspace, { base: pull.base_sha, head: pull.head_sha, committer, mergedTree });
    if ("conflicts" in result) throw conflict();
    // A fork lacks the base's commits too.
    const sides = { base: pull.head_sha, head: pull.base_sha, foreignHead: true };
    return head.id === repo.id ? result : mergeResult(workspace, sides, result.commit);
  });
}

/** The git work for `updateBranch`, before its transaction. Start both again if either throws `Stale`. */
export async function prepareBranchUpdate(
  context: MergeContext & SettleContext,
  repo: Repo,
  stored: Pull,
  { expected_head_sha: expected, method = "merge" }: BranchUpdate,
): Promise<PreparedUpdate> {
  const pull = await settlePull(context, stored);
  const head = await writableHead(context.services.store.read, context.viewer, repo, pull);
  if (expected && expected.toLowerCase() !== pull.head_sha)
    throw refusal("expected head sha didn't match current head ref.", "expected_head_sha");
  if (pull.mergeable === null) throw branchMoved("Base");
  if (pull.merge_base_sha === pull.base_sha) throw refusal("There are no new commits on the base branch.");
  if (!pull.mergeable) throw conflict();
  const { commit: to, objects } = await (method === "merge" ? mergeBaseIn : rebaseOnBase)(context, repo, head, pull);
  const move = { branch: pull.head_ref, from: pull.head_sha, to, objects, force: method === "rebase" };
  return { base: pull.base_sha, move: await prepareMove(context, head, move) };
}

/** Brings the base's commits into the head. That is a push by the actor, under the head branch's rules. */
export async function updateBranch(
  tx: WriteContext<Account>,
  viewer: Viewer,
  repo: Repo,
  pull: Pull,
  { base, move }: PreparedUpdate,
): Promise<void> {
  const head = await writableHead(tx.db, viewer, repo, pull);
  await assertCurrent(tx.db, pull);
  if (pull.base_sha !== base) throw branchMoved("Base");
  if (pull.head_sha !== move.from) throw branchMoved("Head");
  await moveBranch(tx, viewer, head, move);
}
