import { fileURLToPath } from "node:url";
import { type Client, createClient } from "@forgeline/client";
import type { Dialect } from "@forgeline/contract";
import { onTestFinished } from "vitest";
import { type Forgeline, type ForgelineOptions, openForgeline, type Snapshot } from "../app/forgeline.ts";
import { quietWrite } from "../app/writes.ts";
import { withSeed } from "../commands/seed/apply.ts";
import type { Db, Tables } from "../kernel/db.ts";
import { headerNames } from "../kernel/http/header-names.ts";
import type { WriteContext } from "../kernel/write.ts";
import { issueToken, type TokenSpec } from "../modules/apps/token-specs.ts";
import { timestamp } from "../platform/clock.ts";
import type { RewindableStore } from "../platform/db/store.ts";
import { type InputDocument, objectDocument } from "../platform/input/input-document.ts";
import { fileDocument } from "../platform/input/yaml-document.ts";
import type { Logger } from "../platform/logger.ts";
import { type Network, systemNetwork } from "../platform/net/network.ts";
import { readSettings, type Settings } from "../platform/settings.ts";
import { contractOf } from "./contract-check.ts";
import { borrowStore } from "./databases.ts";

export const origin = "http://forge.test";
export const startTime = "2026-01-01T12:00:00Z";

export interface WorldOptions
  extends Pick<
    ForgelineOptions,
    "dialect" | "limits" | "baseUrl" | "snapshot" | "data" | "masterKey" | "databaseUrl" | "store"
  > {
  /** For a test that alters tables, which would spoil a PostgreSQL database for the next. */
  onSqlite?: boolean;
  /** Replaces story.yaml. Keep it in a constant, as its snapshot is kept for as long as the object. */
  seed?: object;
  settings?: object;
  host?: string;
  network?: Network;
}

/** No name is looked up, and nothing is sent but to a receiver at 127.0.0.1. */
const offline: Network = {
  resolve: () => Promise.reject(new Error("tests resolve no names")),
  post: (post) =>
    post.url.hostname === "127.0.0.1" ? systemNetwork.post(post) : Promise.reject(new Error("tests stay on loopback")),
};

export interface RequestOptions {
  token?: string;
  /** Sent as JSON, unless it is text or bytes. */
  body?: unknown;
  headers?: Record<string, string>;
  /** The caller's address. */
  from?: string;
}

export interface Result {
  status: number;
  headers: Headers;
  text: string;
  // biome-ignore lint/suspicious/noExplicitAny: a test reads what it expects, after the contract has checked it
  body: any;
}

/** A server in this process, on a clock that stands still. Each of its answers is checked against the contract. */
export class World {
  readonly forgeline: Forgeline;
  readonly #time: { now: number };
  readonly #log: Map<unknown, Record<string, unknown>>;
  #settingsAtStart: Settings | undefined;

  private constructor(forgeline: Forgeline, time: { now: number }, log: Map<unknown, Record<string, unknown>>) {
    this.forgeline = forgeline;
    this.#time = time;
    this.#log = log;
  }

  static async open({ settings = {}, seed: _, onSqlite, ...options }: WorldOptions): Promise<World> {
    const time = { now: Date.parse(startTime) };
    const log = new Map<unknown, Record<string, unknown>>();
    const record: Logger["debug"] = (_message, fields = {}) =>
      log.set(fields.request_id, { ...log.get(fields.request_id), ...fields });
    const isPlaced = onSqlite || options.data !== undefined;
    const store = options.snapshot && !isPlaced ? await borrowStore(options.snapshot.image) : undefined;
    const forgeline = await openForgeline({
      store,
      limits: false,
      jobs: "manual",
      network: offline,
      ...options,
      settings: readSettings(objectDocument("settings", settings)),
      clock: { now: () => time.now },
      logger: { debug: record, info: record, warn: record, error: record },
    });
    return new World(forgeline, time, log);
  }

  get dialect(): Dialect {
    return this.forgeline.services.dialect;
  }

