import { createClient, unwrap } from "@forgeline/client";
import { routes } from "@forgeline/contract";
import { Octokit } from "@octokit/core";
import { throttling } from "@octokit/plugin-throttling";
import { describe, expect, onTestFinished, test } from "vitest";
import { creationOf } from "../../test-support/graphql.ts";
import { origin, startWorld } from "../../test-support/world.ts";

const token = "bo";
const postStatus = "POST /repos/acme/widgets/statuses/main";
const success = { state: "success" };
const graphql = { line: "POST /graphql", body: { query: "{ __typename }" } };
const mutating = { ...graphql, body: { query: creationOf("notes") } };
const limited = (limits, options) => startWorld({ limits: true, settings: { limits }, ...options });

async function repeat(world, count, line, body) {
  for (let sent = 0; sent < count; sent++) await world.must(line, { token, body });
}

/** Each handler seems to take this long. */
function handlersTaking(seconds) {
  let readings = 0;
  return () => readings++ * seconds * 1000;
}

/** Starts requests whose bodies do not end until the function that is returned is called. */
async function holdOpen(world, count) {
  const { promise: released, resolve: release } = deferred();
  const held = Array.from({ length: count }, () => {
    const { promise: started, resolve: start } = deferred();
    const pull = (stream) => {
      start();
      return released.then(() => stream.close());
    };
    const body = new ReadableStream({ pull }, { highWaterMark: 0 });
    const init = { method: "PATCH", headers: { Authorization: `Bearer ${token}` }, body, duplex: "half" };
    const answer = world.fetch(new Request(`${origin}/user`, init));
    return { started: Promise.race([started, answer]), answer };
  });
  await Promise.all(held.map(({ started }) => started));
  const finish = () => {
    release();
    return Promise.all(held.map(async ({ answer }) => (await answer).status));
  };
  onTestFinished(finish);
  return finish;
}

function deferred() {
  let resolve = () => {};
  const promise = new Promise((settle) => {
    resolve = settle;
  });
  return { promise, resolve };
}

async function createForAnHour(world) {
  for (let round = 0; round < 10; round++) {
    await repeat(world, 50, postStatus, success);
    world.advance(60);
  }
}

const rows = [
  { limit: "100 concurrent requests", line: "GET /user", wait: 1, exhaust: (world) => holdOpen(world, 100) },
  { limit: "900 points a minute for one endpoint", line: "GET /user", wait: 60, count: 900 },
  { limit: "900 points a minute for one endpoint", line: "PATCH /user", body: { bio: "Hi" }, wait: 60, count: 180 },
  { limit: "900 points a minute for one endpoint", line: "GET /rate_limit", wait: 60, count: 900 },
  { limit: "90 seconds of CPU time a minute", line: "GET /zen", wait: 60, count: 9, stopwatch: handlersTaking(10) },
  { ...graphql, limit: "100 concurrent requests", wait: 1, exhaust: (world) => holdOpen(world, 100) },
  { ...graphql, limit: "2000 points a minute for GraphQL", wait: 60, count: 2000 },
  { ...mutating, limit: "2000 points a minute for GraphQL", wait: 60, count: 400 },
  // Checking a query and running it are timed apart.
  {
    ...graphql,
    limit: "60 seconds of CPU time a minute for GraphQL",
    wait: 60,
    count: 3,
    stopwatch: handlersTaking(10),
  },
  { limit: "80 requests that create content a minute", line: postStatus, body: success, wait: 60, count: 80 },
  {
    limit: "500 requests that create content an hour",
    line: postStatus,
    body: success,
    wait: 3000,
    exhaust: createForAnHour,
  },
];

test.for(rows)("$line is held to $limit", async (row) => {
  const { limit, line, body, wait, count, stopwatch, exhaust = (world) => repeat(world, count, line, body) } = row;
  const world = await limited({}, { stopwatch });
  const ask = (as = token) => world.request(line, { token: as, body });

  const finish = await exhaust(world);
  const refused = await ask();
  const other = await ask("ada");
  world.advance(wait - 1);
  const early = await ask();
  world.advance(1);
  await finish?.();

  expect([refused.status, other.status < 300, early.status, (await ask()).status < 300]).toEqual([
    403,
    true,
    403,
    true,
  ]);
  expect(refused.body).toEqual({
    message: `You have exceeded a secondary rate limit: ${limit}.`,
    documentation_url: `${origin}/docs/#secondary-rate-limits`,
    status: "403",
  });
  expect([refused, early].map(({ headers }) => headers.get("retry-after"))).toEqual([String(wait), "1"]);
  expect(early.headers.get("x-ratelimit-used")).toBe(refused.headers.get("x-ratelimit-used"));
});

test("points belong to an operation, whatever its parameters, and a 304 spends them", async () => {
  const world = await limited({ secondary: { endpoint_points: 2 } });
  const get = (path, headers) => world.request(`GET ${path}`, { token, headers });

  const first = await get("/users/ada");
  const unchanged = await get("/users/ada", { "If-None-Match": first.headers.get("etag") });

  expect([unchanged.status, (await get("/users/cy")).status, (await get("/user")).status]).toEqual([304, 403, 200]);
});

test("a mutation that creates is content, and one that a limit refuses costs nothing", async () => {
  const world = await limited({ secondary: { content_per_minute: 1, graphql_points: 11 } });
  const answers = [];

  for (const query of [...["notes", "first", "second"].map(creationOf), "{ __typename }", "{ __typename }"])
    answers.push(await world.request("POST /graphql", { token, body: { query } }));

  expect(answers.map(({ status, headers }) => `${status} ${headers.get("x-ratelimit-used")}`)).toEqual([
    "200 1",
    "200 2",
    "403 2",
    "200 3",
    "403 3",
  ]);
  expect(answers[2].body.message).toMatch(/create content a minute/);
});

