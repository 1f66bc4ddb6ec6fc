import { addAbortListener } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { ApiError } from "@forgeline/client";

/** The server did not answer, or cannot just now. Anything else is its last word. */
export const isPassing = (error: unknown): boolean =>
  !(error instanceof ApiError) || error.status >= 500 || error.status === 429 || error.limit !== undefined;

/** Ends early, without an error, when the signal fires. */
export const pause = (milliseconds: number, signal: AbortSignal): Promise<void> =>
  sleep(milliseconds, undefined, { signal }).catch(() => {});

export const backoff = (failures: number): number => Math.min(100 * 2 ** failures, 5000);

/** Node 20 can collect an `AbortSignal.timeout` that only `AbortSignal.any` holds, and then it never fires. */
export async function within<Result>(
  seconds: number,
  outer: AbortSignal,
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const limit = new AbortController();
  const timer = setTimeout(() => limit.abort(new Error(`No answer came in ${seconds} seconds.`)), seconds * 1000);
  const listener = addAbortListener(outer, () => limit.abort(outer.reason));
  try {
    return await work(limit.signal);
  } finally {
    clearTimeout(timer);
    listener[Symbol.dispose]();
  }
}

/** Repeats a request while the server is away, until `patience` fires. Each attempt gets a time limit. */
export async function persist<Result>(
  request: (signal: AbortSignal) => Promise<Result>,
  patience: AbortSignal,
): Promise<Result> {
  for (let failures = 0; ; failures++) {
    try {
      return await within(60, patience, request);
    } catch (error) {
      if (!isPassing(error) || patience.aborted) throw error;
      await pause(backoff(failures), patience);
    }
  }
}
