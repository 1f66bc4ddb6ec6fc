import { stamps } from "../../kernel/db.ts";
import type { WriteContext } from "../../kernel/write.ts";
import type { Visibility } from "../access/index.ts";
import type { Account } from "../accounts/index.ts";
import type { Repo } from "../repos/index.ts";
import { assertMayConverse, nonBlank } from "./guards.ts";
import { mentionsIn, recordMentions } from "./mentions.ts";
import type { Issue, IssueComment } from "./tables.ts";

export async function addComment(
  tx: WriteContext<Account>,
  visibility: Visibility,
  repo: Repo,
  issue: Issue,
  body: string,
): Promise<IssueComment> {
  const { db, actor, now } = tx;
  await assertMayConverse(tx, repo, issue);

  const comment = await db
    .insertInto("issue_comments")
    .values({ issue_id: issue.id, author_id: actor.id, body: nonBlank(body, "body"), ...stamps(now) })
    .returningAll()
    .executeTakeFirstOrThrow();
  await db
    .updateTable("issues")
    .set((eb) => ({ comments_count: eb("comments_count", "+", 1), updated_at: now }))
    .where("id", "=", issue.id)
    .execute();
  const mentions = mentionsIn(body);
  await recordMentions(db, issue, mentions);
  await tx.emit({ type: "issue.commented", repo, issue, comment, mentions, visibility });
  return comment;
}
