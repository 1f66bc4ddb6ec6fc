import { expect, test } from "vitest";
import { listening } from "../../test-support/listening.ts";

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
