import type { Merged } from "../../../git/engine/merge-result.ts";
import { rebase } from "../../../git/engine/rebase.ts";
import { type Commit, encodeCommit, objectId } from "../../../git/format.ts";
import { readCommit } from "../../../git/history.ts";
import { withWorkspace } from "../../../git/program/workspace.ts";
import type { Db } from "../../../kernel/db.ts";
import { found } from "../../../kernel/errors.ts";
import { findAccount, identityOf } from "../../accounts/index.ts";
import { serverSigner } from "../../keys/index.ts";
import type { MergeContext } from "../../refs/index.ts";
import type { Repo } from "../../repos/index.ts";
import type { Pull } from "../tables.ts";
import { type MergeText, messageOfMerge } from "./messages.ts";
import type { MergeMethod } from "./state.ts";

export const mergedTreeOf = async (db: Db, pull: Pull): Promise<string> =>
  (await readCommit(db, pull.repo_id, found(pull.merge_commit_sha ?? undefined))).tree;

/** A signed commit with the tree of a settled pull request's test merge. That is stored, so no git runs. */
export async function commitTestMerge(
  { services, now }: MergeContext,
  pull: Pull,
  fields: Pick<Commit, "parents" | "author" | "message">,
): Promise<Merged & { tree: string }> {
  const tree = await mergedTreeOf(services.store.read, pull);
  const { committer, sign } = await serverSigner(services, now);
  const commit = { ...fields, tree, committer };
  const content = encodeCommit(commit, sign(commit));
  return { commit: objectId("commit", content), tree, objects: { loose: [{ type: "commit", content }] } };
}

/** What the base is to get. Undefined if a rebase meets a conflict, or gives other files than a merge. */
export async function commitsOfMerge(
  context: MergeContext,
  repo: Repo,
  pull: Pull,
  method: MergeMethod,
  text: MergeText,
): Promise<Merged | undefined> {
  const [db, { actor, now }] = [context.services.store.read, context];
  const [{ base_sha: base, head_sha: head }, merger] = [pull, identityOf(actor, now)];
  if (method === "rebase") {
    const request = { base, head, committer: merger, mergedTree: await mergedTreeOf(db, pull) };
    const result = await withWorkspace(context, [repo.id], (space) => rebase(space, request));
    return "conflicts" in result ? undefined : result;
  }
  const message = await messageOfMerge(db, repo, pull, method, merger, text);
  if (method === "merge") return commitTestMerge(context, pull, { parents: [base, head], author: merger, message });
  const author = identityOf((await findAccount(db, pull.author_id ?? 0)) ?? actor, now);
  return commitTestMerge(context, pull, { parents: [base], author, message });
}
