import { setMaxListeners } from "node:events";
import type { ForgeStore } from "../../kernel/db.ts";
import { Refusal } from "../../kernel/errors.ts";
import type { RequestEnv } from "../../kernel/http/call.ts";
import type { Services } from "../../kernel/services.ts";
import { sleep } from "../../platform/timers.ts";
import { Faults } from "./faults.ts";
import { RequestLog, requestLogs } from "./request-log.ts";

/** A running server, with its own caches, counters and job runner. Closing it closes the store that it was given. */
export interface Engine {
  services: Services;
  fetch(request: Request, peer?: RequestEnv["peer"]): Response | Promise<Response>;
  runJobs(): Promise<void>;
  close(): Promise<void>;
}

export type ServerDependencies = Pick<Services, "store" | "clock" | "settings">;
export type StartEngine = (dependencies: ServerDependencies) => Promise<Engine>;

const graceMilliseconds = 1000;
const interrupted = (): Refusal => new Refusal(503, "The server was reset or closed while this request was under way");

/**
 * An engine with its faults and request log, from one reset to the next. A reset starts a new engine, so that no cache
 * or counter survives. The old one loses the store, so that a late request cannot read or write the new state.
 */
export class Generation {
  readonly faults = new Faults();
  readonly log = new RequestLog();
  /** False once the jobs have stopped. Until then a webhook's receiver may still call back. */
  admitting = true;
  engine!: Engine;
  readonly #inFlight = new Set<Promise<unknown>>();
  readonly #ended = new AbortController();

  static async begin(start: StartEngine, { store, clock, settings }: ServerDependencies): Promise<Generation> {
    const generation = new Generation();
    setMaxListeners(0, generation.#ended.signal);
    generation.engine = await start({ store: generation.#lease(store), clock, settings: { ...settings } });
    requestLogs.set(generation.engine.services, generation.log);
    return generation;
  }

  /** Closing waits up to a second for tracked work. */
  async track<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    if (!this.admitting) throw interrupted();
    const running = Promise.resolve(work());
    this.#inFlight.add(running);
    return running.finally(() => this.#inFlight.delete(running));
  }

  /** Rejects early if the engine is closed. */
  async delay(milliseconds: number): Promise<void> {
    await sleep(milliseconds, undefined, { signal: this.#ended.signal }).catch(() => Promise.reject(interrupted()));
  }

  async #end(): Promise<void> {
    this.admitting = false;
    await Promise.race([Promise.allSettled(this.#inFlight), this.delay(graceMilliseconds)]);
    this.#ended.abort();
  }

  #lease(store: ForgeStore): ForgeStore {
    const whileAlive = async <Result>(work: () => Result | Promise<Result>): Promise<Result> => {
      if (this.#ended.signal.aborted) throw interrupted();
      return work();
    };
    return {
      // A query that was compiled beforehand passes only the second of these.
      read: store.read.withPlugin({
        transformQuery: ({ node }) => node,
        transformResult: ({ result }) => whileAlive(() => result),
      }),
      changes: store.changes,
      aside: store.aside,
      writeAside: store.writeAside,
      write: (work, caller) => whileAlive(() => store.write(work, caller)),
      version: () => whileAlive(() => store.version()),
      image: () => whileAlive(() => store.image()),
      saveTo: (file) => whileAlive(() => store.saveTo(file)),
      loadFrom: (file, check) => whileAlive(() => store.loadFrom(file, check)),
      restore: (image) => whileAlive(() => store.restore(image)),
      close: () => this.#end(),
    };
  }
}
