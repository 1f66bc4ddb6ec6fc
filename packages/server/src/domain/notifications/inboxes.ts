import { type Expression, type SqlBool, sql } from "kysely";
import type { Account } from "../accounts.ts";
import type { Db } from "../db.ts";

const secondsOf = (time: string): number => Date.parse(time) / 1000;

/**
 * Notes a change for the `accounts` that meet the condition. An inbox's version is its `Last-Modified` in seconds: the
 * time of the change, but always later than the version before, so that two changes in one second differ.
 */
export async function touchInboxes(db: Db, owners: Expression<SqlBool>, now: string): Promise<void> {
  await sql`insert into inboxes (user_id, version) select accounts.id, ${secondsOf(now)} from accounts where ${owners}
    on conflict (user_id) do update set version =
      case when inboxes.version < excluded.version then excluded.version else inboxes.version + 1 end`.execute(db);
}

export const touchInbox = (db: Db, userId: number, now: string): Promise<void> =>
  touchInboxes(db, sql`accounts.id = ${userId}`, now);

/** For a change that may hide, reveal or rename a repository's threads. */
export function touchInboxesOfRepo(db: Db, repoId: number, now: string): Promise<void> {
  const readers = sql<SqlBool>`accounts.id in (select threads.user_id from subjects
    join threads on threads.subject_id = subjects.id where subjects.repo_id = ${repoId})`;
  return touchInboxes(db, readers, now);
}

export async function inboxVersion(db: Db, user: Account): Promise<number> {
  const inbox = await db.selectFrom("inboxes").select("version").where("user_id", "=", user.id).executeTakeFirst();
  return inbox?.version ?? secondsOf(user.created_at) - 1;
}
