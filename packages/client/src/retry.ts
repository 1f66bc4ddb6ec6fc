import { errorBodyOf } from "./errors.ts";
import { exceededLimit, mayBeLimit, retryAfterSeconds } from "./limits.ts";
import { sleep } from "./sleep.ts";
import { copyOf, discard, isRead, type Transport } from "./transport.ts";

export interface RetryOptions {
  /** How often one request may be sent again. The default is 3. */
  maxRetries?: number;
  /** The most that one request waits in all. A wait that would pass it is not begun. The default is 600. */
  maxWaitSeconds?: number;
  /** Called before each wait. `failure` is a network error or a 5xx. */
  onRetry?: (retry: { reason: "primary" | "secondary" | "failure"; waitSeconds: number; request: Request }) => void;
}

interface Setback {
  reason: "primary" | "secondary" | "failure";
  /** The least that the server wants us to wait. */
  seconds: number;
}

type Outcome = { response: Response } | { response?: undefined; error: unknown };

const passingFailures = [500, 502, 503, 504];

/** Undefined if sending the request again would be useless or unsafe. */
async function setbackIn({ response }: Outcome, request: Request): Promise<Setback | undefined> {
  if (!response || passingFailures.includes(response.status)) {
    // A write may have been applied before it failed.
    if (!isRead(request) || request.signal.aborted) return undefined;
    return { reason: "failure", seconds: (response && retryAfterSeconds(response.headers)) ?? 0 };
  }
  // Where `fetch` followed a redirect by itself, what was refused may be the GET after a write that succeeded.
  if (!mayBeLimit(response) || (response.redirected && !isRead(request))) return undefined;
  const body: unknown = await response
    .clone()
    .json()
    .catch(() => undefined);
  const limit = exceededLimit(response, errorBodyOf(body, response));
  return limit && { reason: limit.kind, seconds: limit.waitSeconds };
}

export function withRetries(
  send: Transport,
  { maxRetries = 3, maxWaitSeconds = 600, onRetry }: RetryOptions,
): Transport {
  return async (request) => {
    const lastWait = { primary: 0, secondary: 0, failure: 0 };
    let waited = 0;
    for (let retries = 0; ; retries++) {
      const outcome: Outcome = await send(copyOf(request)).then(
        (response) => ({ response }),
        (error: unknown) => ({ error }),
      );
      const setback = retries < maxRetries ? await setbackIn(outcome, request) : undefined;
      if (setback) {
        const { reason, seconds } = setback;
        // A primary limit ends at a known time, so the wait for the last one says nothing about the next.
        const backoff = reason === "primary" ? 2 ** retries : 2 * lastWait[reason];
        const waitSeconds = Math.max(1, seconds, backoff);
        lastWait[reason] = waitSeconds;
        waited += waitSeconds;
        if (waited <= maxWaitSeconds) {
          if (outcome.response) discard(outcome.response);
          onRetry?.({ reason, waitSeconds, request });
          await sleep(waitSeconds, request.signal);
          continue;
        }
      }
      if (outcome.response) return outcome.response;
      throw outcome.error;
    }
  };
}
