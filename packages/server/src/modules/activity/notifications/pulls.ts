import { sql } from "kysely";
import type { WriteContext } from "../../../kernel/write.ts";
import type { PullEvent, ReviewRequestEvent } from "../../pulls/index.ts";
import { deliver, deliverToFollowers, subscriptionReason, type Users } from "./delivery.ts";
import { membersOfTeams, subjectOfIssue, subscribe } from "./issues.ts";

const isNotActor = ({ actor }: WriteContext): Users => sql`accounts.id != ${actor?.id ?? 0}`;

/** A request to a team reaches the members of the teams below it too, unless it is muted. */
export async function notifyOfRequest(tx: WriteContext, { pull, reviewer }: ReviewRequestEvent): Promise<void> {
  const subject = await subjectOfIssue(tx, pull);
  const named =
    reviewer.teamId === undefined
      ? sql`accounts.id = ${reviewer.userId}`
      : membersOfTeams(sql`teams.id = ${reviewer.teamId}`);
  const asked: Users = sql`${named} and ${isNotActor(tx)} and accounts.id != ${pull.author_id ?? 0}`;
  await subscribe(tx, subject, asked, "review_requested");
  await deliver(tx.db, subject, asked, subscriptionReason(subject), tx.now);
}

/** Only for the thread's subscribers: those who merely watch the repository would hear of every commit. */
export async function notifyOfPush(tx: WriteContext, { pull }: PullEvent): Promise<void> {
  const subject = await subjectOfIssue(tx, pull);
  const subscribed: Users = sql`accounts.id in (select user_id from subject_subscriptions where subject_id = ${subject.id})
    and ${isNotActor(tx)}`;
  await deliver(tx.db, subject, subscribed, subscriptionReason(subject), tx.now);
}

export async function notifyFollowersOf(tx: WriteContext, { pull }: PullEvent): Promise<void> {
  await deliverToFollowers(tx.db, await subjectOfIssue(tx, pull), tx.actor?.id ?? 0, tx.now);
}

/** Null once a comment on the conversation is newer. Times cannot tell, as they are in whole seconds. */
export async function noteLatestReviewComment({ db }: WriteContext, issueId: number, id: number | null): Promise<void> {
  await db.updateTable("subjects").set({ review_comment_id: id }).where("issue_id", "=", issueId).execute();
}
