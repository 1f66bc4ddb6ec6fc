import { type RawBuilder, type SqlBool, sql } from "kysely";
import { type Db, nameKey } from "../../../kernel/db.ts";
import { found } from "../../../kernel/errors.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import { compileOnce, compileWrite } from "../../../platform/db/compiled-query.ts";
import type { Issue, IssueEvent } from "../../issues/index.ts";
import { teamVisibleTo } from "../../orgs/index.ts";
import { deliver, deliverToFollowers, readsRepo, type SubjectRef, subscriptionReason, type Users } from "./delivery.ts";
import type { Reason, Subject } from "./tables.ts";

export interface IssueNotification {
  isNew?: boolean;
  /** Watchers and subscribers are notified. Otherwise only those who are mentioned or assigned are. */
  forEveryone: boolean;
  /** Subscribes the actor, for this reason. */
  actorReason?: "comment" | "state_change";
  assigneeIds?: number[];
}

export type Mentioning = Omit<IssueEvent, "issue">;

const among = (column: string, values: (string | number)[]): Users =>
  values.length === 0 ? sql`1 = 0` : sql`${sql.ref(column)} in (${sql.join(values)})`;

/** A `weak` reason, which is commenting, does not replace an existing one. `ignored` is never reset. */
const subscription = (
  subject: SubjectRef,
  users: Users,
  reason: Reason,
  weak: boolean,
  now: string,
): RawBuilder<unknown> =>
  sql`insert into subject_subscriptions (subject_id, user_id, reason, created_at)
    select ${subject.id}, accounts.id, ${reason}, ${now} from accounts where ${users} and ${readsRepo(subject.repo_id)}
    on conflict (subject_id, user_id) do ${weak ? sql`nothing` : sql`update set reason = excluded.reason`}`;

export async function subscribe(
  { db, now }: WriteContext,
  subject: SubjectRef,
  users: Users,
  reason: Reason,
): Promise<void> {
  await subscription(subject, users, reason, reason === "comment", now).execute(db);
}

const subscribeById = compileWrite(
  (args: SubjectRef & { userId: number; reason: Reason; weak: boolean; now: string }) =>
    subscription(args, sql`accounts.id = ${args.userId}`, args.reason, args.weak, args.now),
);

export async function subscribeOne(
  { db, now }: WriteContext,
  { id, repo_id }: SubjectRef,
  userId: number,
  reason: Reason,
): Promise<void> {
  await subscribeById(db, { id, repo_id, userId, reason, weak: reason === "comment", now });
}

const subjectByIssue = compileOnce((db: Db, { id }: { id: number }) =>
  db.selectFrom("subjects").select(["id", "repo_id"]).where("issue_id", "=", id),
);
const insertSubject = compileOnce((db: Db, values: Record<"repo_id" | "issue_id", number> & Pick<Subject, "type">) =>
  db.insertInto("subjects").values(values).returning(["id", "repo_id"]),
);

/** Made on first use, as an imported issue has none. */
export async function subjectOfIssue(tx: WriteContext, issue: Issue, isNew = false): Promise<SubjectRef> {
  const { db } = tx;
  const [known] = isNew ? [] : await subjectByIssue(db, { id: issue.id });
  if (known) return known;
  const type = issue.is_pull ? "PullRequest" : "Issue";
  const subject = found((await insertSubject(db, { type, repo_id: issue.repo_id, issue_id: issue.id }))[0]);
  const assignees = sql<SqlBool>`accounts.id in (select user_id from issue_assignees where issue_id = ${issue.id})`;
  // The caller subscribes the assignees of a new issue.
  if (!isNew) await subscribe(tx, subject, assignees, "assign");
  if (issue.author_id !== null) await subscribeOne(tx, subject, issue.author_id, "author");
  return subject;
}

/** The members of the `teams` that meet the condition and are not muted, and of the teams below those. */
export const membersOfTeams = (
  teams: RawBuilder<unknown>,
): Users => sql`accounts.id in (select members.user_id from teams
  join team_lineage below on below.ancestor_id = teams.id join team_members members on members.team_id = below.team_id
  where ${teams} and teams.muted = 0)`;

/** Only teams of the repository's owner count, if the actor can see them. */
function teamMembers({ repo, visibility, mentions }: Mentioning): Users {
  const prefix = `${nameKey(repo.owner_login)}/`;
  const slugs = mentions.filter((name) => name.startsWith(prefix)).map((name) => name.slice(prefix.length));
  return membersOfTeams(
    sql`teams.org_id = ${repo.owner_id} and ${among("teams.slug", slugs)} and ${teamVisibleTo(visibility)}`,
  );
}

export async function notifyOfIssue(
  tx: WriteContext,
  event: IssueEvent,
  notification: IssueNotification,
): Promise<void> {
  await notifyOfSubject(tx, await subjectOfIssue(tx, event.issue, notification.isNew), event, notification);
}

export async function notifyOfSubject(
  tx: WriteContext,
  subject: SubjectRef,
  event: Mentioning,
  notification: IssueNotification,
): Promise<void> {
  const { db, now } = tx;
  const actorId = tx.actor?.id ?? 0;
  const { mentions } = event;
  const { forEveryone, actorReason, assigneeIds = [] } = notification;
  const others = (users: Users): Users => sql`(${users}) and accounts.id != ${actorId}`;
  const named: Users[] = [];

  if (actorReason) await subscribeOne(tx, subject, actorId, actorReason);
  // Of several reasons at once, the last wins.
  if (mentions.length > 0) {
    const [mentioned, inTeams] = [among("accounts.login_key", mentions), teamMembers(event)];
    named.push(mentioned, inTeams);
    await subscribe(tx, subject, others(inTeams), "team_mention");
    await subscribe(tx, subject, others(mentioned), "mention");
  }
  if (assigneeIds.length > 0) {
    const assigned = among("accounts.id", assigneeIds);
    named.push(assigned);
    await subscribe(tx, subject, assigned, "assign");
  }

  if (forEveryone) await deliverToFollowers(db, subject, actorId, now);
  else if (named.length > 0)
    await deliver(db, subject, others(sql.join(named, sql` or `) as Users), subscriptionReason(subject), now);
}
