import { LRUCache } from "lru-cache";
import { Refusal } from "../../domain/errors.ts";
import type { Services } from "../../http/services.ts";

// A user code is short enough to guess, given unlimited tries (RFC 8628, section 5.1).

const guessesPerHour = 50;
const hour = 3_600_000;

type Tally = LRUCache<string, { count: number; endsAt: number }>;
const tallies = new WeakMap<Services, Tally>();

export function assertMayGuess(services: Services, address: string): void {
  const { count = 0, endsAt = 0 } = tallies.get(services)?.get(address) ?? {};
  const seconds = Math.ceil((endsAt - services.clock.now()) / 1000);
  if (count < guessesPerHour || seconds <= 0) return;
  throw new Refusal(429, "Too many wrong codes came from your address. Try again later.", {
    "Retry-After": String(seconds),
  });
}

export function countWrongGuess(services: Services, address: string): void {
  const tally: Tally = tallies.get(services) ?? new LRUCache({ max: 10_000 });
  tallies.set(services, tally);
  const now = services.clock.now();
  const current = tally.get(address);
  if (current && current.endsAt > now) current.count++;
  else tally.set(address, { count: 1, endsAt: now + hour });
}
