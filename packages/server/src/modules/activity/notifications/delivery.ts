import { type Expression, type RawBuilder, type SqlBool, sql } from "kysely";
import type { Db } from "../../../kernel/db.ts";
import { compileWrite } from "../../../platform/db/compiled-query.ts";
import { readableBy } from "../../access/index.ts";
import { inboxTouch, secondsOf, touchInboxes } from "./inboxes.ts";
import type { Reason, Subject } from "./tables.ts";

/** A condition on `accounts`: a user who can read the repository. */
export const readsRepo = (repoId: number): Expression<SqlBool> =>
  sql`(accounts.type = 'User' and exists (select 1 from repos where repos.id = ${repoId}
    and (repos.private = 0 or ${readableBy(sql.ref<number>("accounts.id"))})))`;

export type SubjectRef = Pick<Subject, "id" | "repo_id">;
/** A condition on `accounts`. */
export type Users = Expression<SqlBool>;

const recipients = (subject: SubjectRef, audience: Users): Users => sql`${audience} and ${readsRepo(subject.repo_id)}
  and not exists (select 1 from interests where interests.repo_id = ${subject.repo_id}
    and interests.user_id = accounts.id and interests.kind = 'subscription' and interests.ignored = 1)
  and not exists (select 1 from subject_subscriptions s
    where s.subject_id = ${subject.id} and s.user_id = accounts.id and s.ignored = 1)`;

const threadsFor = (subject: SubjectRef, users: Users, reason: Expression<Reason>, now: string): RawBuilder<unknown> =>
  sql`insert into threads (user_id, subject_id, reason, unread, version, updated_at)
    select accounts.id, ${subject.id}, ${reason}, 1, inboxes.version, ${now}
      from accounts join inboxes on inboxes.user_id = accounts.id where ${users}
    on conflict (subject_id, user_id) do update
      set reason = excluded.reason, unread = 1, done = 0, version = excluded.version, updated_at = excluded.updated_at`;

/** The reason of the current row of `accounts` for following a subject. */
export const subscriptionReason = (subject: SubjectRef): Expression<Reason> =>
  sql`coalesce((select s.reason from subject_subscriptions s
    where s.subject_id = ${subject.id} and s.user_id = accounts.id), 'subscribed')`;

/** Notifies the `accounts` that meet the condition, unless they cannot see the subject or ignore it. */
export async function deliver(
  db: Db,
  subject: SubjectRef,
  audience: Users,
  reason: Expression<Reason>,
  now: string,
): Promise<void> {
  await touchInboxes(db, recipients(subject, audience), now);
  await threadsFor(subject, recipients(subject, audience), reason, now).execute(db);
}

type Update = SubjectRef & { actorId: number; now: string; seconds: number };

const followers = (update: Update): Users =>
  recipients(
    update,
    sql`accounts.id in (select user_id from subject_subscriptions where subject_id = ${update.id}
      union select user_id from interests where repo_id = ${update.repo_id} and kind = 'subscription')
      and accounts.id != ${update.actorId}`,
  );
const touchFollowers = compileWrite((update: Update) => inboxTouch(followers(update), update.seconds));
const notifyFollowers = compileWrite((update: Update) =>
  threadsFor(update, followers(update), subscriptionReason(update), update.now),
);

/** `deliver` for the subject's subscribers and the repository's watchers, except the actor. */
export async function deliverToFollowers(
  db: Db,
  { id, repo_id }: SubjectRef,
  actorId: number,
  now: string,
): Promise<void> {
  const update = { id, repo_id, actorId, now, seconds: secondsOf(now) };
  if (await touchFollowers(db, update)) await notifyFollowers(db, update);
}

const subjectTypes = {
  invitation: "RepositoryInvitation",
  ci_activity: "CheckSuite",
  review_requested: "PullRequest",
  security_alert: "RepositoryAdvisory",
} as const;

export interface UserNotification {
  repoId: number;
  userId: number;
  reason: keyof typeof subjectTypes;
  title: string;
}

/** Notifies one user of something that is not an issue. */
export async function notifyUser(
  db: Db,
  { repoId, userId, reason, title }: UserNotification,
  now: string,
): Promise<void> {
  const subject = await db
    .insertInto("subjects")
    .values({ repo_id: repoId, type: subjectTypes[reason], title })
    // An update that changes nothing, so that the row is returned.
    .onConflict((conflict) => conflict.columns(["repo_id", "type", "title"]).doUpdateSet({ title }))
    .returningAll()
    .executeTakeFirstOrThrow();
  await deliver(db, subject, sql`accounts.id = ${userId}`, sql.val(reason), now);
}
