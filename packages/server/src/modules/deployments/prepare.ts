import { mergeBase } from "../../git/engine/merge-base.ts";
import { requireRecentGit } from "../../git/program/version.ts";
import { withWorkspace } from "../../git/program/workspace.ts";
import { branchRef, readRef } from "../../git/refs.ts";
import { Conflict, Forbidden, Invalid } from "../../kernel/errors.ts";
import { tokenGrants } from "../access/index.ts";
import { branchOrTagNamed, type MergeContext, type PreparedMove, prepareMerge, resolveCommit } from "../refs/index.ts";
import type { Repo } from "../repos/index.ts";
import { checkedFields, type DeploymentInput, type Target } from "./create.ts";

// Clients recognize the first sentence of each refusal here, so they follow GitHub's.

async function isBehind(context: MergeContext, repo: Repo, sha: string, tip: string): Promise<boolean> {
  if (sha === tip) return false;
  await requireRecentGit();
  return (await withWorkspace(context, [repo.id], (workspace) => mergeBase(workspace, sha, tip))) !== tip;
}

/** A token for deployments alone must not move a branch. */
async function assertMayPush({ services, viewer }: MergeContext, repo: Repo, branch: string): Promise<void> {
  const scope = repo.private ? "repo" : "public_repo";
  const grant = { scope, permission: "contents", level: "write", accountId: repo.owner_id } as const;
  if (await tokenGrants(services.store.read, viewer, grant)) return;
  throw new Forbidden(
    `${branch} is behind ${repo.default_branch}, and this token may not write contents. Send auto_merge: false to deploy it as it is.`,
  );
}

/** The commit to deploy or, if `auto_merge` finds its branch behind, the merge to make instead. */
export async function prepareDeployment(
  context: MergeContext,
  repo: Repo,
  input: DeploymentInput,
): Promise<Target | { merge: PreparedMove; message: string }> {
  const [db, { ref }] = [context.services.store.read, input];
  checkedFields(input);
  const sha = await resolveCommit(db, repo, ref);
  if (!sha) {
    const message = `No ref found for: ${ref}`;
    throw new Invalid({ field: "ref", code: "invalid", message }, message);
  }
  const target = { sha, whole_ref: (await branchOrTagNamed(db, repo, ref)) ?? null };
  const tip = input.auto_merge && (await readRef(db, repo.id, branchRef(repo.default_branch)));
  if (!tip || !(await isBehind(context, repo, sha, tip))) return target;

  const conflict = `Conflict merging ${repo.default_branch} into ${ref}.`;
  const base = target.whole_ref;
  if (!base?.startsWith(branchRef("")))
    throw new Conflict(`${conflict} It is behind, and is no branch. Send auto_merge: false to deploy it as it is.`);
  await assertMayPush(context, repo, ref);
  const commit_message = `Auto-merged ${repo.default_branch} into ${ref} on deployment.`;
  const merge = await prepareMerge(context, repo, { base, head: tip, commit_message }).catch((error) => {
    throw error instanceof Conflict ? new Conflict(conflict) : error;
  });
  return merge ? { merge, message: commit_message } : target;
}
