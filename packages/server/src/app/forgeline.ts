import type { Dialect } from "@forgeline/contract";
import type { ControlledEngine } from "../api/controls/controlled-engine.ts";
import type { Engine, ServerDependencies } from "../api/controls/generation.ts";
import { createCaches } from "../api/http/caches.ts";
import { type Connection, Exposure } from "../api/http/exposure.ts";
import { RequestMetrics } from "../api/http/metrics.ts";
import { createRouter, type Router } from "../api/http/router.ts";
import { CounterSaver } from "../api/rate-limit/counter-saver.ts";
import { RateLimiter } from "../api/rate-limit/limiter.ts";
import { SharedCounters } from "../api/rate-limit/shared-counters.ts";
import { modificationTimesOf } from "../api/rest/modification-times.ts";
import type { ForgeStore } from "../kernel/db.ts";
import { apiPrefix, parseTarget } from "../kernel/http/target.ts";
import { JobRunner } from "../kernel/job-runner.ts";
import type { Services } from "../kernel/services.ts";
import { withWorkBudgets } from "../kernel/work-budget.ts";
import { migrate } from "../migrations/index.ts";
import { renderRunEvent } from "../modules/webhooks/index.ts";
import { type Clock, systemClock } from "../platform/clock.ts";
import type { MasterKey } from "../platform/crypto/crypto.ts";
import { openMemoryStore } from "../platform/db/sqlite-store.ts";
import { createLogger, type Logger } from "../platform/logger.ts";
import { createAddressGuard } from "../platform/net/address-guard.ts";
import { type GuardedPost, guardedPost, type Network, systemNetwork } from "../platform/net/network.ts";
import { type Settings, settingsSchema } from "../platform/settings.ts";
import { openDataFolder, settleMasterKey } from "./data-folder.ts";
import { jobHandlers } from "./job-handlers.ts";
import { openDatabase } from "./open-store.ts";
import { handlerOf } from "./rest-handlers.ts";
import { serverWrite } from "./writes.ts";

/** The state of an in-memory instance, from which any number of others can start. */
export interface Snapshot {
  image: Buffer;
  masterKey: MasterKey;
}

export interface ForgelineOptions {
  /** The data folder. Without it or `databaseUrl`, the store is in memory. */
  data?: string;
  /** A PostgreSQL database, which needs `masterKey`. */
  databaseUrl?: string;
  /** One that is open and migrated already, in place of those. */
  store?: ForgeStore;
  snapshot?: Snapshot;
  dialect?: Dialect;
  /** Whether a caller over a rate limit is refused. True by default. */
  limits?: boolean;
  /** Serves the test controls under /_control/. */
  controls?: boolean;
  baseUrl?: string;
  /** The folder that holds the built reference, to serve at /docs. */
  docsFolder?: string;
  /** With `manual`, background work waits for `runJobs`. */
  jobs?: "background" | "manual";
  settings?: Settings;
  masterKey?: MasterKey;
  /** The address that it will listen on. Loopback by default. */
  host?: string;
  /** Once it fires, /readyz answers 503 and each response closes its connection. */
  draining?: AbortSignal;
  network?: Network;
  /** Stands in front of the requests that the server sends. It is called anew after each reset. */
  interceptPost?: (post: GuardedPost, dialect: Dialect) => GuardedPost;
  clock?: Clock;
  /** Milliseconds since any fixed moment, by which handlers are timed for the CPU limit. */
  stopwatch?: () => number;
  logger?: Logger;
}

export interface Forgeline extends Partial<Pick<ControlledEngine, "controls" | "markStart">> {
  services: Services;
  /** Answers a request in-process. `peer` gives the caller's address. */
  fetch(...call: [...Parameters<Engine["fetch"]>, connection?: Connection]): Response | Promise<Response>;
  /** Resolves when no background job is due. */
  runJobs(): Promise<void>;
  snapshot(): Promise<Snapshot>;
  close(): Promise<void>;
}

let sharedRouter: Router | undefined;

