import { once } from "node:events";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { Worker } from "node:worker_threads";
import { LRUCache } from "lru-cache";
import { sha256 } from "../../platform/crypto/crypto.ts";
import { KeyedLock } from "../../platform/locks.ts";
import { type Kind, lengthOf, type Tasks } from "./tasks.ts";

const maxWaiting = 32;
const idleMilliseconds = 30_000;
const resourceLimits = { maxOldGenerationSizeMb: 512 };
// A test may replace the global ones.
const { setTimeout, clearTimeout } = globalThis;

/** So that a slow text is paid for once. A failure is forgotten in time, as a busy machine may have caused it. */
const results = new LRUCache<string, { output: Tasks[Kind]["output"] | undefined }>({
  maxSize: 8 * 1024 * 1024,
  sizeCalculation: ({ output }) => lengthOf(output) + 1000,
  ttl: 10 * 60_000,
});

const keyOf = (kind: Kind, input: object): string => sha256(kind + JSON.stringify(input));

export const wasSlow = (kind: Kind, input: object): boolean => results.size > 0 && results.has(keyOf(kind, input));

let current: Worker | undefined;
let idle: NodeJS.Timeout | undefined;
let last: Promise<unknown> = Promise.resolve();
let waiting = 0;

/** The build puts the worker beside the other chunks. From the sources, it needs a loader for TypeScript. */
function startWorker(): Worker {
  const here = import.meta.url;
  if (!here.endsWith(".ts")) return new Worker(new URL("markup-worker.cjs", here), { resourceLimits, execArgv: [] });
  const workerData = {
    loader: pathToFileURL(createRequire(here).resolve("tsx/esm/api").replace(/cjs$/, "mjs")).href,
    entry: new URL("worker.ts", here).href,
  };
  const start = `const { loader, entry } = require("node:worker_threads").workerData;
    import(loader).then(({ register }) => register() && import(entry));`;
  return new Worker(start, { eval: true, workerData, resourceLimits, execArgv: [] });
}

function stopWorker(): void {
  void current?.terminate();
  current = undefined;
}

async function ask<Output>(message: object): Promise<Output | undefined> {
  clearTimeout(idle);
  current ??= startWorker();
  const worker = current;
  worker.ref();
  worker.postMessage(message);
  try {
    const [output] = await once(worker, "message");
    idle = setTimeout(stopWorker, idleMilliseconds).unref();
    return output;
  } catch (error) {
    stopWorker();
    if ((error as NodeJS.ErrnoException).code === "ERR_WORKER_OUT_OF_MEMORY") return undefined;
    throw error;
  } finally {
    worker.unref();
  }
}

const callers = new KeyedLock();

async function inTurn<Output>(work: () => Promise<Output>): Promise<Output | undefined> {
  if (waiting >= maxWaiting) return undefined;
  waiting++;
  const turn = last.then(work);
  last = turn.catch(() => {}).then(() => waiting--);
  return turn;
}

/**
 * One thread serves the process, a task at a time. It starts on first use, and ends when it has been idle. A caller has
 * one place in its queue, so nobody can fill it.
 */
export async function runInWorker<Of extends Kind>(
  kind: Of,
  input: Tasks[Of]["input"],
  callerKey: string,
): Promise<Tasks[Of]["output"] | undefined> {
  const key = keyOf(kind, input);
  const result =
    results.get(key) ??
    (await callers.run(callerKey, () =>
      inTurn(async () => {
        // An earlier turn may have had the same input.
        const own = results.get(key) ?? { output: await ask<Tasks[Of]["output"]>({ kind, input }) };
        results.set(key, own);
        return own;
      }),
    ));
  return result?.output as Tasks[Of]["output"] | undefined;
}
