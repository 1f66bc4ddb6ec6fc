import { keepObjects } from "../../git/objects.ts";
import { stamps } from "../../kernel/db.ts";
import type { WriteContext } from "../../kernel/write.ts";
import { archivedRefusal, type Visibility } from "../access/index.ts";
import type { Account } from "../accounts/index.ts";
import {
  assertMayChangeComment,
  assertMayInteract,
  editedText,
  mentionsIn,
  newMentions,
  nonBlank,
} from "../issues/index.ts";
import { type AddedReaction, addReaction, type ReactionContent, type ReactionSubject } from "../reactions/index.ts";
import type { Repo } from "../repos/index.ts";
import type { Anchor, CommitComment } from "./tables.ts";

async function assertMayWrite(tx: WriteContext<Account>, repo: Repo): Promise<void> {
  if (repo.archived) throw archivedRefusal();
  await assertMayInteract(tx, repo);
}

/** `anchor` comes from `findAnchor`. */
export async function addCommitComment(
  tx: WriteContext<Account>,
  visibility: Visibility,
  repo: Repo,
  anchor: Anchor,
  body: string,
): Promise<CommitComment> {
  const { db, actor, now } = tx;
  await assertMayWrite(tx, repo);

  await keepObjects(db, repo.id, [anchor.sha]);
  const comment = await db
    .insertInto("commit_comments")
    .values({ repo_id: repo.id, ...anchor, author_id: actor.id, body: nonBlank(body, "body"), ...stamps(now) })
    .returningAll()
    .executeTakeFirstOrThrow();
  await tx.emit({ type: "commit_comment.created", repo, comment, mentions: mentionsIn(body), visibility });
  return comment;
}

export async function editCommitComment(
  tx: WriteContext<Account>,
  visibility: Visibility,
  repo: Repo,
  before: CommitComment,
  body: string,
): Promise<CommitComment> {
  assertMayChangeComment(tx.actor, repo, before);
  await assertMayWrite(tx, repo);
  if (body === before.body) return before;

  const edit = tx.db.updateTable("commit_comments").set(editedText(tx, body)).where("id", "=", before.id);
  const comment = await edit.returningAll().executeTakeFirstOrThrow();
  const mentions = newMentions(before.body, body);
  await tx.emit({ type: "commit_comment.edited", repo, comment, before, mentions, visibility });
  return comment;
}

export async function removeCommitComment(
  tx: WriteContext<Account>,
  repo: Repo,
  comment: CommitComment,
): Promise<void> {
  if (repo.archived) throw archivedRefusal();
  assertMayChangeComment(tx.actor, repo, comment);
  await tx.db.deleteFrom("commit_comments").where("id", "=", comment.id).execute();
  await tx.emit({ type: "commit_comment.deleted", repo, comment });
}

export const asSubject = ({ id }: CommitComment): ReactionSubject => ({ column: "commit_comment_id", id });

export async function reactToCommitComment(
  tx: WriteContext<Account>,
  repo: Repo,
  comment: CommitComment,
  content: ReactionContent,
): Promise<AddedReaction> {
  await assertMayWrite(tx, repo);
  return addReaction(tx, repo, asSubject(comment), content);
}
