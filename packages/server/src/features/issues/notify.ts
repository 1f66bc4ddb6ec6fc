import { type Expression, type SqlBool, sql } from "kysely";
import type { Viewer } from "../../domain/access/viewer.ts";
import type { Account } from "../../domain/accounts.ts";
import { type Db, nameKey } from "../../domain/db.ts";
import type { Issue } from "../../domain/issues.ts";
import { deliver, readsRepo } from "../../domain/notifications/delivery.ts";
import type { Reason, Subject } from "../../domain/notifications/tables.ts";
import type { Repo } from "../../domain/repositories/lookup.ts";
import { teamVisibleTo } from "../../domain/teams.ts";

export interface Participant {
  db: Db;
  viewer: Viewer;
  actor: Account;
  repo: Repo;
  now: string;
}

export interface IssueNews {
  /** Watchers and subscribers hear of it. Otherwise only those whom it names do. */
  forEveryone: boolean;
  /** What it makes the actor's own reason. */
  actorReason?: "comment" | "state_change";
  /** From `mentionsIn`. */
  mentions?: string[];
  assigneeIds?: number[];
}

/** A condition on `accounts`. */
type Users = Expression<SqlBool>;

const among = (column: string, values: (string | number)[]): Users =>
  values.length === 0 ? sql`1 = 0` : sql`${sql.ref(column)} in (${sql.join(values)})`;

/** Commenting is the weakest reason, and replaces no other. Whoever ignores the subject goes on ignoring it. */
async function subscribe({ db, now }: Participant, subject: Subject, users: Users, reason: Reason): Promise<void> {
  await sql`insert into subject_subscriptions (subject_id, user_id, reason, created_at)
    select ${subject.id}, accounts.id, ${reason}, ${now} from accounts where ${users} and ${readsRepo(subject.repo_id)}
    on conflict (subject_id, user_id) do ${reason === "comment" ? sql`nothing` : sql`update set reason = excluded.reason`}`.execute(
    db,
  );
}

/** Made on first use, as an imported issue has none. */
async function subjectOf(participant: Participant, issue: Issue): Promise<Subject> {
  const { db } = participant;
  const known = await db.selectFrom("subjects").selectAll().where("issue_id", "=", issue.id).executeTakeFirst();
  if (known) return known;
  const values = { repo_id: issue.repo_id, type: "Issue", issue_id: issue.id } as const;
  const subject = await db.insertInto("subjects").values(values).returningAll().executeTakeFirstOrThrow();
  await subscribe(
    participant,
    subject,
    sql`accounts.id in (select user_id from issue_assignees where issue_id = ${issue.id})`,
    "assign",
  );
  await subscribe(participant, subject, sql`accounts.id = ${issue.author_id}`, "author");
  return subject;
}

/** Only teams of the repository's owner count, if the writer can see them and they are not muted. */
function teamMembers({ repo, viewer }: Participant, mentions: string[]): Users {
  const prefix = `${nameKey(repo.owner_login)}/`;
  const slugs = mentions.filter((name) => name.startsWith(prefix)).map((name) => name.slice(prefix.length));
  return sql`accounts.id in (select members.user_id from teams
    join team_lineage below on below.ancestor_id = teams.id join team_members members on members.team_id = below.team_id
    where teams.org_id = ${repo.owner_id} and ${among("teams.slug", slugs)} and teams.muted = 0
    and ${teamVisibleTo(viewer.sight)})`;
}

export async function notifyOfIssue(participant: Participant, issue: Issue, news: IssueNews): Promise<void> {
  const { db, actor, now } = participant;
  const { forEveryone, actorReason, mentions = [], assigneeIds = [] } = news;
  const subject = await subjectOf(participant, issue);
  const others = (users: Users): Users => sql`(${users}) and accounts.id != ${actor.id}`;
  const mentioned = among("accounts.login_key", mentions);
  const inTeams = teamMembers(participant, mentions);
  const assigned = among("accounts.id", assigneeIds);

  if (actorReason) await subscribe(participant, subject, sql`accounts.id = ${actor.id}`, actorReason);
  // Of several reasons at once, the last wins.
  if (mentions.length > 0) {
    await subscribe(participant, subject, others(inTeams), "team_mention");
    await subscribe(participant, subject, others(mentioned), "mention");
    await sql`insert into issue_mentions (issue_id, user_id) select ${issue.id}, accounts.id from accounts
      where ${mentioned} on conflict do nothing`.execute(db);
  }
  if (assigneeIds.length > 0) await subscribe(participant, subject, assigned, "assign");

  const audience: Users = forEveryone
    ? sql`accounts.id in (select user_id from subject_subscriptions where subject_id = ${subject.id}
        union select user_id from interests where repo_id = ${issue.repo_id} and kind = 'subscription')`
    : sql`${mentioned} or ${inTeams} or ${assigned}`;
  const reason = sql<Reason>`coalesce((select s.reason from subject_subscriptions s
    where s.subject_id = ${subject.id} and s.user_id = accounts.id), 'subscribed')`;
  await deliver(db, subject, others(audience), reason, now);
}
