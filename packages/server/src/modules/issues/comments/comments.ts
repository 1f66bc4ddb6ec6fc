import { stamps } from "../../../kernel/db.ts";
import { Forbidden } from "../../../kernel/errors.ts";
import type { Actor, WriteContext } from "../../../kernel/write.ts";
import { repoRole, type Visibility } from "../../access/index.ts";
import type { Account } from "../../accounts/index.ts";
import { viaAppId } from "../../apps/index.ts";
import type { Repo } from "../../repos/index.ts";
import { assertIssuesWritable, assertMayConverse, nonBlank } from "../guards.ts";
import { assertMayInteract } from "../interaction-limits/limits.ts";
import { mentionsIn, newMentions, recordMentions } from "../mentions.ts";
import { touchIssue } from "../save.ts";
import type { Issue } from "../tables.ts";
import type { CommentOnIssue, IssueComment } from "./tables.ts";
import { assertMayChangeComment, editedText } from "./text.ts";

const adjustCount = ({ db, now }: WriteContext, { id }: Issue, by: 1 | -1): Promise<Issue> =>
  db
    .updateTable("issues")
    .set((eb) => ({ comments_count: eb("comments_count", "+", by), updated_at: now }))
    .where("id", "=", id)
    .returningAll()
    .executeTakeFirstOrThrow();

export async function addComment(
  tx: WriteContext<Account>,
  visibility: Visibility,
  repo: Repo,
  target: Issue,
  body: string,
): Promise<IssueComment> {
  const { db, actor, now } = tx;
  await assertMayConverse(tx, repo, target);

  const comment = await db
    .insertInto("issue_comments")
    .values({
      repo_id: repo.id,
      issue_id: target.id,
      author_id: actor.id,
      via_app_id: viaAppId(visibility),
      body: nonBlank(body, "body"),
      ...stamps(now),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  const issue = await adjustCount(tx, target, 1);
  const mentions = mentionsIn(body);
  await recordMentions(db, issue, mentions);
  await tx.emit({ type: "issue.commented", repo, issue, comment, mentions, visibility });
  return comment;
}

/** For any kind of comment in an issue's conversation. */
export function assertMayChangeInIssue(
  { actor }: { actor: Actor },
  repo: Repo,
  { issue, comment }: { issue: Issue; comment: Pick<IssueComment, "author_id"> },
): void {
  assertIssuesWritable(repo, issue);
  assertMayChangeComment(actor, repo, comment);
  if (issue.locked && repo.role < repoRole.write)
    throw new Forbidden("Unable to change comment because issue is locked.");
}

export async function editComment(
  tx: WriteContext<Account>,
  visibility: Visibility,
  repo: Repo,
  target: CommentOnIssue,
  body: string,
): Promise<IssueComment> {
  const { db } = tx;
  const before = target.comment;
  assertMayChangeInIssue(tx, repo, target);
  await assertMayInteract(tx, repo);
  if (body === before.body) return before;

  const edit = db.updateTable("issue_comments").set(editedText(tx, body)).where("id", "=", before.id);
  const comment = await edit.returningAll().executeTakeFirstOrThrow();
  const issue = await touchIssue(tx, before.issue_id);
  const mentions = newMentions(before.body, body);
  await recordMentions(db, issue, mentions);
  await tx.emit({ type: "issue.comment_edited", repo, issue, comment, before, mentions, visibility });
  return comment;
}

export async function deleteComment(tx: WriteContext<Account>, repo: Repo, target: CommentOnIssue): Promise<void> {
  const { comment } = target;
  assertMayChangeInIssue(tx, repo, target);
  await tx.db.deleteFrom("issue_comments").where("id", "=", comment.id).execute();
  await tx.emit({ type: "issue.comment_deleted", repo, issue: await adjustCount(tx, target.issue, -1), comment });
}
