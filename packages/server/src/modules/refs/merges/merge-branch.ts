import type { Schemas } from "@forgeline/contract";
import { merge } from "../../../git/engine/merge.ts";
import { mergeBase } from "../../../git/engine/merge-base.ts";
import { requireRecentGit } from "../../../git/program/version.ts";
import { withWorkspace } from "../../../git/program/workspace.ts";
import { branchRef, type GitRepo, readRef } from "../../../git/refs.ts";
import { Conflict, Invalid, NotFound } from "../../../kernel/errors.ts";
import { identityOf } from "../../accounts/index.ts";
import { serverSigner } from "../../keys/index.ts";
import { resolveCommit } from "../resolve.ts";
import { type MergeContext, type PreparedMove, prepareMove } from "./branch-move.ts";

export const branchNamed = (name: string): string => name.replace(/^refs\/heads\//, "");

export function unrelated(field: string, base: string, head: string): Invalid {
  const message = `${head} has no history in common with ${base}`;
  return new Invalid({ field, message }, message);
}

/** Works out a merge commit, for `moveBranch`. Undefined if the base has the head already. */
export async function prepareMerge(
  context: MergeContext,
  repo: GitRepo,
  input: Schemas["NewMerge"],
): Promise<PreparedMove | undefined> {
  const [db, branch] = [context.services.store.read, branchNamed(input.base)];
  const base = await readRef(db, repo.id, branchRef(branch));
  if (!base) throw new NotFound("Base does not exist");
  const head = await resolveCommit(db, repo, input.head);
  if (!head) throw new NotFound("Head does not exist");
  await requireRecentGit();

  return withWorkspace(context, [repo.id], async (workspace) => {
    const ancestor = await mergeBase(workspace, base, head);
    if (!ancestor) throw unrelated("head", branch, input.head);
    if (ancestor === head) return undefined;
    const author = identityOf(context.actor, context.now);
    const message = input.commit_message || `Merge ${input.head} into ${branch}`;
    const signer = await serverSigner(context.services, context.now);
    const merged = await merge(workspace, { base, head, author, message, ...signer });
    if ("conflicts" in merged) throw new Conflict("Merge conflict");
    return prepareMove(context, repo, { branch, from: base, to: merged.commit, objects: merged.objects });
  });
}
