import type { Client, ClientOptions } from "@forgeline/client";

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
  /** Reaches the server, as the client does. */
  fetch?: ClientOptions["fetch"];
  /** A folder of this job alone, outside its workspace. It need not exist. The caller removes it. */
  folder: string;
  signal: AbortSignal;
  /** Writes a line to the job's log. */
  log(line: string): void;
}
