import { peel } from "../../../git/peel.ts";
import { isPullRef } from "../../../git/ref-names.ts";
import { batches, type Db } from "../../../kernel/db.ts";
import type { JobHandler } from "../../../kernel/job-runner.ts";
import type { Services } from "../../../kernel/services.ts";
import { isLiveRepo } from "../../../kernel/soft-deletion.ts";
import { isSpent, spend } from "../../../kernel/work-budget.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import {
  changedFiles,
  everyChangedFile,
  type Finding,
  loadScanner,
  scanScopeOf,
  typesAt,
} from "../../secret-scanning/index.ts";
import { addToScan, queueScan } from "./queue.ts";
import { raiseAlert } from "./raise.ts";
import type { Origin } from "./tables.ts";

/** One job ends after this much, and queues the next. */
const slice = { commits: 200, bytes: 16 * 1024 * 1024 };
/** In the units of the work budget. */
const cost = { ofFinding: 1500, keptFree: 110_000 };

/** Nothing for a repository that is gone. */
async function scopeOf(db: Db, repoId: number): Promise<number> {
  const repos = db.selectFrom("repos").select("security_features").where("id", "=", repoId).where(isLiveRepo);
  return scanScopeOf((await repos.executeTakeFirst())?.security_features ?? 0);
}

/** A write that does nothing once scanning is off. */
const writeIfOn = (
  { write }: Services,
  repoId: number,
  work: (tx: WriteContext) => Promise<unknown>,
): Promise<boolean> =>
  write(async (tx) => {
    if (!(await scopeOf(tx.db, repoId))) return false;
    await work(tx);
    return true;
  });

export const runScanStart: JobHandler<"start-secret-scans"> = async ({ repoIds }, services, closing) => {
  const db = services.store.read;
  for (const repoId of repoIds) {
    closing.throwIfAborted();
    const scope = await scopeOf(db, repoId);
    if (!scope) continue;
    const refs = await db.selectFrom("git_refs").select(["name", "sha"]).where("repo_id", "=", repoId).execute();
    for (const shas of batches(refs.flatMap(({ name, sha }) => (isPullRef(name) ? [] : sha)))) {
      await writeIfOn(services, repoId, async (tx) => {
        await addToScan(tx.db, repoId, shas, scope, { pusher_id: null, pushed_at: tx.now });
        await queueScan(tx, repoId);
      });
    }
  }
};

const commitsOf = (db: Db, repoId: number) => db.selectFrom("secret_scanned_commits").where("repo_id", "=", repoId);
const firstWaiting = (db: Db, repoId: number) =>
  commitsOf(db, repoId).selectAll().where("scope", "=", 0).orderBy("sha").limit(1).executeTakeFirst();

/** False if scanning was turned off first. */
async function raiseAll(services: Services, repoId: number, findings: Finding[], origin: Origin): Promise<boolean> {
  async function raiseSome(tx: WriteContext): Promise<void> {
    do {
      for (const finding of findings.splice(0, 1)) await raiseAlert(tx, services.masterKey, repoId, finding, origin);
      spend(tx.db, cost.ofFinding);
    } while (findings.length > 0 && !isSpent(tx.db, cost.keptFree));
  }
  while (findings.length > 0) if (!(await writeIfOn(services, repoId, raiseSome))) return false;
  return true;
}

/** Walks from one waiting commit down to those that are scanned. Alerts are stored first, so a crash loses none. */
export const runScan: JobHandler<"scan-secrets"> = async ({ repoId }, services, closing) => {
  const db = services.store.read;
  const [scope, start] = [await scopeOf(db, repoId), await firstWaiting(db, repoId)];
  if (!scope || !start) return;
  const scanner = new (await loadScanner()).Scanner(db, repoId, typesAt(scope), "server");
  const [scanned, next] = [new Set<string>(), new Set([start.sha])];
  for (const sha of next) {
    if (scanned.size >= slice.commits || scanner.bytesRead >= slice.bytes) break;
    next.delete(sha);
    // Housekeeping may have dropped what a forced push left behind.
    const target = await peel(db, repoId, sha);
    const { files = [], parents = [], truncated = false } = target ? await changedFiles(db, repoId, target) : {};
    for await (const file of target && truncated ? everyChangedFile(db, repoId, target) : files) {
      closing.throwIfAborted();
      if (!(await raiseAll(services, repoId, await scanner.add(file), start))) return;
    }
    scanned.add(sha);
    for (const some of batches(parents.filter((each) => !scanned.has(each)))) {
      const rows = await commitsOf(db, repoId).select(["sha", "scope"]).where("sha", "in", some).execute();
      // One that waits has an origin of its own.
      const known = new Set(rows.flatMap((row) => (row.scope === 0 || row.scope >= scope ? row.sha : [])));
      for (const parent of some) if (!known.has(parent)) next.add(parent);
    }
  }
  if (!(await raiseAll(services, repoId, await scanner.finish(), start))) return;
  if (scanner.cutShort !== undefined)
    services.logger.warn("a commit was not scanned for secrets in full", { repository_id: repoId, from: start.sha });

  await writeIfOn(services, repoId, async (tx) => {
    const { pusher_id, pushed_at } = start;
    await tx.db
      .insertInto("secret_scanned_commits")
      .values([...scanned].map((sha) => ({ repo_id: repoId, sha, scope, pusher_id, pushed_at })))
      .onConflict((conflict) => conflict.columns(["repo_id", "sha"]).doUpdateSet({ scope }))
      .execute();
    // If the scope has grown meanwhile, its start has passed over this commit as one that was waiting.
    const current = await scopeOf(tx.db, repoId);
    await addToScan(tx.db, repoId, current > scope ? [start.sha, ...next] : [...next], current, start);
    if (await firstWaiting(tx.db, repoId)) await queueScan(tx, repoId);
  });
};
