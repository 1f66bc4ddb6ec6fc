import { beforeEach, expect, test } from "vitest";
import { clientOf, collect, empty, json, scripted, skipWaits, startWorld } from "./test-support.ts";

beforeEach(skipWaits);

const interval = (seconds) => ({ "X-Poll-Interval": String(seconds) });

test("yields the first answer and each change, at the interval that the server last asked for", async () => {
  const { client, sent } = scripted([
    json([1], { ETag: "a", ...interval(30) }),
    empty(304, interval(90)),
    empty(304),
    json([2], { ETag: "b" }),
    json([3]),
  ]);
  const seen = [];
  for await (const { data } of client.poll("/users")) if (seen.push(data) === 3) break;
  expect(seen).toEqual([[1], [2], [3]]);
  expect(sent.map(({ second }) => second)).toEqual([0, 30, 120, 210, 300]);
});

test.for([
  [undefined, {}, 60],
  [5, {}, 5],
  [5, interval(30), 30],
  [45, interval(30), 45],
  [undefined, interval(0), 1],
])("intervalSeconds %j with %j pauses for %i seconds", async ([intervalSeconds, headers, seconds]) => {
  const { client, sent } = scripted([json([], headers), json({ message: "Not Found" }, {}, 404)]);
  await expect(collect(client.poll("/users", { intervalSeconds }))).rejects.toMatchObject({ status: 404 });
  expect(sent[1].second).toBe(seconds);
});

test("sees a change on the server, and stops at an abort", async () => {
  const world = await startWorld();
  const controller = new AbortController();
  const answers = clientOf(world).client.poll("/user", { signal: controller.signal });
  await answers.next();
  await world.must("PATCH /user", { body: { bio: "Changed" } });
  expect((await answers.next()).value.data.bio).toBe("Changed");
  controller.abort();
  await expect(answers.next()).rejects.toMatchObject({ name: "AbortError" });
});
