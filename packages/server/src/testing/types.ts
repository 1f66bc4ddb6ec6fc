/// <reference lib="esnext.disposable" />
// Published as it is, as the declarations of forgeline/testing.
import type { Controls } from "../api/controls/types.ts";

export type * from "../api/controls/types.ts";

export interface StartOptions {
  /**
   * A seed, or its YAML or JSON file. Without one there is a site administrator, whose token is in `tokens`. In an object,
   * a repository's `from` starts at the working folder.
   */
  seed?: object | string | URL;
  /** `service` by default. */
  dialect?: "service" | "github";
  /** Whether a caller over any rate limit is refused. False by default. */
  limits?: boolean;
  /** The settings, or their file. */
  settings?: object | string | URL;
  /** A free one by default. */
  port?: number;
}

export interface SeededToken {
  /** The user or bot that it acts as. */
  login: string;
  kind: string;
  name: string | null;
  value: string;
}

export interface WebhookDelivery {
  /** The GUID, which a redelivery repeats. */
  id: string;
  event: string;
  action: string | null;
  // biome-ignore lint/suspicious/noExplicitAny: its shape depends on the event, and a test reads it without a cast.
  payload: any;
  /** The hook's URL. */
  url: string;
  /** Their names are in lower case. */
  headers: Record<string, string>;
  /** As it was signed. */
  body: string;
}

/** An event such as `issues`, an event and action such as `issues.opened`, or a predicate. */
export type WebhookFilter = string | ((delivery: WebhookDelivery) => unknown);

export interface WebhookReceiver {
  /** Deliveries to this URL, or to any path under it, are kept until a reset. It is the same for every server. */
  readonly webhookUrl: "https://webhooks.forgeline.test";
  /**
   * Runs the jobs, and gives the oldest matching delivery that no wait has given yet. If none comes within `timeout_ms`,
   * 4000 by default, the error says what did arrive.
   */
  waitForWebhook(filter?: WebhookFilter, options?: { timeout_ms?: number }): Promise<WebhookDelivery>;
  /** Runs the jobs, and gives all matching deliveries, oldest first. */
  listWebhooks(filter?: WebhookFilter): Promise<WebhookDelivery[]>;
}

export interface EnvOptions {
  /** The token that the child process uses. */
  token: string;
  /** The environment to start from: `process.env` by default. */
  base?: Record<string, string | undefined>;
}

/** Name one of `repo` and `org`. The rest are the flags of `forgeline runner`. */
export interface TestRunnerOptions {
  /** As in `acme/widgets`. */
  repo?: string;
  org?: string;
  /** The organization's runner group. `Default` serves no public repository unless it is told to. */
  group?: string;
  /** Each is `LABEL` or `LABEL=IMAGE`. By default `ubuntu-latest`, `ubuntu-24.04` and `ubuntu-22.04`. */
  labels?: string[];
  /** False runs steps on this machine, where they can read your files. */
  container?: boolean;
  /** Takes forks' jobs even without a container. */
  allowForks?: boolean;
  /** The server's address as a container reaches it. */
  containerUrl?: string;
  /** A folder of actions, each as `owner/repo` or `owner/repo@ref`. */
  actionsDir?: string;
  /** Fetches from GitHub the actions that neither that folder nor the server has. */
  allowGithubActions?: boolean;
  /** Holds the jobs' folders. */
  workDir?: string;
  /** The act program, if it is not on the PATH. */
  act?: string;
}

export interface TestRunner extends AsyncDisposable {
  readonly id: number;
  readonly name: string;
  /** Fails the job that it is running, and removes the runner. A reset and the server's `close` call it. */
  close(): Promise<void>;
}

/** Picks runs. What is left out matches all. */
export interface RunFilter {
  /** As in `acme/widgets`. */
  repo?: string;
  /** The workflow's name, file name or path. */
  workflow?: string;
  event?: string;
  /** The branch or tag. For a pull request, these two are those of its head. */
  branch?: string;
  sha?: string;
  /** Gives this run even if an earlier wait has. */
  id?: number;
}

export interface RunWaitOptions {
  /** `completed` by default. */
  status?: "queued" | "waiting" | "in_progress" | "completed";
  /** 4000 by default. */
  timeout_ms?: number;
}

interface Progress {
  name: string;
  status: string;
  conclusion: string | null;
}

export interface TestJob extends Progress {
  id: number;
  failure_reason: string | null;
  steps: Progress[];
  /** With its secrets masked. */
  log: string;
}

/** A run's latest attempt. The fields have the API's names and values. */
export interface TestRun extends Progress {
  id: number;
  /** As in `acme/widgets`. */
  repo: string;
  path: string;
  event: string;
  head_branch: string;
  head_sha: string;
  run_attempt: number;
  failure_reason: string | null;
  jobs: TestJob[];
}

export interface TestServer extends Controls, WebhookReceiver, AsyncDisposable {
  /** On loopback, without a slash at the end. */
  readonly url: string;
  /** The tokens that the seed gave no value. They outlast a reset. */
  readonly tokens: readonly SeededToken[];
  /** As the global `fetch`, but it uses no socket, takes a bare path too, and answers for any host. */
  fetch(input: string | URL | Request, init?: RequestInit): Promise<Response>;
  /** The whole environment for a child process such as gh or git, as after `forgeline env`. It works until `close`. */
  env(options: EnvOptions): Promise<Record<string, string>>;
  /** Starts a runner in this process, which has act run one job at a time. It ends at a reset. */
  startRunner(options: TestRunnerOptions): Promise<TestRunner>;
  /**
   * Waits for the oldest matching run that no wait has given as completed, whatever its conclusion. After `timeout_ms`
   * the error says what the run is waiting for, or which runs there are.
   */
  waitForRun(filter?: RunFilter, options?: RunWaitOptions): Promise<TestRun>;
  /** Ends every runner and connection, and frees the store. */
  close(): Promise<void>;
}

/** Starts a server in this process, with its own store in memory and the controls on. */
export declare function startForgeline(options?: StartOptions): Promise<TestServer>;
