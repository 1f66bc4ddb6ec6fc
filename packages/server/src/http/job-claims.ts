import type { SelectQueryBuilder } from "kysely";
import type { Db, Tables } from "../domain/db.ts";
import type { Job } from "../domain/jobs.ts";
import { compileOnce } from "../platform/compiled-query.ts";

export const mainLane = "";
/** The main lane needs no free place, so it never waits for the others. */
export const maxLanes = 32;

/** How a runner comes by its jobs. */
export interface JobClaims {
  /** The first job that is due in a lane that nobody is running. `busy` are the lanes of this runner. */
  next(now: string, busy: string[]): Promise<Job | undefined>;
  /** Follows each job that `next` gave. */
  release(lane: string): Promise<void>;
}

export const dueJobs = (db: Db, now: string, busy: string[]): SelectQueryBuilder<Tables, "jobs", object> =>
  db
    .selectFrom("jobs")
    .where("run_at", "<=", now)
    .$if(busy.length > 0, (query) => query.where((eb) => eb(eb.fn.coalesce("lane", eb.val(mainLane)), "not in", busy)))
    .$if(busy.length >= maxLanes, (query) => query.where("lane", "is", null))
    .orderBy("run_at")
    .orderBy("id")
    .limit(1);

const anyDue = compileOnce((db: Db, { now }: { now: string }) => dueJobs(db, now, []).selectAll());

/** For a store with one server. Nothing is written, so a restart takes over at once. */
export const soleClaims = (db: Db): JobClaims => ({
  next: async (now, busy) =>
    busy.length === 0 ? (await anyDue(db, { now }))[0] : dueJobs(db, now, busy).selectAll().executeTakeFirst(),
  release: async () => {},
});
