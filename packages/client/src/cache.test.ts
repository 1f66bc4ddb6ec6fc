import { expect, test } from "vitest";
import { unwrap } from "./index.ts";
import { clientOf, empty, json, scripted, startWorld, widgets } from "./test-support.ts";

const params = { path: widgets };
const statusesOf = (sent) => sent.map(({ status }) => status);
const conditionsOf = (sent, name = "If-None-Match") => sent.map(({ request }) => request.headers.get(name));

test("an unchanged answer is free, and comes with the current headers", async () => {
  const world = await startWorld();
  const { client, sent } = clientOf(world);
  const first = await client.GET("/repos/{owner}/{repo}", { params });
  await world.must("GET /user");
  const second = await client.GET("/repos/{owner}/{repo}", { params });
  const third = await client.GET("/repos/{owner}/{repo}", { params });

  expect(statusesOf(sent)).toEqual([200, 304, 304]);
  expect([second.data, third.data]).toEqual([first.data, first.data]);
  expect(third.response.status).toBe(200);
  expect(third.response.headers.get("X-RateLimit-Used")).toBe("2");
});

test("a change or a deletion by anyone shows at once", async () => {
  const world = await startWorld();
  const { client } = clientOf(world);
  const read = () => client.GET("/repos/{owner}/{repo}", { params });
  await read();
  await world.must("PATCH /repos/acme/widgets", { body: { description: "Changed" } });
  expect((await read()).data.description).toBe("Changed");
  await world.must("DELETE /repos/acme/widgets");
  expect((await read()).response.status).toBe(404);
});

test("tokens and media types never share an entry", async () => {
  const { client, sent } = clientOf(await startWorld());
  for (const options of [{}, { accept: "star" }, { headers: { Authorization: "Bearer bo" } }, {}]) {
    await unwrap(client.GET("/user/starred", options));
  }
  expect(conditionsOf(sent)).toEqual([null, null, null, expect.any(String)]);
});

test("Last-Modified serves where there is no ETag", async () => {
  const date = "Thu, 01 Jan 2026 12:00:00 GMT";
  const { client, sent } = scripted([json({ id: 1 }, { "Last-Modified": date }), empty(304)]);
  await client.GET("/user");
  expect(await unwrap(client.GET("/user"))).toEqual({ id: 1 });
  expect(conditionsOf(sent, "If-Modified-Since")).toEqual([null, date]);
});

test("the caller's own condition gets the 304", async () => {
  const { client } = clientOf(await startWorld());
  const { response } = await client.GET("/user");
  const again = await client.GET("/user", { headers: { "If-None-Match": response.headers.get("ETag") } });
  expect(again.response.status).toBe(304);
});

test("the least recently used answer makes room", async () => {
  const page = (tag) => json("x".repeat(10_000), { ETag: tag });
  const answers = [page("a"), page("b"), empty(304), page("c"), empty(304), page("b")];
  const { client, sent } = scripted(answers, { cache: { maxBytes: 25_000 } });
  for (const username of "abacab") await unwrap(client.GET("/users/{username}", { params: { path: { username } } }));
  expect(conditionsOf(sent)).toEqual([null, null, "a", null, "a", null]);
});

test.for([
  ["with the cache off", {}, { cache: false }],
  ["above the bound", {}, { cache: { maxBytes: 10 } }],
  ["marked no-store", { "Cache-Control": "no-store" }, {}],
  ["that is a download", { "Content-Type": "application/zip" }, {}],
])("an answer %s is not kept", async ([, headers, options]) => {
  const { client, sent } = scripted([json({}, { ETag: "a", ...headers }), json({})], options);
  await client.GET("/user");
  await client.GET("/user");
  expect(conditionsOf(sent)).toEqual([null, null]);
});
