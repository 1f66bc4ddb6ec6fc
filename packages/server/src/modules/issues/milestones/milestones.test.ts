import { expect, test } from "vitest";
import { startWorld } from "../../../test-support/world.ts";

const repo = "/repos/acme/widgets";

async function start() {
  const world = await startWorld();
  const send = (method, path, body, token = "ada") => world.must(`${method} ${repo}/${path}`, { body, token });
  const numbers = async (path) => (await send("GET", path)).map(({ number }) => number);
  await send("POST", "milestones", { title: "Some day" });
  await send("POST", "milestones", { title: "Later", due_on: "2026-03-01T01:00:00+01:00" });
  await send("POST", "milestones", { title: "Soon", due_on: "2026-02-01T00:00:00Z" });
  return { world, send, numbers };
}

test("a milestone counts, filters and lists the labels of its issues, which outlive it", async () => {
  const { send, numbers } = await start();
  await send("POST", "issues", { title: "One", milestone: 2, labels: ["question", "bug"] });
  await send("POST", "issues", { title: "Two", milestone: "2", labels: ["bug"] });
  expect((await send("POST", "issues", { title: "A reader's", milestone: 2 }, "cy")).milestone).toBeNull();
  expect((await send("PATCH", "issues/2", { state: "closed" })).milestone).toMatchObject({
    open_issues: 1,
    closed_issues: 1,
    due_on: "2026-03-01T00:00:00Z",
    creator: { login: "ada" },
  });
  expect((await send("GET", "milestones/2/labels")).map(({ name }) => name)).toEqual(["bug", "question"]);
  for (const [filter, expected] of Object.entries({ 2: [2, 1], 1: [], "*": [2, 1], none: [3] }))
    expect(await numbers(`issues?state=all&milestone=${filter}`), filter).toEqual(expected);
  expect(await numbers("milestones?sort=completeness&direction=desc")).toEqual([2, 3, 1]);

  expect((await send("PATCH", "issues/2", { milestone: null })).milestone).toBeNull();
  await send("DELETE", "milestones/2");
  expect(await numbers("issues?milestone=none")).toEqual([3, 1]);
});

test("milestones are sorted, closed and reopened, and a number is never used again", async () => {
  const { world, send, numbers } = await start();
  expect(await numbers("milestones")).toEqual([3, 2, 1]);
  const closed = await send("PATCH", "milestones/2", { state: "closed", due_on: null });
  expect(closed).toMatchObject({ title: "Later", closed_at: world.now, due_on: null });
  expect([await numbers("milestones"), await numbers("milestones?state=closed")]).toEqual([[3, 1], [2]]);
  expect((await send("PATCH", "milestones/2", { state: "open" })).closed_at).toBeNull();
  await send("DELETE", "milestones/3");
  expect((await send("POST", "milestones", { title: "Soon" })).number).toBe(4);

  for (const [line, body, field, code] of [
    [`POST ${repo}/milestones`, { title: "Soon" }, "title", "already_exists"],
    [`PATCH ${repo}/milestones/1`, { title: "Soon" }, "title", "already_exists"],
    [`POST ${repo}/issues`, { title: "Wobble", milestone: 3 }, "milestone", "invalid"],
    ["POST /repos/acme/gadgets/issues", { title: "Wobble", milestone: 1 }, "milestone", "invalid"],
    [`GET ${repo}/issues?milestone=Soon`, undefined, "milestone", "invalid"],
  ]) {
    const answer = await world.request(line, { token: "ada", body });
    expect([answer.status, answer.body.errors], line).toMatchObject([422, [{ field, code }]]);
  }
});
