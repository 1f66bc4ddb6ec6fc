import { readCommit } from "../../../git/history.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import { accountsByAddress } from "../../accounts/index.ts";
import type { SubjectRef } from "./delivery.ts";
import { type IssueNotification, type Mentioning, notifyOfSubject, subscribeOne } from "./issues.ts";

/** The first line of a message, up to as many characters as an issue's title may have. */
const headline = /^.{0,256}/u;

/** Made on first use, when it subscribes the commit's author. */
async function subjectOf(tx: WriteContext, repoId: number, sha: string): Promise<SubjectRef> {
  const { db } = tx;
  const subjects = db.selectFrom("subjects").select(["id", "repo_id"]).where("repo_id", "=", repoId);
  const known = await subjects.where("commit_sha", "=", sha).executeTakeFirst();
  if (known) return known;
  const { author, message } = await readCommit(db, repoId, sha);
  // PostgreSQL cannot store a NUL, which a commit can hold.
  const commit_title = (headline.exec(message)?.[0] ?? "").replaceAll("\0", "");
  const subject = await db
    .insertInto("subjects")
    .values({ repo_id: repoId, type: "Commit", commit_sha: sha, commit_title })
    .returning(["id", "repo_id"])
    .executeTakeFirstOrThrow();
  for (const { id } of (await accountsByAddress(db, [author.email])).values())
    await subscribeOne(tx, subject, id, "author");
  return subject;
}

export async function notifyOfCommit(
  tx: WriteContext,
  sha: string,
  event: Mentioning,
  notification: IssueNotification,
): Promise<void> {
  await notifyOfSubject(tx, await subjectOf(tx, event.repo.id, sha), event, notification);
}
