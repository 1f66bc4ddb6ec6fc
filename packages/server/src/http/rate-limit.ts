import { LRUCache } from "lru-cache";
import type { Budget } from "../domain/access/budget.ts";
import type { Viewer } from "../domain/access/viewer.ts";
import { Refusal } from "../domain/errors.ts";
import type { Clock } from "../platform/clock.ts";
import type { Settings } from "../platform/settings.ts";
import type { Call } from "./call.ts";
import { createAddressReader } from "./client-address.ts";

const windowSeconds = 3600;
const maxCounters = 100_000;

interface Counter {
  used: number;
  /** Seconds since 1970. */
  reset: number;
}

function limitOf(budget: Budget, figures: Settings["limits"]["primary"]): number {
  if (budget.tier === "anonymous") return figures.anonymous;
  if (budget.enterprisePlan) return figures.enterprise_plan;
  if (budget.tier !== "installation") return figures[budget.tier];
  const beyond = (count: number): number => Math.max(0, count - figures.installation_free_size);
  const extra = figures.installation_step * (beyond(budget.repositories) + beyond(budget.members));
  return Math.max(figures.installation, Math.min(figures.installation_cap, figures.installation + extra));
}

const subjectNames = {
  user: "user",
  app: "app",
  installation: "installation",
  oauth_client: "OAuth app",
  workflow: "repository",
};

/** One request's place in its caller's budget. */
export interface Meter {
  /** Counts the request, or refuses it. */
  charge(): void;
  refund(): void;
  writeHeaders(headers: Record<string, string>): void;
}

/** Counts in memory, so that a read never has to write. */
export class RateLimiter {
  readonly #counters = new LRUCache<string, Counter>({ maxSize: maxCounters, sizeCalculation: () => 1 });
  readonly #clock: Clock;
  readonly #limits: Settings["limits"];
  readonly #enforced: boolean;
  readonly #addressOf: ReturnType<typeof createAddressReader>;

  constructor(settings: Settings, clock: Clock, enforced: boolean) {
    this.#clock = clock;
    this.#limits = settings.limits;
    this.#enforced = enforced;
    this.#addressOf = createAddressReader(settings.trusted_proxies);
  }

  meter(call: Call, { budget }: Viewer): Meter {
    const subject =
      budget.tier === "anonymous"
        ? this.#addressOf(call.peer(), call.request.headers)
        : `${subjectNames[budget.tier]} ID ${budget.id}`;
    const limit = limitOf(budget, this.#limits.primary);
    const counter = this.#counterOf(subject);
    return {
      charge: () => {
        if (this.#enforced && counter.used >= limit) {
          throw new Refusal(this.#limits.status, `API rate limit exceeded for ${subject}.`);
        }
        counter.used++;
      },
      refund: () => {
        counter.used--;
      },
      writeHeaders: (headers) => {
        headers["X-RateLimit-Limit"] = String(limit);
        headers["X-RateLimit-Remaining"] = String(Math.max(0, limit - counter.used));
        headers["X-RateLimit-Used"] = String(counter.used);
        headers["X-RateLimit-Reset"] = String(counter.reset);
        headers["X-RateLimit-Resource"] = "core";
      },
    };
  }

  #counterOf(subject: string): Counter {
    const now = Math.floor(this.#clock.now() / 1000);
    const running = this.#counters.get(subject);
    if (running && running.reset > now) return running;
    const counter = { used: 0, reset: now + windowSeconds };
    this.#counters.set(subject, counter);
    return counter;
  }
}
