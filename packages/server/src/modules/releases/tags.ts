import { readCommit } from "../../git/history.ts";
import { keepObjects, readObject } from "../../git/objects.ts";
import { isWellFormedRef } from "../../git/ref-names.ts";
import { branchRef, findRef, type GitRepo, isEmptyRepo, readRef } from "../../git/refs.ts";
import { parseTag } from "../../git/tag-format.ts";
import type { Db } from "../../kernel/db.ts";
import { found, Invalid } from "../../kernel/errors.ts";
import type { WriteContext } from "../../kernel/write.ts";
import { timestamp } from "../../platform/clock.ts";
import { findTagLock, prepareRefUpdate, resolveCommit, updateRef } from "../refs/index.ts";
import type { Repo } from "../repos/index.ts";
import type { Pusher } from "../rules/index.ts";
import type { ScreenContext } from "../secret-scanning/index.ts";
import { findReleaseOfTag } from "./queries.ts";
import { type Release, tagRef } from "./tables.ts";

/** A tag, and where to create it if it is missing. */
export type TagPlan = Pick<Release, "tag_name" | "target_commitish">;

export function assertTagName(tag: string): void {
  if (!isWellFormedRef(tagRef(tag))) throw new Invalid({ field: "tag_name", message: "tag_name is not a valid tag" });
}

/** A branch wins over a tag of the same name. */
const findTarget = async (db: Db, repo: Repo, target: string): Promise<string | undefined> =>
  (await readRef(db, repo.id, branchRef(target))) ?? resolveCommit(db, repo, target);

/** Keeps the commit that a draft's target names, for `draft_sha`. A branch keeps its own, and may move on. */
export async function keepTarget(db: Db, repo: GitRepo, target: string): Promise<string | null> {
  const sha = (await readRef(db, repo.id, branchRef(target))) ? undefined : await resolveCommit(db, repo, target);
  if (sha) await keepObjects(db, repo.id, [sha]);
  return sha ?? null;
}

/** The commit that the tag has, or would get. */
export async function commitOf(db: Db, repo: Repo, { tag_name, target_commitish }: TagPlan): Promise<string> {
  const tag = await findRef(db, repo.id, tagRef(tag_name));
  if (tag && tag.type !== "commit")
    throw new Invalid({ field: "tag_name", message: `The tag ${tag_name} does not lead to a commit.` });
  const sha = tag?.sha ?? (await findTarget(db, repo, target_commitish));
  if (sha) return sha;
  const message = (await isEmptyRepo(db, repo.id))
    ? "Repository is empty."
    : `There is no branch or commit "${target_commitish}".`;
  throw new Invalid({ field: "target_commitish", code: "invalid", message });
}

/** Judges a new tag before the transaction, as that may read much history. A refusal is left to `claimTag`. */
export async function prepareTag(
  db: Db,
  repo: Repo,
  plan: TagPlan,
  pusher: Pusher,
  context: ScreenContext,
): Promise<void> {
  const to = await findTarget(db, repo, plan.target_commitish);
  if (to) await prepareRefUpdate(db, repo, { name: tagRef(plan.tag_name), from: null, to, pusher }, context);
}

/** That of an annotated tag, or else of its commit. */
async function dateOfTag(db: Db, repoId: number, name: string): Promise<string> {
  const { sha, tag_sha } = found(await findRef(db, repoId, name));
  const tagger = tag_sha ? parseTag(await readObject(db, repoId, tag_sha)).tagger : undefined;
  return timestamp((tagger?.time || (await readCommit(db, repoId, sha)).committer.time) * 1000);
}

/** Makes sure that the tag exists and is free for a release to be published. Gives the tag's date. */
export async function claimTag(
  tx: WriteContext,
  repo: Repo,
  plan: TagPlan,
  pusher: Pusher | undefined,
): Promise<string> {
  const { db } = tx;
  const name = tagRef(plan.tag_name);
  assertTagName(plan.tag_name);
  if (await findReleaseOfTag(db, repo.id, plan.tag_name))
    throw new Invalid({
      field: "tag_name",
      code: "already_exists",
      message: `The tag ${plan.tag_name} already has a release.`,
    });
  if (await findTagLock(db, repo.id, name))
    throw new Invalid({ field: "tag_name", message: "tag_name was used by an immutable release" });
  const to = await commitOf(db, repo, plan);
  if (!(await findRef(db, repo.id, name))) await updateRef(tx, repo, { name, from: null, to, pusher });
  return dateOfTag(db, repo.id, name);
}
