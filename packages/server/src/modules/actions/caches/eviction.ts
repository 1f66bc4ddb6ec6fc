import { sql } from "kysely";
import { batches, type Db } from "../../../kernel/db.ts";
import type { JobHandler } from "../../../kernel/job-runner.ts";
import { enqueueJob } from "../../../kernel/jobs.ts";
import { releaseFiles } from "../../../kernel/stored-files.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import { timestamp } from "../../../platform/clock.ts";
import { fullVisibility } from "../../access/index.ts";
import type { OrgOrRepo } from "../../environments/index.ts";
import { type Repo, selectRepos } from "../../repos/index.ts";
import { effectivePolicy } from "../policies/effective.ts";
import { liveEntries, secondOf } from "./queries.ts";
import type { CacheEntry } from "./tables.ts";

declare module "../../../kernel/jobs.ts" {
  interface JobPayloads {
    "expire-cache": { cacheId: number };
  }
}

export async function cacheLimitsOf(db: Db, repo: Repo): Promise<{ bytes: number; seconds: number }> {
  const { cacheBytes, cacheRetentionDays } = await effectivePolicy(db, repo);
  return { bytes: cacheBytes, seconds: cacheRetentionDays * 24 * 3600 };
}

export async function deleteEntries({ db, now }: WriteContext, entries: { id: number }[]): Promise<void> {
  for (const ids of batches(entries.map(({ id }) => id))) {
    await releaseFiles(db, "cache_id", ids, now);
    await db.deleteFrom("cache_entries").where("id", "in", ids).execute();
  }
}

/** Deletes what has expired, and then the least recently used entries until `room` more bytes fit. Forks' go first. */
export async function evict(tx: WriteContext, repo: Repo, room = 0): Promise<void> {
  const { db, now } = tx;
  const { bytes, seconds } = await cacheLimitsOf(db, repo);
  const expiry = sql<number>`used_second + ${seconds}`;
  const expired = await db
    .selectFrom("cache_entries")
    .select("id")
    .where("repo_id", "=", repo.id)
    .where((eb) => eb.or([eb("expiry_second", "<=", secondOf(now)), eb(expiry, "<=", secondOf(now))]))
    .execute();
  await deleteEntries(tx, expired);
  const outdated = db.updateTable("cache_entries").where("repo_id", "=", repo.id).where("expiry_second", "!=", expiry);
  await outdated.set({ expiry_second: expiry }).execute();

  const kept = db.selectFrom("cache_entries").select(["id", "size_in_bytes"]).where("repo_id", "=", repo.id);
  let total = room;
  const surplus = (
    await kept.orderBy("untrusted").orderBy("used_second", "desc").orderBy("id", "desc").execute()
  ).filter((entry) => {
    total += entry.size_in_bytes;
    return total > bytes;
  });
  await deleteEntries(tx, surplus);
}

/** Evicts from a repository, or from all of an organization's, after the cache limits have changed. */
export async function applyCacheLimits(tx: WriteContext, { column, id }: OrgOrRepo): Promise<void> {
  const repos = selectRepos(tx.db, fullVisibility)
    .where("repos.id", "in", tx.db.selectFrom("cache_entries").select("repo_id"))
    .where(column === "repo_id" ? "repos.id" : "repos.owner_id", "=", id);
  for (const repo of await repos.execute()) await evict(tx, repo);
}

export const scheduleExpiry = (db: Db, { id, expiry_second }: CacheEntry): Promise<void> =>
  enqueueJob(db, "expire-cache", { cacheId: id }, timestamp(expiry_second * 1000));

/** Deletes the entry, or waits again if it has been used since. */
export const runCacheExpiry: JobHandler<"expire-cache"> = ({ cacheId }, { write }) =>
  write(async (tx) => {
    const live = await liveEntries(tx.db, tx.now).selectAll().where("id", "=", cacheId).executeTakeFirst();
    if (live) await scheduleExpiry(tx.db, live);
    else await deleteEntries(tx, [{ id: cacheId }]);
  });
