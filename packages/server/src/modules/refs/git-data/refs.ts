import { withQuarantine } from "../../../git/packs/repo-packs.ts";
import { assertNotEmpty, findRef, type GitRepo, idInRef, type RefTarget } from "../../../git/refs.ts";
import { found } from "../../../kernel/errors.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import type { Viewer } from "../../access/index.ts";
import type { Account } from "../../accounts/index.ts";
import type { Repo } from "../../repos/index.ts";
import { type Pusher, pusherOf } from "../../rules/index.ts";
import type { MergeContext } from "../merges/branch-move.ts";
import { assertFullRefName, prepareRefUpdate, type RefUpdate, refusedRef, updateRef } from "../update-ref.ts";
import { applyParentCopy, type ParentCopy, prepareParentCopy } from "./from-parent.ts";

export interface PreparedRef {
  firstPass: Pusher;
  copy: ParentCopy | undefined;
}

/** The slow part of `addRef` and `moveRef`, before the transaction. */
export async function prepareRef(
  context: MergeContext,
  repo: Repo,
  sha: string,
  update: Pick<RefUpdate, "name" | "from" | "force">,
): Promise<PreparedRef> {
  const [{ read }, to] = [context.services.store, sha.toLowerCase()];
  const copy = await prepareParentCopy(context, repo, to);
  const db = copy ? withQuarantine(read, copy.pack, copy.loose) : read;
  return {
    copy,
    firstPass: await prepareRefUpdate(db, repo, { ...update, to, pusher: pusherOf(context) }, context),
  };
}

/** Stores what `prepareRef` took from a fork's parent, and gives the pusher for `addRef` or `moveRef`. */
export async function resumeRef(
  tx: WriteContext<Account>,
  viewer: Viewer,
  repo: Repo,
  { copy, firstPass }: PreparedRef,
): Promise<Pusher> {
  if (copy) await applyParentCopy(tx, viewer, repo, copy);
  return pusherOf({ actor: tx.actor, viewer }, firstPass);
}

export async function addRef(
  tx: WriteContext,
  pusher: Pusher,
  repo: GitRepo,
  name: string,
  sha: string,
): Promise<RefTarget> {
  await assertNotEmpty(tx.db, repo.id);
  assertFullRefName(name);
  await updateRef(tx, repo, { name, from: null, to: sha.toLowerCase(), pusher });
  return found(await findRef(tx.db, repo.id, name));
}

export async function moveRef(
  tx: WriteContext,
  pusher: Pusher,
  repo: GitRepo,
  name: string,
  { sha, force }: { sha: string; force?: boolean },
): Promise<RefTarget> {
  await assertNotEmpty(tx.db, repo.id);
  const current = await findRef(tx.db, repo.id, name);
  if (!current) throw refusedRef("ref", "Reference does not exist");
  await updateRef(tx, repo, { name, from: idInRef(current), to: sha.toLowerCase(), force, pusher });
  return found(await findRef(tx.db, repo.id, name));
}

export async function removeRef(tx: WriteContext, pusher: Pusher, repo: GitRepo, name: string): Promise<void> {
  await assertNotEmpty(tx.db, repo.id);
  await updateRef(tx, repo, { name, to: null, pusher });
}
