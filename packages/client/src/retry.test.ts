import { beforeEach, expect, test, vi } from "vitest";
import { unwrap } from "./index.ts";
import { clientOf, empty, json, scripted, skipWaits, startWorld } from "./test-support.ts";

beforeEach(skipWaits);

const secondary = (headers = {}, status = 403) =>
  json({ message: "You have exceeded a secondary rate limit." }, headers, status);
const resetIn = (seconds) => ({
  "X-RateLimit-Remaining": "0",
  "X-RateLimit-Reset": String(Date.now() / 1000 + seconds),
});
const offline = () => new TypeError("fetch failed");
const secondsOf = (sent) => sent.map(({ second }) => second);

async function spentWorld(status = 403) {
  const world = await startWorld({ limits: true, settings: { limits: { status, primary: { user: 2 } } } });
  await world.must("GET /user");
  await world.must("GET /user");
  return world;
}

test.for([403, 429])("a write that a primary limit refused with %i is sent again at the reset", async (status) => {
  const { client, sent } = clientOf(await spentWorld(status), { retry: { maxWaitSeconds: 3600 } });
  const repo = await unwrap(client.POST("/user/repos", { body: { name: "sprockets" } }));
  expect(repo.full_name).toBe("ada/sprockets");
  expect(sent).toMatchObject([
    { second: 0, status },
    { second: 3600, status: 201 },
  ]);
});

test("a reset beyond the bound gives the refusal at once, with the facts of the limit", async () => {
  const { client, sent } = clientOf(await spentWorld());
  const resetAt = new Date(Date.now() + 3_600_000);
  await expect(unwrap(client.GET("/user"))).rejects.toMatchObject({
    status: 403,
    limit: { kind: "primary", waitSeconds: 3600, resource: "core", quota: 2, remaining: 0, resetAt },
  });
  expect(sent).toHaveLength(1);
  expect(resetAt.getTime() - Date.now()).toBe(3_600_000);
});

test.for([
  ["Retry-After", () => secondary({ "Retry-After": "7", ...resetIn(90) }), 7],
  ["Retry-After as a date", () => secondary({ "Retry-After": new Date(Date.now() + 9000).toUTCString() }), 9],
  ["Retry-After on a bare 403", () => empty(403, { "Retry-After": "7" }), 7],
  ["the reset, if nothing remains", () => secondary(resetIn(90)), 90],
  ["a minute, if requests remain", () => secondary({ ...resetIn(90), "X-RateLimit-Remaining": "5" }), 60],
  ["a minute on a bare 429", () => empty(429), 60],
  ["a minute, if Retry-After is nonsense", () => secondary({ "Retry-After": "soon" }), 60],
  ["a second, if the reset has passed", () => empty(403, resetIn(-30)), 1],
  ["the server's clock", () => empty(403, { ...resetIn(-30), Date: new Date(Date.now() - 50_000).toUTCString() }), 20],
  ["Retry-After on a 503", () => empty(503, { "Retry-After": "12" }), 12],
])("the wait is by %s", async ([, refusal, seconds]) => {
  const { client, sent } = scripted([refusal(), json({})]);
  await unwrap(client.GET("/user"));
  expect(secondsOf(sent)).toEqual([0, seconds]);
});

test("a secondary limit that lasts doubles the wait, and then is returned", async () => {
  const onRetry = vi.fn();
  const { client, sent } = scripted([secondary(), secondary(), secondary(), secondary(), json({})], {
    retry: { onRetry },
  });
  await expect(unwrap(client.GET("/user"))).rejects.toMatchObject({
    message: expect.stringContaining("secondary rate limit"),
    limit: { kind: "secondary" },
  });
  expect(secondsOf(sent)).toEqual([0, 60, 180, 420]);
  expect(onRetry.mock.calls.map(([{ waitSeconds }]) => waitSeconds)).toEqual([60, 120, 240]);
});

test.for([
  [{ maxRetries: 1 }, [0, 60]],
  [{ maxWaitSeconds: 200 }, [0, 60, 180]],
  [false, [0]],
])("retry: %j bounds the attempts", async ([retry, seconds]) => {
  const { client, sent } = scripted([secondary(), secondary(), secondary(), json({})], { retry });
  expect((await client.GET("/user")).response.status).toBe(403);
  expect(secondsOf(sent)).toEqual(seconds);
});

test("a 403 about permission is not retried", async () => {
  const { client, sent } = clientOf(await startWorld(), { token: "bo" });
  await client.DELETE("/repos/{owner}/{repo}", { params: { path: { owner: "acme", repo: "widgets" } } });
  expect(sent).toMatchObject([{ status: 403 }]);
});

test("a read is retried after network errors and 5xx, and the last failure is thrown", async () => {
  const last = offline();
  const { client, sent } = scripted([offline(), empty(502), empty(500), last]);
  await expect(client.GET("/user")).rejects.toBe(last);
  expect(secondsOf(sent)).toEqual([0, 1, 3, 7]);
});

test.for(["POST", "PUT", "PATCH", "DELETE"])("a %s that may have been applied is not repeated", async (method) => {
  const afterRedirect = Object.defineProperty(secondary(), "redirected", { value: true });
  for (const failure of [offline(), empty(500), empty(503, { "Retry-After": "1" }), afterRedirect]) {
    const { client, sent } = scripted([failure, json({})]);
    await expect(unwrap(client[method]("/user"))).rejects.toThrow();
    expect(sent).toHaveLength(1);
  }
});

test("an abort ends the wait, and leaves no timer", async () => {
  const controller = new AbortController();
  const reason = new Error("No longer needed.");
  const { client, sent } = scripted([secondary(), json({})]);
  const start = Date.now();
  setTimeout(() => controller.abort(reason), 10_000);
  vi.setTimerTickMode("manual");
  const outcome = client.GET("/user", { signal: controller.signal }).catch((error) => error);
  while (vi.getTimerCount() < 2) await new Promise(setImmediate);
  vi.advanceTimersToNextTimer();

  expect(await outcome).toBe(reason);
  expect([sent.length, Date.now() - start, vi.getTimerCount()]).toEqual([1, 10_000, 0]);
});

test("an aborted request is not announced as a retry", async () => {
  const onRetry = vi.fn();
  const signal = AbortSignal.abort();
  await expect(scripted([signal.reason], { retry: { onRetry } }).client.GET("/user", { signal })).rejects.toThrow();
  expect(onRetry).not.toHaveBeenCalled();
});
