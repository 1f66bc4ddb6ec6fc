import { sleep } from "../platform/timers.ts";

/** A wait's time limit, in real time. Cancel it, or it keeps the process alive. */
export class Deadline {
  hasPassed = false;
  /** Resolves once it has passed, or is cancelled. */
  readonly reached: Promise<unknown>;
  readonly #cancelled = new AbortController();

  constructor(milliseconds: number) {
    this.reached = sleep(milliseconds, undefined, { signal: this.#cancelled.signal }).then(
      () => (this.hasPassed = true),
      () => {},
    );
  }

  cancel(): void {
    this.#cancelled.abort();
  }
}
