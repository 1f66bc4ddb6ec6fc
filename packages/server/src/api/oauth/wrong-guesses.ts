import { Refusal } from "../../kernel/errors.ts";
import type { Services } from "../../kernel/services.ts";
import { secondsOn } from "../rate-limit/meter.ts";
import { type Counter, hour } from "../rate-limit/usage.ts";

// A user code is short enough to guess, given unlimited tries (RFC 8628, section 5.1).

const guessesPerHour = 50;

function withCounter(
  { clock, limiter }: Services,
  address: string,
  use: (counter: Counter, now: number) => void,
): Promise<void> {
  const usage = limiter.ledgers.anonymous.usageOf(address);
  const now = secondsOn(clock);
  return limiter.change({ usage, now, apply: () => use(usage.wrongGuesses, now) });
}

/** Call it in the transaction that counts the guess, so that parallel guesses take turns. */
export function assertMayGuess(services: Services, address: string): Promise<void> {
  return withCounter(services, address, (counter, now) => {
    if (counter.usedAt(now) < guessesPerHour) return;
    throw new Refusal(429, "Too many wrong codes or tokens came from your address. Try again later.", {
      "Retry-After": String(counter.reset - now),
    });
  });
}

export function countWrongGuess(services: Services, address: string): Promise<void> {
  return withCounter(services, address, (counter, now) => counter.add(1, now, hour));
}
