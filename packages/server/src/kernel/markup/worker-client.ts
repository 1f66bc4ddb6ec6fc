import { once } from "node:events";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { Worker } from "node:worker_threads";
import type { Kind, Tasks } from "./tasks.ts";

const maxWaiting = 32;
const idleMilliseconds = 30_000;
const resourceLimits = { maxOldGenerationSizeMb: 512 };
// A test may replace the global ones.
const { setTimeout, clearTimeout } = globalThis;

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

/** One thread serves the process, a task at a time. It starts on first use, and ends when it has been idle. */
export async function runInWorker<Of extends Kind>(
  kind: Of,
  input: Tasks[Of]["input"],
): Promise<Tasks[Of]["output"] | undefined> {
  if (waiting >= maxWaiting) return undefined;
  waiting++;
  const output = last.then(() => ask<Tasks[Of]["output"]>({ kind, input }));
  last = output.catch(() => {}).then(() => waiting--);
  return output;
}
