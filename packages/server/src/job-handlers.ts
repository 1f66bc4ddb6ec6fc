import { runRename } from "./features/site-admin/rename.ts";
import type { JobHandlers } from "./http/job-runner.ts";

export const jobHandlers: JobHandlers = {
  "rename-user": runRename,
};
