import type { Client, Schemas } from "@forgeline/client";

/** The runner's options that say where actions come from. */
export interface ActionSources {
  /** `--actions-dir`: holds an action's repository as `owner/repo@ref`, or as `owner/repo` for every ref. */
  actionsDir?: string | undefined;
  /** `--allow-github-actions`: fetch from GitHub what neither that folder nor the server has. */
  allowGithubActions?: boolean | undefined;
  /** `--github-url`: GitHub's address, or a mirror's. */
  githubUrl?: string | undefined;
}

export interface PrepareOptions extends ActionSources {
  /** Has the runner's own credential. */
  client: Client;
  /** A folder of this job alone, outside its workspace. It need not exist. The caller removes it. */
  folder: string;
  signal: AbortSignal;
  /** Writes a line to the job's log. */
  log(line: string): void;
}

export interface PreparedActions {
  /** The job to write into act's workflow file, in place of the claimed one. */
  job: Schemas["ClaimedJob"];
  /** More arguments for act. */
  args: string[];
  /** More variables for act's own process. */
  env: Record<string, string>;
  /** Call it once act has ended. */
  close(): Promise<void>;
}

/** Fetches the actions that a job uses. If it throws, the job fails, and the error's message is for its log. */
export async function prepareActions(job: Schemas["ClaimedJob"], _options: PrepareOptions): Promise<PreparedActions> {
  return { job, args: ["--no-skip-checkout"], env: {}, close: async () => {} };
}
