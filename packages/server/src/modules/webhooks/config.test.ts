import { expect, test } from "vitest";
import { listening } from "../../test-support/listening.ts";
import { startWorld } from "../../test-support/world.ts";

const widgets = "/repos/acme/widgets";

test.each([widgets, "/orgs/acme"])("the configuration of a hook of %s changes a field at a time", async (holder) => {
  const { world, send } = await listening(holder);
  const config = `${holder}/hooks/1/config`;
  await send(`PATCH ${config}`, { secret: "hush" });
  const expected = { url: "https://ci.example/", content_type: "json", insecure_ssl: "1", secret: "********" };
  expect(await send(`PATCH ${config}`, { insecure_ssl: 1 })).toEqual(expected);
  expect((await world.request(`PATCH ${config}`, { token: "ada", body: { url: "ftp://a" } })).status).toBe(422);
  expect(await send(`GET ${config}`)).toEqual(expected);
  expect(await send(`GET ${holder}/hooks/1`)).toMatchObject({ config: expected, events: ["*"] });
  expect((await world.request("GET /repos/acme/vault/hooks/1/config", { token: "ada" })).status).toBe(404);
});

test("a name and a password reach the receiver, and the password nobody else", async () => {
  const sent = [];
  async function post({ headers }) {
    sent.push(atob(headers.Authorization.replace("Basic ", "")));
    return { status: 204, headers: {}, body: "" };
  }
  const world = await startWorld({ network: { resolve: async () => ["203.0.113.7"], post } });
  const hook = "/orgs/acme/hooks/1";
  const body = { config: { url: "https://ci.example/", username: "ci", password: "open:sesame" } };
  const { config } = await world.must("POST /orgs/acme/hooks", { body });
  expect(config).toMatchObject({ username: "ci", password: "********" });
  await world.runJobs();
  for (const url of ["https://ci.example/other", "https://elsewhere.example/"]) {
    await world.must(`PATCH ${hook}`, { body: { config: { ...config, url } } });
    await world.must(`POST ${hook}/pings`);
    await world.runJobs();
  }
  expect(sent).toEqual(["ci:open:sesame", "ci:open:sesame", "ci:"]);
  expect((await world.must(`GET ${hook}/deliveries/1`)).request.headers.Authorization).toBe("Basic ********");
});

test("a test push has the newest commit and goes only to a hook for pushes, and a fork is announced", async () => {
  const { send, hear } = await listening(widgets);
  const { commit } = await send(`PUT ${widgets}/contents/a.txt`, { message: "Add a", content: "" });
  await hear("push");
  await send(`POST ${widgets}/hooks`, {
    events: ["issues"],
    config: { url: "https://b.example/", content_type: "json" },
  });
  await hear("ping");
  await send(`POST ${widgets}/hooks/2/tests`);
  await send(`POST ${widgets}/hooks/1/tests`);
  expect(await hear("push")).toMatchObject([
    { before: commit.parents[0].sha, after: commit.sha, commits: [{ added: ["a.txt"] }] },
  ]);

  await send(`POST ${widgets}/forks`, {}, "bo");
  expect(await hear("fork")).toMatchObject([{ forkee: { full_name: "bo/widgets" }, repository: { forks_count: 1 } }]);
});
