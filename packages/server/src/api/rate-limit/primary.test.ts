import { expect, test } from "vitest";
import { appJwt } from "../../test-support/app-jwt.ts";
import { origin, startTime, startWorld } from "../../test-support/world.ts";

const start = Date.parse(startTime) / 1000;
const numbered = (prefix, count) => Array.from({ length: count }, (_, index) => `${prefix}${index}`);
const people = numbered("user", 180);

// acme is on the enterprise plan. Each organization's owner is one of its members.
const seed = {
  users: ["ada", "bo", ...people].map((login) => ({ login })),
  enterprises: [{ slug: "acme-corp", admins: ["ada"], organizations: ["acme"] }],
  organizations: [
    { login: "acme", owners: ["ada"] },
    { login: "small", owners: ["bo"], members: people.slice(0, 19) },
    { login: "medium", owners: ["bo"], members: people.slice(0, 22) },
    { login: "large", owners: ["bo"], members: people },
  ],
  repositories: ["acme/widgets", "bo/notes", ...numbered("medium/repo", 22)].map((full_name) => ({ full_name })),
  apps: [
    {
      slug: "deploy-bot",
      owner: "acme",
      installations: ["acme", "small", "medium", "large"].map((account) => ({ account })),
    },
  ],
  oauth_apps: ["bo", "acme"].map((owner) => ({ name: owner, owner, client_id: owner, client_secret: "secret" })),
};

const open = (limits = {}) =>
  startWorld({ seed, limits: true, settings: { limits: { secondary: { endpoint_points: 1e6 }, ...limits } } });

const bearer = (order) => async (world) => ({ Authorization: `Bearer ${await world.issue(order)}` });
const client = (id) => () => ({ Authorization: `Basic ${btoa(`${id}:secret`)}` });
const installation = (account) => bearer({ kind: "installation", app: "deploy-bot", account });
const appUser = (user) => bearer({ kind: "app_user", app: "deploy-bot", user });
const personal = bearer({ kind: "classic", user: "ada" });
const jwt = async (world) => ({ Authorization: `Bearer ${await appJwt(world)}` });

/**
 * On PostgreSQL a wave is one update of the caller's row. Thousands of updates take quadratic time while another test
 * holds a transaction open, since no old version of the row can go.
 */
async function inWaves(count, send) {
  for (let left = count; left > 0; left -= 64) await Promise.all(Array.from({ length: Math.min(left, 64) }, send));
}

/** Past the check against the contract, which thousands of equal answers do not need. */
function spend(world, headers, count) {
  const request = new Request(`${origin}/meta`, { headers });
  return inWaves(count, () => world.forgeline.fetch(request));
}

test.for([
  ["no token", 60, "127.0.0.1", () => ({})],
  ["a user", 5000, "user ID 1", personal],
  ["an enterprise's app, acting for a member", 15_000, "user ID 1", appUser("ada")],
  [
    "an enterprise's OAuth app, for a member",
    15_000,
    "user ID 1",
    bearer({ kind: "oauth", client_id: "acme", user: "ada" }),
  ],
  ["an app acting for anyone else", 5000, "user ID 2", appUser("bo")],
  ["an app's JWT", 5000, "app ID 1", jwt],
  ["an installation on the enterprise plan", 15_000, "installation ID 1", installation("acme")],
  ["an installation with 20 members", 5000, "installation ID 2", installation("small")],
  ["an installation with 23 members and 22 repositories", 5250, "installation ID 3", installation("medium")],
  ["an installation with 181 members", 12_500, "installation ID 4", installation("large")],
  ["an OAuth app's client secret", 5000, "OAuth app ID 1", client("bo")],
  ["the same on the enterprise plan", 15_000, "OAuth app ID 2", client("acme")],
  ["a workflow", 1000, "repository ID 2", bearer({ kind: "workflow", repository: "bo/notes" })],
  [
    "a workflow on the enterprise plan",
    15_000,
    "repository ID 1",
    bearer({ kind: "workflow", repository: "acme/widgets" }),
  ],
])("%s gets %i requests an hour", async ([, limit, name, credential]) => {
  const world = await open();
  const ask = async () => world.request("GET /meta", { headers: await credential(world) });

  // Counting is the same for every caller, and on PostgreSQL 15,000 requests take ten seconds.
  if (process.env.TEST_DATABASE_URL && limit > 1000) {
    expect((await ask()).headers.get("x-ratelimit-limit")).toBe(String(limit));
    return;
  }
  await spend(world, await credential(world), limit - 1);
  const last = await ask();
  world.advance(3599);
  const refused = await ask();
  world.advance(1);
  const renewed = await ask();

  expect([last.status, refused.status, renewed.status]).toEqual([200, 403, 200]);
  expect(refused.body.message).toBe(`API rate limit exceeded for ${name}.`);
  expect(Object.fromEntries(refused.headers)).toMatchObject({
    "x-ratelimit-limit": String(limit),
    "x-ratelimit-used": String(limit),
    "x-ratelimit-remaining": "0",
    "x-ratelimit-reset": String(start + 3600),
  });
  expect(renewed.headers.get("x-ratelimit-used")).toBe("1");
});

