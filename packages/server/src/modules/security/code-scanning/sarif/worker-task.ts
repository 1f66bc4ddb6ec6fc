import type { WorkerTask } from "../../../../platform/worker-thread.ts";
import { readScans, type SarifFile } from "./read.ts";
import { SarifError, storable } from "./schema.ts";

declare module "../../../../platform/worker-thread.ts" {
  interface WorkerTasks {
    /** Each scan is JSON, so that the main thread can take them in one at a time. */
    sarif: { input: SarifFile; output: { scans: string[] } | { error: string } };
  }
}

export const task: WorkerTask<"sarif"> = (file) => {
  try {
    return { scans: readScans(file).map((scan) => JSON.stringify(scan)) };
  } catch (error) {
    if (error instanceof SarifError) return { error: storable(error.message, 1000) };
    throw error;
  }
};
