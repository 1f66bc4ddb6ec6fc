// The runner takes jobs from a server by the runner protocol, and has act execute each one. The server has planned the
// job, so act gets a workflow file of that one job, in a folder of its own. See docs/runner.md.

export { RunnerError } from "./errors.ts";
export type { RunnerOptions } from "./options.ts";
export { type Runner, startRunner } from "./runner.ts";
