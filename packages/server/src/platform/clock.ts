export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  /** Where a jump that is under way will end, or else now. */
  endOfJump?(): number;
}

export const systemClock: Clock = { now: () => Date.now() };

/** Another clock plus an offset, for time travel in tests. */
export class AheadClock implements Clock {
  /** In milliseconds. */
  lead = 0;
  /** The lead at the end of a jump that is under way. */
  finalLead: number | undefined;
  readonly #base: Clock;

  constructor(base: Clock) {
    this.#base = base;
  }

  now(): number {
    return this.#base.now() + this.lead;
  }

  endOfJump(): number {
    return this.#base.now() + (this.finalLead ?? this.lead);
  }
}

let latestStamp = { second: Number.NaN, text: "" };

/** The one form in which times are stored and sent: UTC in whole seconds, so that they sort as text. */
export function timestamp(milliseconds: number): string {
  const second = Math.floor(milliseconds / 1000);
  if (second !== latestStamp.second)
    latestStamp = { second, text: `${new Date(milliseconds).toISOString().slice(0, 19)}Z` };
  return latestStamp.text;
}

const earliest = Date.parse("0000-01-01T00:00:00Z");
const latest = Date.parse("9999-12-31T23:59:59Z");

/** A valid ISO 8601 time with any offset, in the stored form. */
export const normalizeTime = (text: string): string =>
  timestamp(Math.min(latest, Math.max(earliest, Date.parse(text))));

export const daysBefore = (time: string, days: number): string =>
  normalizeTime(new Date(Date.parse(time) - days * 86_400_000).toISOString());