  get now(): string {
    return timestamp(this.#time.now);
  }

  advance(seconds: number): void {
    this.#time.now += seconds * 1000;
  }

  readonly fetch = async (request: Request, peer?: () => string): Promise<Response> => {
    const response = await this.forgeline.fetch(request, peer);
    const { status, headers } = response;
    const entry = this.#log.get(headers.get(headerNames[this.dialect].requestId));
    // Pages are outside the contract. Some, such as /healthz, are not even logged.
    if (!entry || (entry.page && !String(entry.page).endsWith("/graphql"))) return response;
    const text = await response.clone().text();
    const exchange = {
      operationId: entry.operation as string | undefined,
      method: request.method,
      status,
      headers,
      text,
    };
    // GraphQL has a schema of its own.
    if (entry.page && status !== 500) return response;
    // An operation may declare a 500, but no request earns one.
    const fault = status === 500 ? `the status ${status} is a defect` : contractOf(this.dialect).faultIn(exchange);
    if (fault)
      throw new Error(
        `${request.method} ${request.url} broke the contract: ${fault}\n${entry.cause ?? text.slice(0, 500)}`,
      );
    return response;
  };

  /** The generated client. In story.yaml each login is also a token with every scope. */
  as(token?: string): Client {
    // Tests are about the server, so they get its answers as they are.
    const raw = { retry: false, cache: false, redirect: "manual" } as const;
    return createClient({ baseUrl: origin, token, fetch: (request) => this.fetch(request), ...raw });
  }

  /** For what the client will not send, and for brevity. `line` is as in "GET /user". */
  async request(line: string, { token, body, headers, from }: RequestOptions = {}): Promise<Result> {
    const [method = "", path = ""] = line.split(/ (.*)/s);
    const request = new Request(path.startsWith("/") ? origin + path : path, {
      method,
      headers: { ...(token && { Authorization: `Bearer ${token}` }), ...headers },
      body: typeof body === "string" || body instanceof Uint8Array || body === undefined ? body : JSON.stringify(body),
    });
    const response = await this.fetch(request, from === undefined ? undefined : () => from);
    const text = await response.text();
    const isJson = text !== "" && response.headers.get("content-type")?.includes("json");
    return { status: response.status, headers: response.headers, text, body: isJson ? JSON.parse(text) : undefined };
  }

  /** A request that sets the scene, and so must succeed. Returns the body. */
  async must(line: string, options: RequestOptions = {}): Promise<Result["body"]> {
    const { status, text, body } = await this.request(line, { token: "ada", ...options });
    if (status >= 400) throw new Error(`${line} answered ${status}: ${text}`);
    return body;
  }

  /** For state that no operation can make. */
  write<Output>(work: (db: Db, tx: WriteContext) => Promise<Output>): Promise<Output> {
    const { store, clock } = this.forgeline.services;
    return quietWrite(store, clock)((tx) => work(tx.db, tx));
  }

  async seed(document: InputDocument): Promise<void> {
    await withSeed(this.forgeline.services, document, (apply) => this.write((_, tx) => apply(tx)));
  }

  /** Runs the background jobs that are due, none of which may fail. */
  async runJobs(): Promise<void> {
    await this.forgeline.runJobs();
    const failure = this.#log.get(undefined);
    if (failure?.cause) throw new Error(`The job ${failure.kind} failed: ${failure.cause}`);
  }

  async issue(spec: TokenSpec): Promise<string> {
    return (await this.write((_, tx) => issueToken(tx, spec))).value;
  }

  /** Changes settings that each request reads, until the next `rewind`. */
  configure(changes: Partial<Settings>): void {
    this.#settingsAtStart ??= { ...this.forgeline.services.settings };
    Object.assign(this.forgeline.services.settings, changes);
  }

  /** Remembers the stored state, for `rewind`. */
  mark(): Promise<void> {
    return (this.forgeline.services.store as RewindableStore<Tables>).mark();
  }

  /** Back to the mark, and to the starting time. It is far cheaper than a new world. */
  async rewind(): Promise<void> {
    await (this.forgeline.services.store as RewindableStore<Tables>).rewind();
    this.#time.now = Date.parse(startTime);
    this.#log.clear();
    Object.assign(this.forgeline.services.settings, this.#settingsAtStart);
  }

  close(): Promise<void> {
    return this.forgeline.close();
  }
}

const story = fileDocument(fileURLToPath(new URL("story.yaml", import.meta.url)));
const snapshots = new WeakMap<object, Promise<Snapshot>>();

async function seedOnce(seed: object): Promise<Snapshot> {
  const world = await World.open({});
  await world.seed(seed === story ? story : objectDocument("seed", seed));
  const snapshot = await world.forgeline.snapshot();
  await world.close();
  return snapshot;
}

export function snapshotOf(seed: object = story): Promise<Snapshot> {
  const snapshot = snapshots.get(seed) ?? seedOnce(seed);
  snapshots.set(seed, snapshot);
  return snapshot;
}

/** A fresh copy of the seeded state, closed when the test ends. */
export async function startWorld(options: WorldOptions = {}): Promise<World> {
  const world = await World.open({ ...options, snapshot: options.snapshot ?? (await snapshotOf(options.seed)) });
  onTestFinished(() => world.close());
  return world;
}
