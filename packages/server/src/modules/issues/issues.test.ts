import { expect, test } from "vitest";
import { startWorld } from "../../test-support/world.ts";

const repo = "/repos/acme/widgets";
const issues = `${repo}/issues`;
const open = (world, body, token = "ada") =>
  world.must(`POST ${issues}`, { token, body: { title: "Wobble", ...body } });
const patch = (world, token, body) => world.request(`PATCH ${issues}/1`, { token, body });

test("issues are numbered in each repository, and the open ones are counted", async () => {
  const world = await startWorld();
  await world.must("POST /repos/acme/gadgets/issues", { body: { title: "Elsewhere" } });
  const count = async () => (await world.must(`GET ${repo}`)).open_issues_count;
  expect([(await open(world, {})).number, (await open(world, {})).number, await count()]).toEqual([1, 2, 2]);

  await patch(world, "bo", { state: "closed" });
  const closed = await patch(world, "ada", { state: "closed", state_reason: "not_planned" });
  expect(closed.body).toMatchObject({ state_reason: "not_planned", closed_by: { login: "bo" }, closed_at: world.now });
  expect(await count()).toBe(1);

  await patch(world, "ada", { state: "open" });
  expect(await world.must(`GET ${issues}/1`)).toMatchObject({ state_reason: "reopened", closed_by: null });
  expect(await count()).toBe(2);
});

test("a reader opens, edits and closes their own issue, but sets no labels or assignees", async () => {
  const world = await startWorld();
  const extras = { labels: ["bug"], assignees: ["bo"] };
  expect(await open(world, extras, "cy")).toMatchObject({ user: { login: "cy" }, labels: [], assignees: [] });
  const { body } = await patch(world, "cy", { title: "Shake", state: "closed", ...extras });
  expect(body).toMatchObject({ title: "Shake", state: "closed", labels: [], assignee: null });
});

test("on another's issue a reader changes nothing, triage all but the text, and a writer all", async () => {
  const world = await startWorld();
  await open(world, {});
  expect((await patch(world, "cy", { state: "closed" })).status).toBe(403);
  expect((await patch(world, "dee", { title: "Shake" })).status).toBe(403);
  const triaged = await patch(world, "dee", { state: "closed", labels: ["bug", { name: "BUG" }], assignee: "Bo" });
  expect(triaged.body).toMatchObject({ state: "closed", labels: [{ name: "bug" }], assignee: { login: "bo" } });
  expect((await patch(world, "bo", { title: "Shake", assignees: [] })).body).toMatchObject({
    title: "Shake",
    assignees: [],
  });
});

test.each([
  [{ title: " " }, "title"],
  [{ title: "Wobble", assignees: ["bo", "cy"] }, "assignees"],
  [{ title: "Wobble", labels: [" "] }, "labels"],
])("%j is refused, and leaves nothing behind", async (body, field) => {
  const world = await startWorld();
  const answer = await world.request(`POST ${issues}`, { token: "ada", body });
  expect([answer.status, answer.body.errors[0].field]).toEqual([422, field]);
  expect([await world.must(`GET ${issues}`), await world.must("GET /events")]).toEqual([[], []]);
});

test.each([
  ["", [2, 1]],
  ["state=closed", [3]],
  ["state=all&direction=asc", [1, 2, 3]],
  ["assignee=bo", [1]],
  ["assignee=*", [1]],
  ["assignee=none", [2]],
  ["creator=BO", [2]],
  ["mentioned=cy", [1]],
  ["labels=Bug", [2, 1]],
  ["labels=bug,ui", [1]],
  ["labels=b_g", []],
  ["sort=comments", [1, 2]],
  ["sort=updated", [1, 2]],
  ["since=2026-01-01T13:01:00%2B01:00", [1]],
])("the list with ?%s holds %j", async (query, numbers) => {
  const world = await startWorld();
  await open(world, { labels: ["bug", "ui"], assignees: ["bo"] });
  await open(world, { labels: ["bug", 'a,"ui'] }, "bo");
  await open(world, {});
  await world.must(`PATCH ${issues}/3`, { body: { state: "closed" } });
  world.advance(60);
  await world.must(`POST ${issues}/1/comments`, { body: { body: "@cy?" } });
  expect((await world.must(`GET ${issues}?${query}`)).map(({ number }) => number)).toEqual(numbers);
});

test("a comment is counted, listed, and found only through its repository", async () => {
  const world = await startWorld();
  await open(world, {});
  const comment = await world.must(`POST ${issues}/1/comments`, { token: "cy", body: { body: "Me too" } });
  expect(await world.must(`GET ${comment.url}`)).toEqual(comment);
  expect(await world.must(`GET ${issues}/1/comments`)).toEqual([comment]);
  expect(await world.must(`GET ${issues}/1/comments?since=2027-01-01T00:00:00Z`)).toEqual([]);
  expect((await world.must(`GET ${issues}/1`)).comments).toBe(1);
  expect((await world.request(`GET /repos/acme/gadgets/issues/comments/${comment.id}`)).status).toBe(404);
});

test.each([
  [{ has_issues: false }, [200, 410, 410, 410, 410, 410]],
  [{ archived: true }, [200, 200, 200, 403, 403, 403]],
])("a repository with %j answers %j", async (change, statuses) => {
  const world = await startWorld();
  await open(world, {});
  await world.must(`PATCH ${repo}`, { body: change });
  const write = { token: "ada", body: { title: "Shake", body: "Still" } };
  const answers = await Promise.all([
    ...["", "/1", "/1/comments"].map((path) => world.request(`GET ${issues}${path}`)),
    ...[`POST ${issues}`, `PATCH ${issues}/1`, `POST ${issues}/1/comments`].map((line) => world.request(line, write)),
  ]);
  expect(answers.map(({ status }) => status)).toEqual(statuses);
});

test("a lock stops the comments of everyone below the write role", async () => {
  const world = await startWorld();
  await open(world, {}, "cy");
  const comment = async (token) =>
    (await world.request(`POST ${issues}/1/comments`, { token, body: { body: "Still" } })).status;
  await world.must(`PUT ${issues}/1/lock`, { body: { lock_reason: "too heated" } });
  expect(await world.must(`GET ${issues}/1`)).toMatchObject({ locked: true, active_lock_reason: "too heated" });
  expect([await comment("cy"), await comment("dee"), await comment("bo")]).toEqual([403, 403, 201]);
  const edit = async (body) => (await world.request(`PATCH ${issues}/1`, { token: "cy", body })).status;
  expect([await edit({ body: "Still" }), await edit({ state: "closed" })]).toEqual([403, 200]);
  expect(await edit({ state: "open" })).toBe(403);
  await world.must(`DELETE ${issues}/1/lock`);
  expect(await world.must(`GET ${issues}/1`)).toMatchObject({ locked: false, active_lock_reason: null });
  expect(await comment("cy")).toBe(201);
});

test("the number of a deleted issue is not used again", async () => {
  const world = await startWorld();
  await open(world, {});
  await world.write((db) => db.deleteFrom("issues").execute());
  expect((await open(world, {})).number).toBe(2);
});
