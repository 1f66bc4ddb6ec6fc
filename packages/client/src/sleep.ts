/** A timer set for longer than this fires at once. */
const longestTimer = 2 ** 31 - 1;

/** Rejects with the signal's reason, as `fetch` does. */
export function sleep(seconds: number, signal?: AbortSignal | null): Promise<void> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const abort = (): void => {
      clearTimeout(timer);
      reject(signal?.reason);
    };
    const wake = (): void => {
      signal?.removeEventListener("abort", abort);
      resolve();
    };
    const timer = setTimeout(wake, Math.min(seconds * 1000, longestTimer));
    signal?.addEventListener("abort", abort, { once: true });
  });
}
