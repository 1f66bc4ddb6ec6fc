import type { RateLimitFacts, Route } from "@forgeline/contract";
import { Refusal } from "../../kernel/errors.ts";
import type { Budget } from "../../modules/access/index.ts";
import type { Clock } from "../../platform/clock.ts";
import type { Settings } from "../../platform/settings.ts";
import type { AnyHandler } from "../rest/execute.ts";
import type { HandlerTimer } from "./handler-timer.ts";
import { type LimitOverrides, pointsLimitOf, withOverrides } from "./overrides.ts";
import { limitOf, windowSeconds } from "./primary.ts";
import { banRefusal, noteRefusal, type RequestCost, secondaryRefusal } from "./secondary.ts";
import type { SharedCounters } from "./shared-counters.ts";
import { hour, type Ledger, minute, type Usage } from "./usage.ts";

export interface MeterOptions {
  limits: Settings["limits"];
  /** If not, the primary budgets are still counted, for the headers. */
  enforced: boolean;
  /** If set, no primary budget refuses but these. */
  only?: LimitOverrides;
  clock: Clock;
  timer: HandlerTimer;
  /** Set among replicas. */
  shared?: SharedCounters;
}

export const secondsOn = (clock: Clock): number => Math.floor(clock.now() / 1000);

/** What the limits need to know of an operation, which may be outside the contract. */
export type Endpoint = Pick<Route, "method" | "rateLimit"> & { id: string };

const unknownRoute: RateLimitFacts = { resource: "core", free: false, createsContent: false };

/** Counts one request against its caller's limits. Its methods return promises only when replicas share the counters. */
export class Meter {
  readonly #options: MeterOptions;
  readonly #ledger: Ledger;
  readonly #usage: Usage;
  readonly #route: Endpoint | undefined;
  readonly #facts: RateLimitFacts;
  readonly #limit: number;
  readonly #now: number;
  // Copied when the request is counted, so that each of several parallel answers reports its own count.
  #used = 0;
  #reset = 0;
  #charged = false;

  constructor(options: MeterOptions, ledger: Ledger, caller: string, budget: Budget, route: Endpoint | undefined) {
    this.#ledger = ledger;
    this.#usage = ledger.usageOf(caller);
    const { overrides } = this.#usage;
    this.#options = overrides ? withOverrides(overrides, options, route, secondsOn(options.clock)) : options;
    this.#route = route;
    this.#facts = route?.rateLimit ?? unknownRoute;
    const { resource } = this.#facts;
    this.#limit = limitOf(budget, resource, options.limits.primary);
    this.#now = secondsOn(options.clock);
    this.#readCounter();
  }

