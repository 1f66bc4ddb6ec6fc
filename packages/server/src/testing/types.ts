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

export interface TestServer extends Controls, WebhookReceiver, AsyncDisposable {
  /** On loopback, without a slash at the end. */
  readonly url: string;
  /** The tokens that the seed gave no value. They outlast a reset. */
  readonly tokens: readonly SeededToken[];
  /** As the global `fetch`, but it uses no socket, takes a bare path too, and answers for any host. */
  fetch(input: string | URL | Request, init?: RequestInit): Promise<Response>;
  /** The whole environment for a child process such as gh or git, as after `forgeline env`. It works until `close`. */
  env(options: EnvOptions): Promise<Record<string, string>>;
  /** Ends every connection and frees the store. */
  close(): Promise<void>;
}

/** Starts a server in this process, with its own store in memory and the controls on. */
export declare function startForgeline(options?: StartOptions): Promise<TestServer>;
