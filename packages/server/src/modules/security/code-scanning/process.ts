// The job that turns an upload into analyses and alerts. It writes in slices, and after a crash goes on where it stopped.

import { branchRef } from "../../../git/refs.ts";
import { batches, type Db, nameKey } from "../../../kernel/db.ts";
import { found, NotFound } from "../../../kernel/errors.ts";
import type { JobHandler } from "../../../kernel/job-runner.ts";
import type { Services } from "../../../kernel/services.ts";
import { inLiveRepo } from "../../../kernel/soft-deletion.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import { type WorkerTasks, WorkerThread } from "../../../platform/worker-thread.ts";
import { findAccount } from "../../accounts/index.ts";
import { findPull } from "../../pulls/index.ts";
import { repoById } from "../../repos/index.ts";
import { markFindings, matchAlerts } from "./matching.ts";
import { addResults, beginAnalysis, fixMissing, type Scanned, sliceSize } from "./results.ts";
import type { Scan } from "./sarif/read.ts";
import { task } from "./sarif/worker-task.ts";
import type { Upload } from "./tables.ts";
import { unpackSarif } from "./uploads.ts";

const maxBytesOnMainThread = 64 * 1024;
const readingMilliseconds = 60_000;
const thread = new WorkerThread("sarif");

async function readUpload({ content, checkout_uri, tool_name }: Upload): Promise<WorkerTasks["sarif"]["output"]> {
  const file = { bytes: await unpackSarif(content), checkout_uri, tool_name };
  if (file.bytes.length <= maxBytesOnMainThread) return task(file);
  // With one key for all, the queue is never full.
  const output = await thread.inTurn("", (run) => run(file, readingMilliseconds));
  return (
    output ?? {
      error:
        "The file takes too much memory or time to read. Upload its runs one by one, or leave out what is not needed.",
    }
  );
}

/** The sets that know best where the alerts are now: its own, then those of a pull request's base and the default branch. */
async function nearestSets(db: Db, { repo_id, ref }: Scanned, scan: Scan, ownId: number): Promise<number[]> {
  const number = /^refs\/pull\/(\d+)/.exec(ref)?.[1];
  const pull = number ? await findPull(db, { id: repo_id }, Number(number)) : undefined;
  const refs = [pull?.base_ref, (await repoById(db, repo_id)).default_branch].flatMap((branch) =>
    branch ? branchRef(branch) : [],
  );
  const sets = await db
    .selectFrom("scan_sets")
    .select(["id", "ref"])
    .where("repo_id", "=", repo_id)
    .where("ref", "in", refs)
    .where("tool_key", "=", nameKey(scan.tool_name))
    .orderBy("id")
    .limit(50)
    .execute();
  return [...new Set([ownId, ...refs.flatMap((name) => sets.filter((set) => set.ref === name).map(({ id }) => id))])];
}

type Step = <Result>(work: (tx: WriteContext, upload: Scanned) => Promise<Result>) => Promise<Result>;

async function storeScan(db: Db, step: Step, upload: Upload, scan: Scan): Promise<void> {
  const marked = await markFindings(db, upload.repo_id, upload.commit_sha, scan);
  const analysis = await step((tx, current) => beginAnalysis(tx, current, scan));
  const stored = await db
    .selectFrom("scan_results")
    .select("alert_id")
    .where("analysis_id", "=", analysis.id)
    .execute();
  const rest = marked.slice(stored.length);
  const sets = await nearestSets(db, upload, scan, analysis.set_id);
  const matches = await matchAlerts(db, upload.repo_id, rest, sets, new Set(stored.map(({ alert_id }) => alert_id)));
  for (const slice of batches(rest, sliceSize))
    await step((tx, current) => addResults(tx, { upload: current, scan, analysis }, slice, matches));
  while (await step((tx, current) => fixMissing(tx, current, analysis)));
}

async function finish(tx: WriteContext, { id, repo_id }: Scanned, error: string | null): Promise<void> {
  const ending = { status: error ? "failed" : "complete", error, content: Buffer.alloc(0) } as const;
  await tx.db.updateTable("sarif_uploads").set(ending).where("id", "=", id).execute();
  await tx.db.updateTable("scan_analyses").set({ complete: 1 }).where("upload_id", "=", id).execute();
  await tx.emit({ type: "code_scanning.results_changed", repo: { id: repo_id } });
}

const pendingUpload = (db: Db, id: number) =>
  db
    .selectFrom("sarif_uploads")
    .where("id", "=", id)
    .where("status", "=", "pending")
    .where(inLiveRepo("sarif_uploads"));

async function processUpload(id: number, { store, write }: Services, closing: AbortSignal): Promise<void> {
  const upload = found(await pendingUpload(store.read, id).selectAll().executeTakeFirst());
  const step: Step = (work) => {
    closing.throwIfAborted();
    return write(
      async (tx) => {
        // Its branch may have been renamed, and its repository or its sender deleted.
        const current = found(
          await pendingUpload(tx.db, id).select(["id", "repo_id", "ref", "commit_sha", "untrusted"]).executeTakeFirst(),
        );
        return work(tx.actingAs((await findAccount(tx.db, upload.sender_id ?? 0)) ?? null), current);
      },
      { caller: `sarif ${upload.repo_id}` },
    );
  };
  const read = await readUpload(upload);
  for (const scan of "scans" in read ? read.scans : []) await storeScan(store.read, step, upload, JSON.parse(scan));
  await step((tx, current) => finish(tx, current, "error" in read ? read.error : null));
}

export const runSarifProcessing: JobHandler<"process-sarif"> = ({ uploadId }, services, closing) =>
  processUpload(uploadId, services, closing).catch(async (error) => {
    const isOver =
      error instanceof NotFound &&
      !(await pendingUpload(services.store.read, uploadId).select("id").executeTakeFirst());
    if (!isOver) throw error;
  });
