import type { Db } from "../../../kernel/db.ts";
import { Invalid } from "../../../kernel/errors.ts";
import { yieldIfDue } from "../../../platform/pacing.ts";
import { nonBlank } from "../../issues/index.ts";
import { compare, diffOfPull } from "../sync/compare.ts";
import { followBranches, type SettleContext } from "../sync/settle.ts";
import { readTips } from "../sync/tips.ts";
import type { Pull } from "../tables.ts";
import { anchorOf, type CommentPlace } from "./anchors.ts";
import { patchesOf } from "./file-patch.ts";
import { placerFor } from "./placement.ts";
import type { DiffEnds } from "./placement-queue.ts";
import type { Anchor, Placement } from "./tables.ts";

/** A comment that starts a thread, or one that joins the thread with this id. */
export type NewComment = { body: string; thread: (Anchor & Placement) | number };

export interface PreparedReview {
  commit: string;
  comments: NewComment[];
}

/** A review is of the head, so a base that has moved is left to the job, and costs no git here. */
export async function followHead(context: SettleContext, pull: Pull): Promise<Pull> {
  const tips = await readTips(context.services.store.read, pull);
  return tips && tips.head !== pull.head_sha ? followBranches(context, pull) : pull;
}

const foreignCommit = (sha: string): Invalid =>
  new Invalid({ field: "commit_id", message: `commit_id is not part of the pull request: ${sha}` });

/** A commit that a force-push took away still counts once it has been reviewed. */
async function hasCommit(db: Db, pull: Pull, sha: string): Promise<boolean> {
  const own = db
    .selectFrom("pull_commits")
    .select("sha")
    .where("issue_id", "=", pull.id)
    .where("sha", "=", sha)
    .where("position", "is not", null);
  const reviewed = db
    .selectFrom("reviews")
    .select("id")
    .where("issue_id", "=", pull.id)
    .where("commit_sha", "=", sha)
    .where("state", "!=", "PENDING")
    .limit(1);
  return Boolean(sha === pull.head_sha || (await own.executeTakeFirst()) || (await reviewed.executeTakeFirst()));
}

/** What the pull request would show if `commit` were its head. */
async function endsAt(context: SettleContext, pull: Pull, commit: string): Promise<DiffEnds> {
  if (commit === pull.head_sha) return pull;
  const { repo_id: repoId, merge_base_sha: base } = pull;
  const comparison = await compare(context, { repoId, base, headRepoId: repoId, head: commit });
  if (!comparison) throw foreignCommit(commit);
  return comparison.columns;
}

/** The git work for a review, before its transaction. Without comments there is none. */
export async function prepareReview(
  context: SettleContext,
  stored: Pull,
  { commit_id, comments: inputs = [] }: { commit_id?: string; comments?: (CommentPlace & { body: string })[] },
  fieldPrefix = (index: number): string => `comments[${index}].`,
): Promise<PreparedReview> {
  const pull = await followHead(context, stored);
  const commit = commit_id?.toLowerCase() || pull.head_sha;
  if (!(await hasCommit(context.services.store.read, pull, commit))) throw foreignCommit(commit);
  if (inputs.length === 0) return { commit, comments: [] };

  const patches = patchesOf(await diffOfPull(context, pull.repo_id, await endsAt(context, pull, commit)));
  const place = await placerFor(context, pull);
  const comments: NewComment[] = [];
  for (const [index, input] of inputs.entries()) {
    await yieldIfDue();
    const body = nonBlank(input.body, `${fieldPrefix(index)}body`);
    const anchor = anchorOf(patches, commit, input, fieldPrefix(index));
    comments.push({ body, thread: { ...anchor, ...(await place(anchor)) } });
  }
  return { commit, comments };
}
