import { defaultTip } from "../../domain/git/refs.ts";
import { deriveFromFiles } from "../../domain/repositories/derived.ts";
import type { JobHandler } from "../../http/job-runner.ts";

declare module "../../domain/jobs.ts" {
  interface JobPayloads {
    /** Queued by the migration, for each repository that is older than the index. */
    "index-code": { repoId: number };
  }
}

export const runIndexing: JobHandler<"index-code"> = ({ repoId }, { store }) =>
  store.write(async (db) => {
    const tip = await defaultTip(db, repoId);
    if (tip) await deriveFromFiles(db, repoId, tip);
  });