test("a write that fails has created no content, and frees its place among the concurrent", async () => {
  const world = await limited({ secondary: { content_per_minute: 1, content_per_hour: 1, concurrent_requests: 1 } });
  const statuses = [];

  for (const state of ["bad", "bad", "success", "success"])
    statuses.push((await world.request(postStatus, { token, body: { state } })).status);

  expect(statuses).toEqual([422, 422, 201, 403]);
});

test("parallel writes do not overspend the content limit", async () => {
  const world = await limited({ secondary: { content_per_minute: 7 } });

  await Promise.all(Array.from({ length: 200 }, () => world.request(postStatus, { token, body: success })));

  expect(await world.must("GET /repos/acme/widgets/commits/main/statuses")).toHaveLength(7);
});

test("making a repository, a fork or a status is content, and administration is not", () => {
  const posts = Object.values(routes).filter(({ method }) => method === "post");
  const content = posts.filter(({ rateLimit }) => rateLimit.createsContent).map(({ path }) => path);

  expect(content).toEqual(
    expect.arrayContaining(["/user/repos", "/repos/{owner}/{repo}/forks", routes.createStatus.path]),
  );
  expect(content.filter((path) => /^\/(admin|app|ext)\//.test(path))).toEqual([]);
});

test("with limits off, nothing is refused and nobody is banned", async () => {
  const secondary = { concurrent_requests: 0, endpoint_points: 0, cpu_seconds: 0, content_per_minute: 0 };
  const world = await limited({ primary: { user: 0 }, secondary, ban: { after_refusals: 1 } }, { limits: false });

  await repeat(world, 2, postStatus, success);

  expect((await world.must("GET /rate_limit", { token })).rate).toMatchObject({ used: 2, remaining: 0 });
});

describe("a caller who goes on while limited", () => {
  async function insist(ban, refusals) {
    const world = await limited({ secondary: { endpoint_points: 1 }, ban });
    for (let sent = 0; sent <= refusals; sent++) await world.request("GET /user", { token });
    world.advance(60);
    return world;
  }

  test.for([
    ["by default", {}, 50],
    ["below the threshold", { after_refusals: 3 }, 2],
  ])("is not banned %s", async ([, ban, refusals]) => {
    expect((await (await insist(ban, refusals)).request("GET /user", { token })).status).toBe(200);
  });

  test("is banned from everything for the set time, which more requests do not lengthen", async () => {
    const world = await insist({ after_refusals: 3, seconds: 600 }, 3);
    const ask = (as = token) => world.request("GET /meta", { token: as });

    const [banned, , , other] = [await ask(), await ask(), await ask(), await ask("ada")];
    world.advance(540);

    expect(banned.body.message).toMatch(/^You have exceeded a secondary rate limit: you are banned/);
    expect([banned.headers.get("retry-after"), other.status, (await ask()).status]).toEqual(["540", 200, 200]);
  });
});

describe.for([403, 429])("a refusal with %i", (status) => {
  const kinds = [
    ["the hourly budget", "primary", { primary: { user: 0 } }],
    ["concurrency", "secondary", { secondary: { concurrent_requests: 0 } }, 1],
    ["points", "secondary", { secondary: { endpoint_points: 0 } }, 60],
    ["CPU time", "secondary", { secondary: { cpu_seconds: 0 } }, 60],
    ["content", "secondary", { secondary: { content_per_hour: 0 } }, 3600],
    ["a ban", "secondary", { primary: { user: 0 }, ban: { after_refusals: 1, seconds: 99 } }, 99],
  ];

  test.for(kinds)("for %s is %s to Octokit's throttling and to our client", async ([name, kind, limits, wait]) => {
    const world = await limited({ status, ...limits });
    const body = { name: "sprockets" };
    await world.request("POST /user/repos", { token, body });
    const seen = [];
    const note = (as) => (seconds) => void seen.push([as, seconds]);
    const octokit = new (Octokit.plugin(throttling))({
      baseUrl: origin,
      auth: token,
      request: { fetch: (url, init) => world.fetch(new Request(url, init)) },
      // Writes that share an id are spaced a second apart.
      throttle: { id: name + status, onRateLimit: note("primary"), onSecondaryRateLimit: note("secondary") },
    });
    const ours = createClient({ baseUrl: origin, token, fetch: (request) => world.fetch(request), retry: false });

    await expect(octokit.request("POST /user/repos", body)).rejects.toMatchObject({ status });
    const error = await unwrap(ours.POST("/user/repos", { body })).catch((thrown) => thrown);

    expect(seen).toEqual([[kind, wait ?? expect.any(Number)]]);
    expect(error.limit).toMatchObject({ kind, waitSeconds: wait ?? expect.any(Number) });
  });
});

test("an operation's own points replace the default, and its `prepare` is on the CPU budget", async () => {
  const world = await limited({ secondary: { endpoint_points: 20 } }, { stopwatch: handlersTaking(45) });
  const route = { ...routes.getZen, rateLimit: { ...routes.getZen.rateLimit, points: 11 } };
  const meterFor = (route) =>
    world.forgeline.services.limiter.meter({ route }, { tier: "user", id: 2, enterprisePlan: false });
  const meter = meterFor(route);

  await meter.charge();
  await expect(async () => meterFor(route).charge()).rejects.toThrow("20 points a minute");
  const queue = () => "one";
  const handler = meter.timed(Object.assign(() => {}, { prepare: async () => {}, queue }));
  expect(handler.queue).toBe(queue);
  await handler.prepare();
  await handler();
  await expect(async () => meterFor(routes.getRoot).charge()).rejects.toThrow("CPU time");
});
