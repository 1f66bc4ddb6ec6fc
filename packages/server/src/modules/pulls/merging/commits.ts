import type { Merged } from "../../../git/engine/merge-result.ts";
import { rebase } from "../../../git/engine/rebase.ts";
import { type Commit, encodeCommit, objectId, type Signature } from "../../../git/format.ts";
import { readCommit } from "../../../git/history.ts";
import { withWorkspace } from "../../../git/program/workspace.ts";
import { type Db, nameKey } from "../../../kernel/db.ts";
import { found } from "../../../kernel/errors.ts";
import { type Account, accountsByAddress, findAccount, identityOf, readIdentity } from "../../accounts/index.ts";
import { serverSigner } from "../../keys/index.ts";
import type { MergeContext } from "../../refs/index.ts";
import type { Repo } from "../../repos/index.ts";
import { refused } from "../guards.ts";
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

export async function mergerOf(db: Db, actor: Account, now: string, { author_email }: MergeText): Promise<Signature> {
  const usual = identityOf(actor, now);
  if (author_email === undefined) return usual;
  if ((await accountsByAddress(db, [author_email])).get(nameKey(author_email))?.id !== actor.id)
    throw refused("Invalid email address: it must be a verified one of yours.", "author_email");
  return readIdentity("author", { email: author_email }, usual);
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
  const [{ base_sha: base, head_sha: head }, merger] = [pull, await mergerOf(db, actor, now, text)];
  if (method === "rebase") {
    const request = { base, head, committer: merger, mergedTree: await mergedTreeOf(db, pull) };
    const result = await withWorkspace(context, [repo.id], (space) => rebase(space, request));
    return "conflicts" in result ? undefined : result;
  }
  const message = await messageOfMerge(db, repo, pull, method, merger, text);
  if (method === "merge") return commitTestMerge(context, pull, { parents: [base, head], author: merger, message });
  const opener = pull.author_id === actor.id ? undefined : await findAccount(db, pull.author_id ?? 0);
  const author = opener ? identityOf(opener, now) : merger;
  return commitTestMerge(context, pull, { parents: [base], author, message });
}
