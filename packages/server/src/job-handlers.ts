import { runCacheExpiry } from "./domain/cache-entries.ts";
import { runFileDeletion } from "./domain/stored-files.ts";
import { runExport } from "./features/exports/export-job.ts";
import { runMarking } from "./features/notifications/marking.ts";
import { runJobWatch } from "./features/runner-protocol/time-outs.ts";
import { runWaitTimer } from "./features/runs/wait-timer.ts";
import { runIndexing } from "./features/search/index-job.ts";
import { runRename } from "./features/site-admin/rename.ts";
import { runDelivery } from "./features/webhooks/delivery-job.ts";
import { runWorkflowSync } from "./features/workflows/sync-job.ts";
import type { JobHandlers } from "./http/job-runner.ts";

export const jobHandlers: JobHandlers = {
  "rename-user": runRename,
  "delete-file": runFileDeletion,
  "expire-cache": runCacheExpiry,
  "deliver-webhook": runDelivery,
  export: runExport,
  "index-code": runIndexing,
  "mark-notifications": runMarking,
  "watch-job": runJobWatch,
  "end-wait-timer": runWaitTimer,
  "sync-workflows": runWorkflowSync,
};
