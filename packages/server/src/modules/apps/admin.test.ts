import { generateKeyPairSync } from "node:crypto";
import { describe, expect, test } from "vitest";
import { statusOf } from "../../test-support/answers.ts";
import { appJwt, appKeys, startWorld } from "../../test-support/index.ts";

const newApp = (fields) => ({ slug: "release-bot", owner: "acme", public_key: appKeys().publicKey, ...fields });
const publicPem = (...kind) => generateKeyPairSync(...kind).publicKey.export({ type: "spki", format: "pem" });

describe("apps", () => {
  test("one with a key of its own gets a client secret, and no private key", async () => {
    const world = await startWorld();
    const callback_urls = ["https://release.example/back"];
    expect(await world.must("POST /ext/apps", { body: newApp({ name: "Releases", callback_urls }) })).toEqual({
      id: 2,
      slug: "release-bot",
      events: [],
      owner: "acme",
      name: "Releases",
      permissions: { metadata: "read" },
      callback_urls,
      client_id: expect.stringMatching(/^Iv23\w{16}$/),
      client_secret: expect.stringMatching(/^\w{40}$/),
    });
  });

  test.each([
    ["slug", "is taken", { slug: "Deploy-Bot" }],
    ["slug", "is taken", { slug: "workflows" }],
    ["slug", "is not valid", { slug: "release bot" }],
    ["owner", "no user or organization", { owner: "deploy-bot[bot]" }],
    ["permissions", "no permission", { permissions: { everything: "write" } }],
    ["callback_urls", "http or https", { callback_urls: ["javascript:void(0)"] }],
    ["callback_urls", "without a fragment", { callback_urls: ["https://release.example/#back"] }],
    ["public_key", "is a private key", { public_key: appKeys().privateKey }],
    ["public_key", "cannot be read", { public_key: appKeys().publicKey.slice(0, 200) }],
    ["public_key", "cannot be read", { public_key: "" }],
    ["public_key", "must be RSA", { public_key: publicPem("ed25519") }],
    ["public_key", "has 1024 bits", { public_key: publicPem("rsa", { modulusLength: 1024 }) }],
  ])("a bad %s is refused (%s), and leaves no bot", async (field, cause, fields) => {
    const world = await startWorld();
    expect(await world.request("POST /ext/apps", { token: "ada", body: newApp(fields) })).toMatchObject({
      status: 422,
      body: { errors: [{ field, message: expect.stringContaining(cause) }] },
    });
    expect(await statusOf(world, "GET /users/release-bot[bot]")).toBe(404);
  });

  test("deleting one ends all of its credentials, keeps its statuses and frees its slug", async () => {
    const world = await startWorld();
    const bot = await world.issue({ kind: "installation", app: "deploy-bot", account: "acme" });
    const tokens = [bot, await world.issue({ kind: "app_user", app: "deploy-bot", user: "bo" }), await appJwt(world)];
    const answers = () => Promise.all(tokens.map((token) => statusOf(world, "GET /repos/acme/widgets", token)));
    await world.must("POST /repos/acme/widgets/statuses/main", { token: bot, body: { state: "success" } });
    expect(await answers()).toEqual([200, 200, 200]);

    await world.must("DELETE /ext/apps/Deploy-Bot");

    expect(await answers()).toEqual([401, 401, 401]);
    expect(await world.must("GET /repos/acme/widgets/statuses/main")).toMatchObject([{ creator: null }]);
    expect(await world.must("POST /ext/apps", { body: newApp({ slug: "deploy-bot" }) })).toMatchObject({ id: 2 });
  });

  test("the slug of one that went with its owner is free", async () => {
    const world = await startWorld();
    await world.must("POST /ext/apps", { body: newApp({ owner: "dee" }) });
    await world.write((db) => db.deleteFrom("accounts").where("login", "=", "dee").execute());
    expect(await statusOf(world, "POST /ext/apps", "ada", newApp())).toBe(201);
  });

  test("a refused change leaves an installation as it was", async () => {
    const world = await startWorld();
    const token = await world.issue({ kind: "installation", app: "deploy-bot", account: "acme" });
    for (const body of [{ repositories: ["vault", "globex/lab"] }, { repositories: "some" }, {}]) {
      expect(await statusOf(world, "PUT /ext/apps/deploy-bot/installations/acme", "ada", body)).toBe(422);
    }
    expect((await world.must("GET /installation/repositories", { token })).repositories).toMatchObject([{ id: 1 }]);
  });
});

test.each([
  "DELETE /ext/apps/absent",
  "PUT /ext/apps/absent/installations/acme",
  "PUT /ext/apps/deploy-bot/installations/deploy-bot[bot]",
  "DELETE /ext/apps/deploy-bot/installations/globex",
  "DELETE /ext/oauth-apps/absent",
  "PUT /ext/oauth-apps/absent/approvals/acme",
  "PUT /ext/oauth-apps/dashboard-id/approvals/bo",
  "DELETE /ext/oauth-apps/absent/approvals/acme",
])("%s is 404", async (line) => {
  expect(await statusOf(await startWorld(), line, "ada", { repositories: "all" })).toBe(404);
});

describe("OAuth apps", () => {
  const limitOf = async (world, token) =>
    Number((await world.request("GET /user", { token })).headers.get("x-ratelimit-limit"));

  test("the secret and the tokens of one work until it is deleted", async () => {
    const world = await startWorld();
    const { client_id, client_secret } = await world.must("POST /ext/oauth-apps", {
      body: { name: "Planner", owner: "bo" },
    });
    const callers = [
      { headers: { Authorization: `Basic ${btoa(`${client_id}:${client_secret}`)}` } },
      { token: await world.issue({ kind: "oauth", user: "cy", client_id }) },
    ];
    const answers = () => Promise.all(callers.map(async (who) => (await world.request("GET /users/bo", who)).status));

    expect(await answers()).toEqual([200, 200]);
    await world.must(`DELETE /ext/oauth-apps/${client_id}`);
    expect(await answers()).toEqual([401, 401]);
    expect(await statusOf(world, "POST /ext/oauth-apps", "ada", { name: "Planner", owner: "absent" })).toBe(422);
  });

  test("approval on the enterprise plan raises the limit for members, until it is withdrawn", async () => {
    const world = await startWorld();
    const tokens = [
      await world.issue({ kind: "oauth", user: "dee", client_id: "dashboard-id" }),
      await world.issue({ kind: "oauth", user: "cy", client_id: "dashboard-id" }),
      "dee",
    ];
    const limits = () => Promise.all(tokens.map((token) => limitOf(world, token)));
    const approvals = "/ext/oauth-apps/dashboard-id/approvals";

    await world.must(`PUT ${approvals}/globex`);
    expect(await limits()).toEqual([5000, 5000, 5000]);
    for (const _ of ["once", "twice"]) await world.must(`PUT ${approvals}/acme`);
    expect(await limits()).toEqual([15_000, 5000, 5000]);
    await world.must(`DELETE ${approvals}/acme`);
    expect(await limits()).toEqual([5000, 5000, 5000]);
  });

  test("one that the organization owns needs no approval", async () => {
    const world = await startWorld();
    const { client_id } = await world.must("POST /ext/oauth-apps", { body: { name: "Planner", owner: "acme" } });
    const limitFor = async (user) => limitOf(world, await world.issue({ kind: "oauth", user, client_id }));
    expect([await limitFor("dee"), await limitFor("cy")]).toEqual([15_000, 5000]);
  });
});
