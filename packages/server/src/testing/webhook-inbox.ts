import type { Dialect } from "@forgeline/contract";
import * as z from "zod";
import { check } from "../api/controls/input.ts";
import { brands } from "../kernel/http/header-names.ts";
import { section } from "../platform/input/input-document.ts";
import type { GuardedPost } from "../platform/net/network.ts";
import { sleep } from "../platform/timers.ts";
import { Deadline } from "./deadline.ts";
import type { WebhookDelivery, WebhookFilter, WebhookReceiver } from "./types.ts";

/** Fixed, so that a seed can name it. No real host ends in `.test`. */
const webhookUrl = "https://webhooks.forgeline.test";
const pollMilliseconds = 10;
const maxListed = 30;

const eventName = z
  .string()
  .regex(/^\w+(\.\w+)?$/, 'Expected a function, or a name such as "push" or "issues.opened".');
// The default is under the five seconds after which Jest and Vitest end a test without saying what arrived.
const waitOptions = section({ timeout_ms: z.int().min(0).max(3_600_000).default(4000) });

const nameOf = ({ event, action }: WebhookDelivery): string => (action === null ? event : `${event}.${action}`);

function matcherOf(filter: WebhookFilter = () => true): (delivery: WebhookDelivery) => unknown {
  if (typeof filter === "function") return filter;
  const name = check("filter", filter, eventName);
  return (delivery) => delivery.event === name || nameOf(delivery) === name;
}

function readDelivery(post: Parameters<GuardedPost>[0], dialect: Dialect): WebhookDelivery {
  const headers = Object.fromEntries(new Headers(post.headers));
  const header = (name: string): string => headers[`x-${brands[dialect].toLowerCase()}-${name}`] ?? "";
  const body = post.body.toString();
  const isJson = headers["content-type"] === "application/json";
  const payload = JSON.parse(isJson ? body : (new URLSearchParams(body).get("payload") ?? ""));
  const action = payload.action ?? null;
  return { id: header("delivery"), event: header("event"), action, payload, url: post.url.href, headers, body };
}

/** What arrived from one reset to the next. */
class Arrivals {
  readonly all: WebhookDelivery[] = [];
  readonly taken = new Set<WebhookDelivery>();

  /** The oldest match that no wait has returned yet. */
  take(matches: (delivery: WebhookDelivery) => unknown): WebhookDelivery | undefined {
    const found = this.all.find((delivery) => !this.taken.has(delivery) && matches(delivery));
    if (found) this.taken.add(found);
    return found;
  }

  describe(): string {
    if (this.all.length === 0) return `Nothing arrived. Is a hook with the URL ${webhookUrl} subscribed to the event?`;
    const names = this.all.map((one) => nameOf(one) + (this.taken.has(one) ? " (returned by an earlier wait)" : ""));
    return `${names.length} arrived: ${names.length > maxListed ? "…, " : ""}${names.slice(-maxListed).join(", ")}.`;
  }
}

/** Receives the deliveries for `webhookUrl` inside the process, as the server would have sent them. */
export class WebhookInbox {
  #arrivals = new Arrivals();

  /** Each reset starts a new engine, which calls this, and so begins with nothing. */
  intercept(post: GuardedPost, dialect: Dialect): GuardedPost {
    const arrivals = new Arrivals();
    this.#arrivals = arrivals;
    const { hostname } = new URL(webhookUrl);
    return async (request, sender) => {
      if (request.url.hostname !== hostname) return post(request, sender);
      arrivals.all.push(readDelivery(request, dialect));
      return { status: 200, headers: {}, body: "" };
    };
  }

  receiver(runJobs: () => Promise<void>): WebhookReceiver {
    return {
      webhookUrl,
      listWebhooks: async (filter) => {
        const matches = matcherOf(filter);
        await runJobs();
        return this.#arrivals.all.filter((delivery) => matches(delivery));
      },
      waitForWebhook: async (filter, options = {}) =>
        this.#wait(runJobs, filter, check("options", options, waitOptions).timeout_ms),
    };
  }

  async #wait(runJobs: () => Promise<void>, filter: WebhookFilter | undefined, ms: number): Promise<WebhookDelivery> {
    const matches = matcherOf(filter);
    const deadline = new Deadline(ms);
    try {
      let arrivals: Arrivals | undefined;
      do {
        // Another hook's receiver may hold the jobs up. Once the server is closed, this throws.
        await Promise.race([runJobs(), deadline.reached]);
        arrivals ??= this.#arrivals;
        // Or a wait that one test left behind would take the next test's delivery.
        if (arrivals !== this.#arrivals) throw new Error("The server was reset while waiting for a webhook.");
        const found = arrivals.take(matches);
        if (found) return found;
      } while (!deadline.hasPassed && (await sleep(pollMilliseconds, true)));
      const wanted = typeof filter === "string" ? filter : "matching";
      throw new Error(`No ${wanted} webhook arrived within ${ms} ms. ${arrivals.describe()}`);
    } finally {
      deadline.cancel();
    }
  }
}
