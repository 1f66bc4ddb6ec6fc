import type { RunCall } from "./tables.ts";

// In a run, the job `test` of the workflow that the first leg of `build` calls has the key `build/0/test`.

/** What the keys of all jobs inside this call start with. */
export const prefixOf = (call: Pick<RunCall, "job_key" | "leg"> | undefined): string =>
  call ? `${call.job_key}/${call.leg}/` : "";
