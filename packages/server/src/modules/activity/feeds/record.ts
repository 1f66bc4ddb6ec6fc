import { sql } from "kysely";
import type { Db } from "../../../kernel/db.ts";
import { daysBefore } from "../../../platform/clock.ts";
import { compileOnce } from "../../../platform/db/compiled-query.ts";
import type { EventRow, FeedEntry } from "./tables.ts";

/** Who does something, where and when. */
export interface EventOrigin {
  repo: { id: number };
  actor: { id: number };
  now: string;
}

const keptDays = 90;
const pruneEvery = 100;

export const oldestEventTime = (now: string): string => daysBefore(now, keptDays);

const insert = compileOnce((db: Db, values: Omit<EventRow, "id" | "owner_id" | "public">) =>
  db
    .insertInto("events")
    .values({
      ...values,
      owner_id: sql`(select owner_id from repos where id = ${values.repo_id})`,
      public: sql`(select 1 - private from repos where id = ${values.repo_id})`,
    })
    .returning("id"),
);

/** Checks twice as many events as were added since the last pruning, so a backlog shrinks a little at a time. */
async function prune(db: Db, now: string): Promise<void> {
  const oldest = db
    .selectFrom("events")
    .select("id")
    .orderBy("id")
    .limit(2 * pruneEvery);
  await db.deleteFrom("events").where("id", "in", oldest).where("created_at", "<", oldestEventTime(now)).execute();
}

/** Call it in the transaction of the action. */
export async function recordEvent(db: Db, { repo, actor, now }: EventOrigin, entry: FeedEntry): Promise<void> {
  const [event] = await insert(db, {
    type: entry.type,
    actor_id: actor.id,
    repo_id: repo.id,
    forkee_id: "forkee_id" in entry ? entry.forkee_id : null,
    member_id: "member_id" in entry ? entry.member_id : null,
    comment_id: "comment_id" in entry ? entry.comment_id : null,
    payload: "payload" in entry ? JSON.stringify(entry.payload) : "{}",
    created_at: now,
  });
  if (event && event.id % pruneEvery === 0) await prune(db, now);
}

/** Deletes the event that tells of a deleted comment. */
export async function forgetComment(db: Db, type: FeedEntry["type"], { id }: { id: number }): Promise<void> {
  await db.deleteFrom("events").where("comment_id", "=", id).where("type", "=", type).execute();
}
