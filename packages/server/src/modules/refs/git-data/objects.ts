import type { Schemas } from "@forgeline/contract";
import { schedulePrune } from "../../../git/housekeeping/schedule.ts";
import { describeObjects, writeObject } from "../../../git/objects.ts";
import { assertNotEmpty, type GitRepo } from "../../../git/refs.ts";
import { Invalid } from "../../../kernel/errors.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import { botAddress, identityOf, readIdentity } from "../../accounts/index.ts";
import { serverSigner } from "../../keys/index.ts";
import { type CommitDraft, draftCommit } from "../commit-files.ts";
import type { MergeContext } from "../merges/branch-move.ts";

const missingObject = (field: string, message: string): Invalid =>
  new Invalid({ field, code: "invalid", message }, message);

/** Returns the blob's id. */
export async function storeBlob({ db, now }: WriteContext, repo: GitRepo, bytes: Buffer): Promise<string> {
  await assertNotEmpty(db, repo.id);
  await schedulePrune(db, repo.id, now);
  return writeObject(db, repo.id, "blob", bytes);
}

/**
 * The author is the caller unless `input` names one, and the committer is the author. The server signs for a bot that
 * names nobody. `host` is the server's. Call it outside a transaction.
 */
export async function draftCommitBy(
  { services, actor, now }: Pick<MergeContext, "services" | "actor" | "now">,
  input: Schemas["NewGitCommit"],
  host: string,
): Promise<CommitDraft> {
  const vouched = actor.type === "Bot" && !input.author && !input.committer && input.signature === undefined;
  const caller = { ...identityOf(actor, now), ...(vouched && { email: botAddress(actor, host) }) };
  const author = readIdentity("author", input.author, caller);
  const committer = readIdentity("committer", input.committer, author);
  // Git too drops a parent that is named twice.
  const parents = [...new Set(input.parents?.map((sha) => sha.toLowerCase()))];
  const commit = { tree: input.tree.toLowerCase(), parents, author, committer, message: input.message };
  return draftCommit(commit, vouched ? (await serverSigner(services, now)).sign(commit) : input.signature);
}

export async function storeCommit(
  { db, now }: WriteContext,
  repo: GitRepo,
  { content, commit }: CommitDraft,
): Promise<void> {
  await assertNotEmpty(db, repo.id);
  const objects = await describeObjects(db, repo.id, [commit.tree, ...commit.parents]);
  if (objects.get(commit.tree)?.type !== "tree") throw missingObject("tree", "Tree SHA does not exist");
  if (commit.parents.some((sha) => objects.get(sha)?.type !== "commit")) {
    throw missingObject("parents", "Parent SHA does not exist or is not a commit object");
  }
  await writeObject(db, repo.id, "commit", content);
  await schedulePrune(db, repo.id, now);
}
