import { defaultTip } from "../../../git/refs.ts";
import { walkLimits } from "../../../git/trees.ts";
import type { Db } from "../../../kernel/db.ts";
import { enqueueJob } from "../../../kernel/jobs.ts";
import type { Services } from "../../../kernel/services.ts";
import { filesAt, saveSummary, summarize } from "../../repos/index.ts";
import { applyIndexChange, planIndexChanges } from "./update.ts";

// The index follows the tip of the default branch. The same walk of the tree refreshes the repository's summary.

declare module "../../../kernel/jobs.ts" {
  interface JobPayloads {
    "index-code": { repoId: number };
  }
}

/** A request goes through this many entries of a tree, or files of the index, and leaves more to a job. */
const maxEntriesInRequest = 5000;
/** Another write may have to wait for two steps of a job, so they are smaller than a request's. */
const bytesPerJobStep = 64 * 1024;
/** One lane for all, as each job holds a whole tree in memory. */
const lane = "index";

/** Indexes everything in this transaction. For a repository that a seed or an import fills. */
export async function indexAtOnce(db: Db, repoId: number, commit: string): Promise<void> {
  const { files } = await filesAt(db, repoId, commit, walkLimits.entries);
  await saveSummary(db, repoId, await summarize(db, repoId, files));
  for (const change of await planIndexChanges(db, repoId, files)) await applyIndexChange(db, repoId, change);
}

async function refreshIfQuick(db: Db, repoId: number, commit: string): Promise<boolean> {
  const { files, truncated } = await filesAt(db, repoId, commit, maxEntriesInRequest);
  if (truncated) return false;
  await saveSummary(db, repoId, await summarize(db, repoId, files));
  const indexed = db.selectFrom("code_files").select("id").where("repo_id", "=", repoId);
  if (await indexed.limit(1).offset(maxEntriesInRequest).executeTakeFirst()) return false;
  const [change, ...others] = await planIndexChanges(db, repoId, files);
  if (others.length > 0) return false;
  if (change) await applyIndexChange(db, repoId, change);
  return true;
}

/** In this transaction if that is quick, and otherwise in a job. */
export async function refreshIndex(db: Db, repoId: number, commit: string, now: string): Promise<void> {
  if (await refreshIfQuick(db, repoId, commit)) return;
  const queued = db.deleteFrom("jobs").where("lane", "=", lane);
  await queued.where("payload", "=", JSON.stringify({ repoId })).execute();
  await enqueueJob(db, "index-code", { repoId }, now, lane);
}

export async function runIndexing(
  { repoId }: { repoId: number },
  { store, write }: Pick<Services, "store" | "write">,
  closing: AbortSignal,
): Promise<void> {
  const tip = await defaultTip(store.read, repoId);
  if (!tip) return;
  const { files } = await filesAt(store.read, repoId, tip, walkLimits.entries);
  const summary = await summarize(store.read, repoId, files);
  const changes = await planIndexChanges(store.read, repoId, files, bytesPerJobStep);
  const steps = [
    (db: Db) => saveSummary(db, repoId, summary),
    ...changes.map((change) => (db: Db) => applyIndexChange(db, repoId, change)),
  ];
  for (const step of steps) {
    closing.throwIfAborted();
    const isCurrent = await write(async ({ db }) => {
      if ((await defaultTip(db, repoId)) !== tip) return false;
      await step(db);
      return true;
    });
    // Whatever moved the branch has done the work, or has queued it again.
    if (!isCurrent) return;
  }
}
