import { branchRef } from "../../../git/refs.ts";
import type { Db } from "../../../kernel/db.ts";
import { Conflict, Forbidden, Refusal } from "../../../kernel/errors.ts";
import { attachFile, type StoredFile } from "../../../kernel/stored-files.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import type { Repo } from "../../repos/index.ts";
import { repoOfRun, runById } from "../runs/queries.ts";
import type { RunJob } from "../runs/tables.ts";
import { grantedRefOf } from "../runs/trust.ts";
import { cacheLimitsOf, evict, scheduleExpiry } from "./eviction.ts";
import { entriesOf, keyStartsWith, secondOf } from "./queries.ts";
import type { CacheEntry } from "./tables.ts";

/** Which entries a job reaches. */
export interface CacheScope {
  repo: Repo;
  /** The ref that it saves to, if it may save. */
  ref: string | undefined;
  /** The refs that it restores from, in order. */
  sources: string[];
  limits: { bytes: number; seconds: number };
  untrusted: CacheEntry["untrusted"];
}

type CacheKey = Pick<CacheEntry, "key" | "version">;
type CacheLookup = CacheKey & { restore_keys?: string[] };

/**
 * A pull request saves only to its own ref, which no branch restores from. A run of it that has a branch's ref, as for
 * `pull_request_target`, saves nothing. That run has the branch's secrets, so it restores only what the branch would.
 */
export async function cacheScopeOf(db: Db, job: RunJob): Promise<CacheScope> {
  const repo = await repoOfRun(db, job);
  const run = await runById(db, job.run_id);
  const ref = grantedRefOf(run);
  const isPullRef = ref.startsWith("refs/pull/");
  const branches = isPullRef && run.base_ref ? [run.base_ref, repo.default_branch] : [repo.default_branch];
  const maySave = run.pull_number === null ? ref.startsWith("refs/") : isPullRef;
  return {
    repo,
    ref: maySave ? ref : undefined,
    sources: [...new Set([ref, ...branches.map(branchRef)])],
    limits: await cacheLimitsOf(db, repo),
    untrusted: run.untrusted,
  };
}

const usedAt = ({ limits }: CacheScope, now: string): Pick<CacheEntry, "used_second" | "expiry_second"> => ({
  used_second: secondOf(now),
  expiry_second: secondOf(now) + limits.seconds,
});

/** Runs before the upload is read, and again in the transaction. Gives the ref that the entry would have. */
export async function assertMaySave(
  db: Db,
  { repo, ref }: CacheScope,
  { key, version }: CacheKey,
  now: string,
): Promise<string> {
  if (ref === undefined) throw new Forbidden("This run has no ref of its own, so it can only restore caches");
  const same = entriesOf(db, repo, now, ref).select("id").where("version", "=", version).where("key", "=", key);
  if (await same.executeTakeFirst()) {
    throw new Conflict(`${ref} already has a cache entry with this key and version, which cannot be replaced`);
  }
  return ref;
}

/** A fork's entry may push out only those of forks. */
async function assertRoomForFork({ db, now }: WriteContext, { repo, limits }: CacheScope, size: number): Promise<void> {
  const { taken } = await entriesOf(db, repo, now)
    .select((eb) => eb.fn.sum("size_in_bytes").as("taken"))
    .where("untrusted", "=", 0)
    .executeTakeFirstOrThrow();
  const room = Math.max(0, limits.bytes - Number(taken));
  if (size > room) throw new Refusal(413, `The repository's own caches leave only ${room} bytes for a fork's`);
}

export async function saveCacheEntry(
  tx: WriteContext,
  scope: CacheScope,
  { key, version }: CacheKey,
  file: StoredFile,
): Promise<CacheEntry> {
  const { db, now } = tx;
  const { repo, limits, untrusted } = scope;
  const ref = await assertMaySave(db, scope, { key, version }, now);
  if (file.size > limits.bytes) throw new Refusal(413, `The storage limit has been lowered to ${limits.bytes} bytes`);
  if (untrusted) await assertRoomForFork(tx, scope, file.size);

  await evict(tx, repo, file.size);
  const entry = await db
    .insertInto("cache_entries")
    .values({
      repo_id: repo.id,
      ref,
      key,
      version,
      untrusted,
      size_in_bytes: file.size,
      created_at: now,
      ...usedAt(scope, now),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await attachFile(db, file.id, "cache_id", entry.id);
  await scheduleExpiry(db, entry);
  return entry;
}

/** On each ref in turn, every key is tried in full and then as a prefix. */
async function bestMatch(
  { db, now }: WriteContext,
  { repo, sources }: CacheScope,
  { key, version, restore_keys = [] }: CacheLookup,
): Promise<CacheEntry | undefined> {
  for (const source of sources) {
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