async function openStore({ data, databaseUrl, snapshot }: ForgelineOptions): Promise<ForgeStore> {
  if (databaseUrl !== undefined) {
    const shared = await openDatabase(databaseUrl);
    if (snapshot) await shared.restore(snapshot.image);
    return shared;
  }
  if (data !== undefined) return openDataFolder(data, { create: true, sole: true });
  const store: ForgeStore = openMemoryStore(snapshot?.image);
  if (!snapshot) await migrate(store);
  return store;
}

export async function openForgeline(options: ForgelineOptions = {}): Promise<Forgeline> {
  const { settings = settingsSchema.parse({}), clock = systemClock } = options;
  const store = options.store ?? (await openStore(options));
  const masterKey = await settleMasterKey(store, options.snapshot?.masterKey ?? options.masterKey, options.data).catch(
    async (error) => {
      await store.close();
      throw error;
    },
  );
  const exposure = new Exposure({ ...options, trustedProxies: settings.trusted_proxies });
  // These outlast a reset, after which a caller may still hold a time from before it.
  const lasting = {
    masterKey,
    exposure,
    address: { origin: "http://localhost" },
    modificationTimes: modificationTimesOf(store),
  };
  const start = (dependencies: ServerDependencies): Promise<Engine> => startEngine(options, lasting, dependencies);
  const dependencies = { store, clock, settings };
  const engine = options.controls
    ? await (await import("../api/controls/controlled-engine.ts")).startControlled(start, dependencies)
    : await start(dependencies);
  const answer = engine.fetch;
  const fetch: Forgeline["fetch"] = (request, peer, connection) => {
    exposure.observe(request, connection, engine.services.logger);
    return answer(request, peer);
  };
  return Object.assign(engine, { fetch, snapshot: async () => ({ image: await store.image(), masterKey }) });
}

async function startEngine(
  options: ForgelineOptions,
  lasting: Pick<Services, "masterKey" | "exposure" | "address" | "modificationTimes">,
  dependencies: ServerDependencies,
): Promise<Engine> {
  const { dialect = "service", limits = true, stopwatch = () => performance.now() } = options;
  const { store, clock, settings } = dependencies;
  const { allow_loopback, allowed_networks } = settings.webhooks;
  const mayReach = createAddressGuard(allowed_networks);
  const shared = store.aside && store.writeAside && new SharedCounters(store.aside, store.writeAside);
  const caches = createCaches(store, settings.cache_megabytes);
  const post = guardedPost(options.network ?? systemNetwork, (address, { remote }) =>
    mayReach(address, allow_loopback ?? !(remote || lasting.exposure.exposed)),
  );
  const services: Services = {
    store: withWorkBudgets(store),
    post: options.interceptPost?.(post, dialect) ?? post,
    write: (work, options) => write(work, options),
    renderEvent: (db, source, origin) => renderRunEvent(db, services, source, origin),
    clock,
    logger: options.logger ?? createLogger(settings.log_level),
    ...lasting,
    settings,
    dialect,
    // The prefix is added back for the requests that use it.
    baseUrl: options.baseUrl?.replace(new RegExp(`(${apiPrefix})?/*$`), ""),
    docsFolder: options.docsFolder,
    metrics: new RequestMetrics(),
    draining: options.draining,
    caches,
    limiter: new RateLimiter(settings, { enforced: limits, clock, stopwatch, shared }),
  };
  const write = serverWrite(services);
  // A store in memory ends with the process, and each copy of its snapshot starts with whole budgets.
  const counters = options.data === undefined ? undefined : new CounterSaver(services);
  await counters?.start();
  const jobs = new JobRunner(services, jobHandlers);
  if (options.jobs !== "manual") jobs.start();
  sharedRouter ??= createRouter(handlerOf, async () => (await import("./raw-routes.ts")).rawRoutes);
  const router = sharedRouter;
  return {
    services,
    fetch: (request, peer = () => "127.0.0.1") =>
      router.fetch(request, { services, target: parseTarget(request.url), peer }),
    runJobs: () => jobs.runDue(),
    async close() {
      await jobs.stop();
      await counters?.stop();
      await store.close();
    },
  };
}
