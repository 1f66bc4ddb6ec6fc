import { once } from "node:events";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { Worker } from "node:worker_threads";
import { KeyedLock } from "./locks.ts";

/** Each task's input and output. A task is declared beside its code, with `declare module`, and listed in app/worker.ts. */
// biome-ignore lint/suspicious/noEmptyInterface: filled in by the tasks
export interface WorkerTasks {}

export type TaskName = keyof WorkerTasks;
type Input<Name extends TaskName> = WorkerTasks[Name]["input"];
type Output<Name extends TaskName> = WorkerTasks[Name]["output"];
export type WorkerTask<Name extends TaskName> = (input: Input<Name>) => Promise<Output<Name>> | Output<Name>;

/** Gives nothing if the task ran out of memory, or of time. The time does not count the loading of its code. */
export type RunTask<Name extends TaskName> = (
  input: Input<Name>,
  milliseconds?: number,
) => Promise<Output<Name> | undefined>;

const maxWaiting = 32;
const resourceLimits = { maxOldGenerationSizeMb: 512 };
// A test may replace the global ones.
const { setTimeout, clearTimeout } = globalThis;

/** The build puts the worker beside the other chunks. From the sources, it needs a loader for TypeScript. */
function startWorker(task: TaskName): Worker {
  const here = import.meta.url;
  const options = { resourceLimits, execArgv: [] };
  if (!here.endsWith(".ts")) return new Worker(new URL("worker.cjs", here), { ...options, workerData: { task } });
  const workerData = {
    task,
    loader: pathToFileURL(createRequire(here).resolve("tsx/esm/api").replace(/cjs$/, "mjs")).href,
    entry: new URL("../app/worker.ts", here).href,
  };
  const start = `const { loader, entry } = require("node:worker_threads").workerData;
    import(loader).then(({ register }) => register() && import(entry));`;
  return new Worker(start, { ...options, eval: true, workerData });
}

/** A thread that runs one kind of task, one at a time. It starts on first use, and ends when it has been idle. */
export class WorkerThread<Name extends TaskName> {
  readonly #task: Name;
  readonly #idleMilliseconds: number;
  readonly #callers = new KeyedLock();
  #worker: Worker | undefined;
  #idle: NodeJS.Timeout | undefined;
  #last: Promise<unknown> = Promise.resolve();
  #waiting = 0;

  constructor(task: Name, { idleMilliseconds = 30_000 }: { idleMilliseconds?: number } = {}) {
    this.#idleMilliseconds = idleMilliseconds;
    this.#task = task;
  }

  /** Lends the thread to `work`. A caller has one place in the queue, so nobody can fill it. Gives nothing if it is full. */
  inTurn<Result>(callerKey: string, work: (run: RunTask<Name>) => Promise<Result>): Promise<Result | undefined> {
    return this.#callers.run(callerKey, async () => {
      if (this.#waiting >= maxWaiting) return undefined;
      this.#waiting++;
      const turn = this.#last.then(() => work(this.#run));
      this.#last = turn.catch(() => {}).then(() => this.#waiting--);
      return turn;
    });
  }

  readonly #stop = (): void => {
    void this.#worker?.terminate();
    this.#worker = undefined;
  };

  readonly #run: RunTask<Name> = async (input, milliseconds) => {
    clearTimeout(this.#idle);
    const isNew = !this.#worker;
    this.#worker ??= startWorker(this.#task);
    const worker = this.#worker;
    const late = new AbortController();
    let timer: NodeJS.Timeout | undefined;
    worker.ref();
    try {
      // Its first message says that the task is loaded.
      if (isNew) await once(worker, "message");
      worker.postMessage(input);
      if (milliseconds !== undefined) timer = setTimeout(() => late.abort(), milliseconds);
      const [output] = await once(worker, "message", { signal: late.signal });
      this.#idle = setTimeout(this.#stop, this.#idleMilliseconds).unref();
      return output;
    } catch (error) {
      // Nobody waits for it any more, and an error without a listener would end the process.
      worker.on("error", () => {});
      this.#stop();
      if (late.signal.aborted || (error as NodeJS.ErrnoException).code === "ERR_WORKER_OUT_OF_MEMORY") return undefined;
      throw error;
    } finally {
      clearTimeout(timer);
      worker.unref();
    }
  };
}
