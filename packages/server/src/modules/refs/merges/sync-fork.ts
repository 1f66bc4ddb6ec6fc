import type { Schemas } from "@forgeline/contract";
import { type ObjectCopy, prepareCopy } from "../../../git/copy.ts";
import { merge } from "../../../git/engine/merge.ts";
import { mergeBase } from "../../../git/engine/merge-base.ts";
import { typeOfObject } from "../../../git/objects.ts";
import { requireRecentGit } from "../../../git/program/version.ts";
import { withWorkspace } from "../../../git/program/workspace.ts";
import { branchRef, readRef } from "../../../git/refs.ts";
import type { Db } from "../../../kernel/db.ts";
import { Conflict, Forbidden, Invalid, NotFound, Stale } from "../../../kernel/errors.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import type { Viewer } from "../../access/index.ts";
import { type Account, identityOf } from "../../accounts/index.ts";
import { serverSigner } from "../../keys/index.ts";
import { findRepoById, type Repo } from "../../repos/index.ts";
import { type MergeContext, moveBranch, type PreparedMove, prepareMove } from "./branch-move.ts";
import { unrelated } from "./merge-branch.ts";

export interface ForkSync {
  type: Schemas["ForkSync"]["merge_type"];
  parentId: number;
  /** As in `acme:main`. */
  upstream: string;
  move?: PreparedMove;
}

const refused = (message: string): Invalid => new Invalid({ field: "branch", message }, message);

async function readableParent(db: Db, { visibility }: Viewer, fork: Repo): Promise<Repo> {
  if (fork.parent_id === null) throw refused("This repository is not a fork");
  const parent = await findRepoById(db, visibility, fork.parent_id);
  if (!parent) throw new Forbidden("Must have read access to the upstream repository");
  return parent;
}

/** The parent's branch of the same name, or else its default branch. */
async function upstreamOf(db: Db, parent: Repo, branch: string): Promise<{ upstream: string; head: string }> {
  for (const name of [branch, parent.default_branch]) {
    const head = await readRef(db, parent.id, branchRef(name));
    if (head) return { upstream: `${parent.owner_login}:${name}`, head };
  }
  throw refused("The upstream repository has no branch to sync with");
}

/** Works out how a fork's branch catches up with its parent, for `syncFork`. */
export async function prepareSync(context: MergeContext, fork: Repo, branch: string): Promise<ForkSync> {
  const db = context.services.store.read;
  const parent = await readableParent(db, context.viewer, fork);
  const base = await readRef(db, fork.id, branchRef(branch));
  if (!base) throw new NotFound("Branch not found");
  const { upstream, head } = await upstreamOf(db, parent, branch);
  const foreignHead = !(await typeOfObject(db, fork.id, head));
  await requireRecentGit();

  const sync = { parentId: parent.id, upstream };
  const moveTo = (to: string, objects: ObjectCopy): Promise<PreparedMove> =>
    prepareMove(context, fork, { branch, from: base, to, objects, syncsFork: true });
  return withWorkspace(context, [fork.id, parent.id], async (workspace): Promise<ForkSync> => {
    const ancestor = await mergeBase(workspace, base, head);
    if (!ancestor) throw unrelated("branch", branch, upstream);
    if (ancestor === head) return { ...sync, type: "none" };
    if (ancestor === base) {
      const copy = await prepareCopy(context, { from: parent.id, to: fork.id, tips: [head] });
      return { ...sync, type: "fast-forward", move: await moveTo(head, copy) };
    }
    const [author, message] = [identityOf(context.actor, context.now), `Merge branch '${upstream}' into ${branch}`];
    const signer = await serverSigner(context.services, context.now);
    const merged = await merge(workspace, { base, head, foreignHead, author, message, ...signer });
    if ("conflicts" in merged) throw new Conflict("There are merge conflicts");
    return { ...sync, type: "merge", move: await moveTo(merged.commit, merged.objects) };
  });
}

export async function syncFork(tx: WriteContext<Account>, viewer: Viewer, fork: Repo, sync: ForkSync): Promise<void> {
  const parent = await readableParent(tx.db, viewer, fork);
  if (parent.id !== sync.parentId) throw new Stale("The upstream repository has changed. Try the sync again.");
  if (!sync.move) return;
  try {
    await moveBranch(tx, viewer, fork, sync.move);
  } catch (error) {
    // `gh repo sync` recognizes a missing workflow scope only in a 422.
    throw error instanceof Forbidden ? refused(error.message) : error;
  }
}
