import { nextTurn } from "./timers.ts";

/** More would hold up the first of them for too long, and count against their callers' concurrent requests. */
const maxSharing = 32;

/**
 * The callers of one turn of the event loop share one call, which is made after they asked. The requests behind them
 * then take each later step together, which keeps its code in the processor's caches, and halves their cost.
 */
export function sharedInTurn<Result>(call: () => Promise<Result>): () => Promise<Result> {
  let next: Promise<Result>;
  let places = 0;
  return () => {
    if (places === 0) {
      places = maxSharing;
      const made: Promise<Result> = nextTurn().then(() => {
        if (next === made) places = 0;
        return call();
      });
      next = made;
    }
    places--;
    return next;
  };
}

/** Callers share a query, but only one that was sent after they asked. */
export function sharedInFlight<Result>(query: () => Promise<Result>): () => Promise<Result> {
  let latest: Promise<unknown> = Promise.resolve();
  let next: Promise<Result> | undefined;
  function send(): Promise<Result> {
    next = undefined;
    return query();
  }
  return () => {
    next ??= latest.then(send, send);
    latest = next;
    return next;
  };
}

/** All callers share the first call that succeeds. */
export function once<Result>(call: () => Promise<Result>): () => Promise<Result> {
  let result: Promise<Result> | undefined;
  return () => {
    result ??= call().catch((error) => {
      result = undefined;
      throw error;
    });
    return result;
  };
}
