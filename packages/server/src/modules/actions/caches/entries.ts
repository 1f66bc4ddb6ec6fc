import { branchRef } from "../../../git/refs.ts";
import type { Db } from "../../../kernel/db.ts";
import { Conflict, Refusal } from "../../../kernel/errors.ts";
import { attachFile, type StoredFile } from "../../../kernel/stored-files.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import type { Repo } from "../../repos/index.ts";
import { repoOfRun, runById } from "../runs/queries.ts";
import type { RunJob } from "../runs/tables.ts";
import { grantedRefOf } from "../runs/trust.ts";
import { cacheLimitsOf, evict, scheduleExpiry } from "./eviction.ts";
import { entriesOf, keyStartsWith, secondOf } from "./queries.ts";
import type { CacheEntry } from "./tables.ts";

/** Where a job saves: the repository and the ref of its run. */
export interface CacheScope {
  repo: Repo;
  ref: string;
  /** A pull request's run also restores from there. */
  baseBranch: string | null;
  limits: { bytes: number; seconds: number };
}

type CacheKey = Pick<CacheEntry, "key" | "version">;
type CacheLookup = CacheKey & { restore_keys?: string[] };

export async function cacheScopeOf(db: Db, job: RunJob): Promise<CacheScope> {
  const repo = await repoOfRun(db, job);
  const run = await runById(db, job.run_id);
  return { repo, ref: grantedRefOf(run), baseBranch: run.base_ref, limits: await cacheLimitsOf(db, repo) };
}

const usedAt = ({ limits }: CacheScope, now: string): Pick<CacheEntry, "used_second" | "expiry_second"> => ({
  used_second: secondOf(now),
  expiry_second: secondOf(now) + limits.seconds,
});

/** Runs before the upload is read, and again in the transaction. */
export async function assertKeyFree(
  db: Db,
  { repo, ref }: CacheScope,
  { key, version }: CacheKey,
  now: string,
): Promise<void> {
  const same = entriesOf(db, repo, now, ref).select("id").where("version", "=", version).where("key", "=", key);
  if (await same.executeTakeFirst()) {
    throw new Conflict(`${ref} already has a cache entry with this key and version, which cannot be replaced`);
  }
}

export async function saveCacheEntry(
  tx: WriteContext,
  scope: CacheScope,
  { key, version }: CacheKey,
  file: StoredFile,
): Promise<CacheEntry> {
  const { db, now } = tx;
  const { repo, ref, limits } = scope;
  await assertKeyFree(db, scope, { key, version }, now);
  if (file.size > limits.bytes) throw new Refusal(413, `The storage limit has been lowered to ${limits.bytes} bytes`);

  await evict(tx, repo, file.size);
  const entry = await db
    .insertInto("cache_entries")
    .values({ repo_id: repo.id, ref, key, version, size_in_bytes: file.size, created_at: now, ...usedAt(scope, now) })
    .returningAll()
    .executeTakeFirstOrThrow();
  await attachFile(db, file.id, "cache_id", entry.id);
  await scheduleExpiry(db, entry);
  return entry;
}

/** Tries the run's ref, a pull request's base, and then the default branch. On each, every key is tried in full and then as a prefix. */
async function bestMatch(
  { db, now }: WriteContext,
  { repo, ref, baseBranch }: CacheScope,
  { key, version, restore_keys = [] }: CacheLookup,
): Promise<CacheEntry | undefined> {
  // A run on the default branch has its secrets, so it takes nothing that another branch has saved.
  const bases = baseBranch && ref.startsWith("refs/pull/") ? [baseBranch, repo.default_branch] : [repo.default_branch];
  for (const source of new Set([ref, ...bases.map(branchRef)])) {
    const entries = entriesOf(db, repo, now, source)
      .selectAll()
      .where("version", "=", version)
      .orderBy("id", "desc")
      .limit(1);
    for (const wanted of [key, ...restore_keys]) {
      const match =
        (await entries.where("key", "=", wanted).executeTakeFirst()) ??
        (await entries.where(keyStartsWith(wanted)).executeTakeFirst());
      if (match) return match;
    }
  }
  return undefined;
}

/** Finds the best match and marks it as used, which postpones its expiry. */
export async function restoreCacheEntry(
  tx: WriteContext,
  scope: CacheScope,
  lookup: CacheLookup,
): Promise<CacheEntry | undefined> {
  const entry = await bestMatch(tx, scope, lookup);
  if (!entry) return undefined;
  const use = usedAt(scope, tx.now);
  await tx.db.updateTable("cache_entries").set(use).where("id", "=", entry.id).execute();
  return { ...entry, ...use };
}
