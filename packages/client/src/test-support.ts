import { onTestFinished, vi } from "vitest";
// By path, because the server's tests depend on this package and turbo refuses a cycle.
import { origin, startTime, type World } from "../../server/src/test-support/index.ts";
import { type Client, type ClientOptions, createClient } from "./index.ts";

export { listen } from "../../server/src/app/listen.ts";
export { startWorld } from "../../server/src/test-support/index.ts";
export { addPull } from "../../server/src/test-support/pulls.ts";
export { origin };

export interface Exchange {
  request: Request;
  /** Since `startTime`, on the clock of `skipWaits`. */
  second: number;
  status?: number;
}

export interface Observed {
  client: Client;
  sent: Exchange[];
}

/** Sets the clock to the world's, and makes each timer fire at once and move the clock on. */
export function skipWaits(): void {
  vi.useFakeTimers({ now: new Date(startTime), toFake: ["Date", "setTimeout", "clearTimeout"] });
  vi.setTimerTickMode("nextTimerAsync");
  onTestFinished(() => void vi.useRealTimers());
}

export function observe(answer: (request: Request) => Promise<Response>, options?: Partial<ClientOptions>): Observed {
  const sent: Exchange[] = [];
  const fetch = async (request: Request): Promise<Response> => {
    const exchange: Exchange = { request, second: (Date.now() - Date.parse(startTime)) / 1000 };
    sent.push(exchange);
    const response = await answer(request);
    exchange.status = response.status;
    return response;
  };
  return { client: createClient({ baseUrl: origin, token: "ada", fetch, ...options }), sent };
}

/** A client of the real server. Under `skipWaits`, the server's clock moves with the client's. */
export function clientOf(world: World, options?: Partial<ClientOptions>): Observed {
  return observe((request) => {
    if (vi.isFakeTimers()) world.advance((Date.now() - Date.parse(world.now)) / 1000);
    return world.fetch(request);
  }, options);
}

/** A client that gets these answers in turn, for what the server does not produce. An Error is a network failure. */
export function scripted(answers: (Response | Error)[], options?: Partial<ClientOptions>): Observed {
  const left = [...answers];
  return observe(async () => {
    const answer = left.shift() ?? new Error("The script has no more answers.");
    if (answer instanceof Error) throw answer;
    return answer;
  }, options);
}

export const json = (body: unknown, headers: Record<string, string> = {}, status = 200): Response =>
  Response.json(body, { status, headers });

export const empty = (status: number, headers: Record<string, string> = {}): Response =>
  new Response(null, { status, headers });

export async function collect<Item>(items: AsyncIterable<Item>): Promise<Item[]> {
  const all: Item[] = [];
  for await (const item of items) all.push(item);
  return all;
}

export const widgets = { owner: "acme", repo: "widgets" };
