import { expect, test } from "vitest";
import { unwrap } from "./index.ts";
import { clientOf, empty, json, origin, scripted, startWorld, widgets } from "./test-support.ts";

const params = { path: widgets };

async function renamedWorld() {
  const world = await startWorld();
  await world.must("PATCH /repos/acme/widgets", { body: { name: "sprockets", private: true } });
  return world;
}

test("reads and writes reach a renamed repository", async () => {
  const { client, sent } = clientOf(await renamedWorld());
  await unwrap(client.PATCH("/repos/{owner}/{repo}", { params, body: { description: "Moved" } }));
  const repo = await unwrap(client.GET("/repos/{owner}/{repo}", { params }));
  expect(repo).toMatchObject({ name: "sprockets", description: "Moved" });
  expect(sent.map(({ status }) => status)).toEqual([307, 200, 301, 200]);
});

test("manual returns the redirect", async () => {
  const { client } = clientOf(await renamedWorld(), { redirect: "manual" });
  expect((await client.GET("/repos/{owner}/{repo}", { params })).response.status).toBe(301);
});

test.for(["http://other.test/a", "//other.test/a", "https://forge.test/a", "http://forge.test:81/a"])(
  "the token does not go to %s, nor return from there",
  async (Location) => {
    const { client, sent } = scripted([empty(302, { Location }), empty(302, { Location: `${origin}/b` }), json({})]);
    await unwrap(client.GET("/user"));
    expect(sent.map(({ request }) => [request.headers.get("Authorization"), request.redirect])).toEqual([
      ["Bearer ada", "manual"],
      [null, "manual"],
      [null, "manual"],
    ]);
  },
);

test.for([301, 302, 303])("a write answered with %i is neither repeated nor turned into a read", async (status) => {
  const { client, sent } = scripted([empty(status, { Location: "/user" }), json({})]);
  const { error } = await client.POST("/user/repos", { body: { name: "sprockets" } });
  expect([error.status, sent.length]).toEqual([String(status), 1]);
});

test("a loop of redirects ends", async () => {
  const { client, sent } = scripted(Array.from({ length: 10 }, () => empty(301, { Location: "/user" })));
  expect([(await client.GET("/user")).response.status, sent.length]).toEqual([301, 6]);
});