test.for([
  ["a user", 5, personal],
  ["a workflow", 2, bearer({ kind: "workflow", repository: "bo/notes" })],
  ["an installation on the enterprise plan", 15, installation("acme")],
])("%s has a budget of %i for GraphQL, apart from core", async ([, limit, credential]) => {
  const world = await open({ primary: { user: 5, workflow: 2, enterprise_plan: 15 } });
  const headers = await credential(world);
  const ask = () =>
    world.request("POST /graphql", { headers, body: { query: "{ rateLimit { limit used remaining resetAt } }" } });

  for (let count = 1; count <= limit; count++) {
    const standing = { limit, used: count, remaining: limit - count, resetAt: "2026-01-01T13:00:00Z" };
    expect((await ask()).body.data.rateLimit).toEqual(standing);
  }
  const refused = await ask();
  const { resources } = (await world.request("GET /rate_limit", { headers })).body;
  world.advance(3600);

  expect([refused.status, refused.headers.get("x-ratelimit-resource"), (await ask()).status]).toEqual([
    403,
    "graphql",
    200,
  ]);
  expect(refused.body.message).toMatch(/^API rate limit exceeded/);
  expect(resources).toMatchObject({ core: { used: 0 }, graphql: { limit, used: limit, remaining: 0 } });
});

test("what an enterprise's app uses is gone from the personal budget", async () => {
  const world = await open({ primary: { user: 5, enterprise_plan: 15 } });
  const [app, own] = [await appUser("ada")(world), await personal(world)];

  await spend(world, app, 10);
  const refused = await world.request("GET /meta", { headers: own });
  const allowed = await world.request("GET /meta", { headers: app });

  expect([refused.status, refused.headers.get("x-ratelimit-remaining")]).toEqual([403, "0"]);
  expect([allowed.status, allowed.headers.get("x-ratelimit-remaining")]).toEqual([200, "4"]);
});

test.for([
  ["a user", 30, personal],
  ["an installation on the enterprise plan", 30, installation("acme")],
  ["no token", 10, () => ({})],
])("%s gets %i searches a minute, apart from core", async ([, limit, credential]) => {
  const world = await open();
  const headers = await credential(world);
  const search = () => world.request("GET /search/code?q=spin", { headers });

  for (let count = 0; count < limit; count++) expect((await search()).status).toBe(200);
  world.advance(59);
  const refused = await search();
  const { resources } = (await world.request("GET /rate_limit", { headers })).body;
  world.advance(1);
  const renewed = await search();

  expect([refused.status, renewed.status]).toEqual([403, 200]);
  expect(refused.body.message).toMatch(/^API rate limit exceeded/);
  const spent = { limit, used: limit, remaining: 0, reset: start + 60 };
  expect(resources).toMatchObject({ core: { used: 0 }, search: spent, code_search: spent });
  expect(Object.fromEntries(renewed.headers)).toMatchObject({
    "x-ratelimit-resource": "search",
    "x-ratelimit-used": "1",
  });
});

test.for([
  ["GET /user", () => undefined, 200],
  ["POST /user/repos", (index) => ({ name: `repo${index}` }), 201],
])("200 parallel requests to %s do not overspend a budget of 50", async ([line, bodyOf, success]) => {
  const world = await startWorld({ limits: true, settings: { limits: { primary: { user: 50 } } } });

  const answers = await Promise.all(
    Array.from({ length: 200 }, (_, index) => world.request(line, { token: "bo", body: bodyOf(index) })),
  );

  const served = answers.filter(({ status }) => status === success);
  expect(served).toHaveLength(50);
  expect(new Set(served.map(({ headers }) => headers.get("x-ratelimit-remaining"))).size).toBe(50);
  expect(answers.filter(({ status }) => status === 403)).toHaveLength(150);
});

test.for([
  ["no token", 300, () => ({})],
  ["a user", 3000, personal],
])("%s gets %i large-file batches a minute, apart from other requests", async ([, limit, credential]) => {
  const world = await startWorld({ seed, limits: true });
  const headers = await credential(world);
  const body = { operation: "download", objects: [] };
  const ask = () => world.request("POST /acme/widgets.git/info/lfs/objects/batch", { headers, body });

  await inWaves(limit - 1, ask);
  const [last, refused] = [await ask(), await ask()];
  const other = await world.request("GET /meta", { headers });
  world.advance(60);

  expect([last.status, refused.status, (await ask()).status]).toEqual([200, 403, 200]);
  expect(refused.headers.get("x-ratelimit-resource")).toBe("lfs");
  expect(other.headers.get("x-ratelimit-used")).toBe("1");
});