  /** Counts the request, or refuses it and counts nothing. That is one step, so parallel requests cannot overspend. */
  charge(): void | Promise<void> {
    return this.#change(() => this.#count())?.catch((error) => {
      this.#release();
      throw error;
    });
  }

  /** Must follow `charge`. Gives back what the answer shows was not used. It never fails. */
  settle(status: number): void | Promise<void> {
    if (!this.#release()) return;
    const request = status === 304 && !this.#facts.free;
    const content = status >= 300 && this.#facts.createsContent;
    if (request || content) return this.#giveBack({ request, content, points: false });
  }

  /** Undoes `charge`, in place of `settle`, for a request that proves to be of another kind. */
  refund(): void | Promise<void> {
    const { free, createsContent } = this.#facts;
    if (this.#release()) return this.#giveBack({ request: !free, content: createsContent, points: true });
  }

  /** The handler, on the caller's CPU budget. Sending the body and waiting for a transaction are not on it. */
  timed(handler: AnyHandler): AnyHandler {
    if (!this.#options.enforced) return handler;
    const { prepare } = handler;
    const timed: AnyHandler = (context) => this.time(handler, context);
    Object.assign(timed, handler);
    timed.prepare = prepare && ((context) => this.time(prepare, context));
    return timed;
  }

  writeHeaders(headers: Record<string, string>): void {
    headers["X-RateLimit-Limit"] = String(this.#limit);
    headers["X-RateLimit-Remaining"] = String(Math.max(0, this.#limit - this.#used));
    headers["X-RateLimit-Used"] = String(this.#used);
    headers["X-RateLimit-Reset"] = String(this.#reset);
    headers["X-RateLimit-Resource"] = this.#facts.resource;
  }

  #change(apply: () => void): Promise<void> | undefined {
    const { shared } = this.#options;
    if (!shared) return void apply();
    const others = { [pointsLimitOf(this.#route?.id)]: this.#cost().endpoint };
    return shared.change({ usage: this.#usage, others, now: this.#now, apply });
  }

  #readCounter(): void {
    const { resource } = this.#facts;
    this.#used = this.#usage[resource].usedAt(this.#now);
    this.#reset = this.#usage[resource].resetAt(this.#now, windowSeconds[resource]);
  }

  #count(): void {
    const usage = this.#usage;
    const { resource, free } = this.#facts;
    // Among replicas this may be a second run, on newer counts.
    this.#release();
    this.#readCounter();
    if (this.#options.enforced) this.#enforce();
    this.#charged = true;
    usage.inFlight++;
    if (free) return;
    usage[resource].add(1, this.#now, windowSeconds[resource]);
    usage.changed = true;
    this.#used = usage[resource].used;
  }

  /** Takes the request out of the in-flight count. Returns false if it was not in it. */
  #release(): boolean {
    if (!this.#charged) return false;
    this.#charged = false;
    this.#usage.inFlight--;
    return true;
  }

  #giveBack({ request, content, points }: Record<"request" | "content" | "points", boolean>): void | Promise<void> {
    const usage = this.#usage;
    const { resource } = this.#facts;
    if (request) this.#used--;
    const giving = this.#change(() => {
      usage.changed = true;
      if (request) usage[resource].takeBack(this.#now, windowSeconds[resource]);
      if (!this.#options.enforced) return;
      const cost = this.#cost();
      if (points) cost.endpoint.takeBack(this.#now, minute, cost.points);
      if (!content) return;
      usage.content_minute.takeBack(this.#now, minute);
      usage.content_hour.takeBack(this.#now, hour);
    });
    // If the database has gone, the request stays counted, which is no reason to withhold its answer.
    return giving?.catch(() => {});
  }

  #enforce(): void {
    const { limits } = this.#options;
    const usage = this.#usage;
    const now = this.#now;
    const ban = banRefusal(limits, usage, now);
    if (ban) throw ban;

    const cost = this.#cost();
    const refusal = this.#primaryRefusal() ?? secondaryRefusal(limits, usage, cost, now);
    if (refusal) {
      noteRefusal(limits, usage, now);
      throw refusal;
    }
    cost.endpoint.add(cost.points, now, minute);
    if (!cost.createsContent) return;
    usage.content_minute.add(1, now, minute);
    usage.content_hour.add(1, now, hour);
    usage.changed = true;
  }

  #primaryRefusal(): Refusal | undefined {
    if (this.#options.only?.has(this.#facts.resource) === false) return undefined;
    const { resource, free } = this.#facts;
    if (free || this.#usage[resource].usedAt(this.#now) < this.#limit) return undefined;
    return new Refusal(this.#options.limits.status, `API rate limit exceeded for ${this.#usage.caller}.`);
  }

  #cost(): RequestCost {
    const { read_points, write_points } = this.#options.limits.secondary;
    const { id = "unknown", method = "get" } = this.#route ?? {};
    const { points = method === "get" ? read_points : write_points, createsContent } = this.#facts;
    return {
      endpoint: this.#ledger.pointsOf(this.#usage, id),
      points,
      createsContent,
      graphql: this.#facts.resource === "graphql",
    };
  }

  /** Runs `work` on the caller's CPU budget. */
  async time<Input, Output>(work: (input: Input) => Output | Promise<Output>, input: Input): Promise<Output> {
    const { clock, timer } = this.#options;
    const stop = timer.start();
    try {
      return await work(input);
    } finally {
      const taken = stop();
      this.#usage.handlerMilliseconds.add(taken, secondsOn(clock), minute);
      if (this.#facts.resource === "graphql") this.#usage.graphqlMilliseconds.add(taken, secondsOn(clock), minute);
    }
  }
}
