import { type Expression, type RawBuilder, type SqlBool, sql } from "kysely";
import { compileWrite } from "../../platform/compiled-query.ts";
import type { Account } from "../accounts.ts";
import type { Db } from "../db.ts";

export const secondsOf = (time: string): number => Date.parse(time) / 1000;

/**
 * Notes a change for the `accounts` that meet the condition. An inbox's version is its `Last-Modified` in seconds: the
 * time of the change, but always later than the version before, so that two changes in one second differ.
 */
export const inboxTouch = (owners: Expression<SqlBool>, seconds: number): RawBuilder<unknown> =>
  sql`insert into inboxes (user_id, version) select accounts.id, ${seconds} from accounts where ${owners}
    on conflict (user_id) do update set version =
      case when inboxes.version < excluded.version then excluded.version else inboxes.version + 1 end`;

export async function touchInboxes(db: Db, owners: Expression<SqlBool>, now: string): Promise<void> {
  await inboxTouch(owners, secondsOf(now)).execute(db);
}

export const touchInbox = (db: Db, userId: number, now: string): Promise<void> =>
  touchInboxes(db, sql`accounts.id = ${userId}`, now);

const touchReaders = compileWrite(({ repoId, seconds }: Record<"repoId" | "seconds", number>) =>
  inboxTouch(
    sql`accounts.id in (select threads.user_id from subjects
      join threads on threads.subject_id = subjects.id where subjects.repo_id = ${repoId})`,
    seconds,
  ),
);

/** For a change that may hide, reveal or rename a repository's threads. */
export async function touchInboxesOfRepo(db: Db, repoId: number, now: string): Promise<void> {
  await touchReaders(db, { repoId, seconds: secondsOf(now) });
}

export async function inboxVersion(db: Db, user: Account): Promise<number> {
  const inbox = await db.selectFrom("inboxes").select("version").where("user_id", "=", user.id).executeTakeFirst();
  return inbox?.version ?? secondsOf(user.created_at) - 1;
}
