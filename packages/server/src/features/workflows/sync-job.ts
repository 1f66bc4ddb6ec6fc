import { defaultTip } from "../../domain/git/refs.ts";
import { syncWorkflows } from "../../domain/workflows.ts";
import type { JobHandler } from "../../http/job-runner.ts";
import { timestamp } from "../../platform/clock.ts";

declare module "../../domain/jobs.ts" {
  interface JobPayloads {
    /** Queued by the migration, for each repository that is older than the table. It starts no run. */
    "sync-workflows": { repoId: number };
  }
}

export const runWorkflowSync: JobHandler<"sync-workflows"> = ({ repoId }, { store, clock }) =>
  store.write(async (db) => {
    const tip = await defaultTip(db, repoId);
    if (tip) await syncWorkflows(db, repoId, tip, timestamp(clock.now()));
  });
