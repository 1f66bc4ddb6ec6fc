// Commit statuses. A status is never edited: a new one for the same commit and context supersedes the last.
// The combined status is derived from the latest status of each context.
// Posting one emits `status.created`.

export { checksModule } from "./module.ts";
export { type CheckRollup, checkRollups } from "./rollup.ts";
export { addStatus, isWebUrl } from "./statuses/create.ts";
export type { CheckRun, CheckSuite } from "./tables.ts";
