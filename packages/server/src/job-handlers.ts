import type { JobHandlers } from "./http/job-runner.ts";

export const jobHandlers: JobHandlers = {};
