import { GraphQLError } from "graphql";
import { KeyedLock, Semaphore } from "../../platform/locks.ts";
import { yieldIfDue } from "../../platform/pacing.ts";
import { nextTurn } from "../../platform/timers.ts";
import { limits, tooMany } from "./bounds.ts";

type Counted = "values" | "characters" | "characters to read";

/** An answer that has grown beyond this share of a limit is large. */
const largeShare = 1 / 25;
// Each caller has one large answer in the making, so that none can take all places.
const largeAnswers = new Semaphore(2);
const callers = new KeyedLock();

/**
 * Paces one request. The executor would otherwise complete a whole answer without a pause, so each object waits here for
 * its turn. A loader's batch runs only when no object is waiting and no other batch is running. It has all its keys by
 * then, and the number of queries does not depend on timing.
 */
export class Scheduler {
  readonly #caller: string;
  readonly #signal: AbortSignal;
  #objects: (() => void)[] = [];
  readonly #batches: (() => Promise<unknown>)[] = [];
  readonly #counts: Record<Counted, number> = { values: 0, characters: 0, "characters to read": 0 };
  readonly #counted = new WeakSet<object>();
  #running = false;
  #isLarge = false;
  #hasPlace = false;
  #stopped = false;
  #fail: (error: unknown) => void = () => {};
  #ended: Promise<unknown> = Promise.resolve();

  constructor(caller: string, signal: AbortSignal) {
    this.#caller = caller;
    this.#signal = signal;
  }

  /** Runs the request, until it ends or `abort` is called. */
  run<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    const result = new Promise<Result>((resolve, reject) => {
      this.#fail = reject;
      Promise.resolve().then(work).then(resolve, reject);
    });
    const stop = (): void => {
      this.#stopped = true;
    };
    this.#ended = result.then(stop, stop);
    return result;
  }

  get stopped(): boolean {
    return this.#stopped;
  }

  /** Fails the whole request. Whatever waits here is never resumed. */
  abort(error: unknown): void {
    this.#stopped = true;
    this.#fail(error);
  }

  count(measure: Counted, amount = 1): void {
    this.#counts[measure] += amount;
    this.#isLarge ||= this.#counts[measure] > limits[measure] * largeShare;
    if (this.#counts[measure] > limits[measure] && !this.#stopped) this.abort(tooMany(measure));
  }

  /** Counts the text of rows, which takes memory whether or not the answer shows it. Each row counts once. */
  countLoaded(value: unknown, depth = 4): void {
    if (typeof value === "string" || value instanceof Uint8Array) this.count("characters to read", value.length);
    else if (typeof value === "object" && value !== null && depth > 0 && !this.#counted.has(value)) {
      this.#counted.add(value);
      for (const part of Object.values(value)) this.countLoaded(part, depth - 1);
    }
  }

  turn<Value>(object: Value): Promise<Value> {
    return new Promise((resolve) => {
      this.#objects.push(() => resolve(object));
      this.#start();
    });
  }

  /** `dispatch` resolves once the batch has run. */
  batch(dispatch: () => Promise<unknown>): void {
    this.#batches.push(dispatch);
    this.#start();
  }

  #start(): void {
    if (this.#running) return;
    this.#running = true;
    this.#drain().catch((error) => this.abort(error));
  }

  async #drain(): Promise<void> {
    while (!this.#stopped && this.#objects.length + this.#batches.length > 0) {
      const objects = this.#objects;
      this.#objects = [];
      for (const resume of objects) {
        await (this.#waitIfLarge() ?? yieldIfDue());
        if (this.#stopped) return;
        resume();
      }
      await this.#waitIfLarge();
      // Lets the resolvers that were just started ask for what they need.
      await nextTurn();
      if (this.#signal.aborted) this.abort(new GraphQLError("The client has left."));
      else if (this.#objects.length === 0) await this.#batches.shift()?.();
    }
    this.#running = false;
  }

  #waitIfLarge(): Promise<void> | undefined {
    if (!this.#isLarge || this.#hasPlace) return;
    this.#hasPlace = true;
    return new Promise((admit) => {
      void callers.run(this.#caller, () =>
        largeAnswers.run(1, () => {
          admit();
          return this.#ended;
        }),
      );
    });
  }
}
