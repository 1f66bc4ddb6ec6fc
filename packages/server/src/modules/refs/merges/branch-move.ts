import { applyCopy, type ObjectCopy } from "../../../git/copy.ts";
import { withQuarantine } from "../../../git/packs/repo-packs.ts";
import type { GitContext } from "../../../git/program/context.ts";
import { branchRef, type GitRepo, readRef } from "../../../git/refs.ts";
import { Stale } from "../../../kernel/errors.ts";
import type { Services } from "../../../kernel/services.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import type { Viewer } from "../../access/index.ts";
import type { Account } from "../../accounts/index.ts";
import { type Pusher, pusherOf } from "../../rules/index.ts";
import { prepareRefUpdate, updateRef } from "../update-ref.ts";

/** Who merges, before the transaction. A handler's context is one. */
export interface MergeContext extends GitContext {
  services: GitContext["services"] & Pick<Services, "masterKey">;
  actor: Account;
  viewer: Viewer;
  now: string;
}

export interface BranchMove extends Pick<Pusher, "syncsFork" | "merge" | "withoutBypass"> {
  branch: string;
  /** Null makes the branch. */
  from: string | null;
  to: string;
  /** What `to` leads to and the repository lacks. */
  objects: ObjectCopy;
  force?: boolean;
}

export type PreparedMove = BranchMove & { repoId: number; firstPass: Pusher };

/** Lets the rules read the commits that the branch would gain, so that the transaction need not. */
export async function prepareMove(context: MergeContext, repo: GitRepo, move: BranchMove): Promise<PreparedMove> {
  const { branch, from, to, objects, force, ...cause } = move;
  const db = withQuarantine(context.services.store.read, objects.pack, objects.loose);
  const update = { name: branchRef(branch), from, to, force, pusher: { ...pusherOf(context), ...cause } };
  return { ...move, repoId: repo.id, firstPass: await prepareRefUpdate(db, repo, update, context) };
}

/** Throws `Stale` if the move must be worked out again. */
export async function moveBranch(
  tx: WriteContext<Account>,
  viewer: Viewer,
  repo: GitRepo,
  move: PreparedMove,
): Promise<void> {
  const { db, actor, now } = tx;
  const { branch, from, to, objects, force, firstPass, repoId, ...cause } = move;
  const name = branchRef(branch);
  if (repo.id !== repoId || ((await readRef(db, repo.id, name)) ?? null) !== from)
    throw new Stale("Base branch was modified. Try the merge again.");
  await applyCopy(db, repo.id, objects, now);
  await updateRef(tx, repo, { name, from, to, force, pusher: { ...pusherOf({ actor, viewer }, firstPass), ...cause } });
}
