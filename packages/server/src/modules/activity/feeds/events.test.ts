import { expect, test } from "vitest";
import { readRef } from "../../../git/refs.ts";
import { startWorld } from "../../../test-support/world.ts";
import { findAccount } from "../../accounts/accounts.ts";
import { commitFiles } from "../../refs/commit-files.ts";
import { updateRef } from "../../refs/update-ref.ts";
import { pusherOf } from "../../rules/push.ts";
import { recordEvent } from "./record.ts";

const widgets = { id: 1, default_branch: "main" };
const feed = async (world, path, token?) => (await world.request(`GET ${path}`, { token })).body;
const summary = async (world, path, token?) =>
  (await feed(world, path, token)).map(({ type, repo }) => `${type} ${repo.name}`);
const star = (world, repo, token = "ada") => world.must(`PUT /user/starred/${repo}`, { token });
const manyStars = (world, count) =>
  world.write(async (db) => {
    for (let made = 0; made < count; made++)
      await recordEvent(db, { repo: widgets, actor: { id: 1 }, now: world.now }, { type: "WatchEvent" });
  });

test("a feed is polled by ETag or by time", async () => {
  const world = await startWorld({ settings: { poll_interval_seconds: 5 } });
  const poll = (headers) => world.request("GET /events", { headers });
  await star(world, "acme/widgets");
  const { headers } = await poll({});
  const unchanged = await poll({ "If-None-Match": headers.get("etag") });
  expect([unchanged.status, unchanged.headers.get("x-poll-interval")]).toEqual([304, "5"]);

  const since = { "If-Modified-Since": headers.get("last-modified") };
  expect((await poll(since)).status).toBe(304);
  await star(world, "acme/gadgets");
  expect([(await poll(since)).status, (await poll({ "If-None-Match": headers.get("etag") })).status]).toEqual([
    200, 200,
  ]);
});

test.each(["service", "github"])("each action is one event, in the %s dialect", async (dialect) => {
  const world = await startWorld({ dialect });
  for (const _ of ["once", "again"]) {
    await star(world, "acme/widgets");
    await world.must("POST /repos/acme/widgets/forks", { token: "dee" });
    await world.must("PUT /repos/acme/widgets/collaborators/cy");
    await world.must("PATCH /repos/acme/vault", { body: { private: false } });
  }
  await world.must("POST /repos/acme/widgets/issues", { body: { title: "Wobble" } });
  await world.must("POST /repos/acme/widgets/issues/1/comments", { body: { body: "Still" } });
  await world.must("PATCH /repos/acme/widgets/issues/1", { body: { state: "closed" } });
  await world.must("POST /user/repos", { body: { name: "new", auto_init: true } });

  expect((await feed(world, "/events")).reverse()).toMatchObject([
    {
      type: "WatchEvent",
      actor: { login: "ada" },
      org: { login: "acme" },
      payload: { action: "started" },
      public: true,
    },
    { type: "ForkEvent", payload: { forkee: { full_name: "dee/widgets" } } },
    { type: "MemberEvent", payload: { action: "added", member: { login: "cy" } } },
    { type: "PublicEvent", repo: { name: "acme/vault" } },
    { type: "IssuesEvent", payload: { action: "opened", issue: { title: "Wobble" } } },
    { type: "IssueCommentEvent", payload: { comment: { body: "Still" } } },
    { type: "IssuesEvent", payload: { action: "closed" } },
    { type: "CreateEvent", payload: { ref: null, ref_type: "repository" } },
    { type: "CreateEvent", payload: { ref: "main", ref_type: "branch", master_branch: "main" } },
  ]);
});

test.each([0, 60])("a push lists what the branch gained, with commits %i seconds apart", async (gap) => {
  const world = await startWorld();
  const [before, shared, head] = await world.forgeline.services.write(async (tx) => {
    const { db } = tx;
    const actor = await findAccount(db, "bo");
    const shas = [await readRef(db, 1, "refs/heads/main")];
    for (const message of ["Shared", "Own"]) {
      world.advance(gap);
      shas.push(
        await commitFiles(tx, widgets, {
          branch: "work",
          parent: shas.at(-1),
          files: { message },
          message,
          author: actor,
        }),
      );
    }
    const pusher = pusherOf({ actor, viewer: { kind: "classic", scopes: new Set(["repo"]) } });
    const move = (name, to, force?) => updateRef(tx, widgets, { name, to, pusher, force });
    await move("refs/heads/work", shas[1], true);
    await move("refs/heads/main", shas[2]);
    await move("refs/tags/v2", shas[2]);
    await move("refs/heads/work", null);
    return shas;
  });

  const commits = [
    { sha: shared, message: "Shared", distinct: false, author: { name: "Bo Example", email: "bo@example.com" } },
    { sha: head, message: "Own", distinct: true },
  ];
  expect((await feed(world, "/repos/acme/widgets/events")).reverse()).toMatchObject([
    { type: "PushEvent", payload: { ref: "refs/heads/work", size: 0, commits: [] } },
    { type: "PushEvent", payload: { repository_id: 1, size: 2, distinct_size: 1, before, head, commits } },
    { type: "CreateEvent", payload: { ref: "v2", ref_type: "tag" } },
    { type: "DeleteEvent", payload: { ref: "work", ref_type: "branch" } },
  ]);
});

test("each feed holds its own events, and private ones only for those allowed", async () => {
  const world = await startWorld();
  await world.must("POST /repos/acme/widgets/forks", { token: "dee" });
  for (const repo of ["dee/widgets", "acme/vault", "bo/notes"]) await star(world, repo, "bo");
  const [notes, vault, fork] = ["bo/notes", "acme/vault", "dee/widgets"].map((name) => `WatchEvent ${name}`);
  const forked = "ForkEvent acme/widgets";

  for (const [path, token, expected] of [
    ["/events", "bo", [notes, fork, forked]],
    ["/networks/dee/widgets/events", undefined, [fork, forked]],
    ["/orgs/acme/events", "bo", [forked]],
    ["/repos/acme/vault/events", "ada", [vault]],
    ["/users/bo/events", "bo", [notes, vault, fork]],
    ["/users/bo/events", "ada", [notes, fork]],
    ["/users/bo/events/public", "bo", [notes, fork]],
    ["/users/bo/events/orgs/acme", "bo", [vault, forked]],
    ["/users/dee/events/orgs/acme", "dee", [forked]],
  ]) {
    expect(await summary(world, path, token), `${path} for ${token}`).toEqual(expected);
  }
  expect((await world.request("GET /users/bo/events/orgs/acme", { token: "ada" })).status).toBe(404);
});

test("an event is public only if it was and its repository is", async () => {
  const world = await startWorld();
  await star(world, "acme/vault");
  await star(world, "acme/gadgets");
  await world.must("PATCH /repos/acme/vault", { body: { private: false } });
  await world.must("PATCH /repos/acme/gadgets", { body: { private: true } });
  expect(await summary(world, "/events")).toEqual(["PublicEvent acme/vault"]);
  expect(await summary(world, "/repos/acme/vault/events", "cy")).toEqual(["PublicEvent acme/vault"]);
  expect((await feed(world, "/users/ada/events", "ada")).map((event) => event.public)).toEqual([true, false, false]);
});

test("a fork that goes private takes its event out of sight", async () => {
  const world = await startWorld();
  await world.must("POST /repos/acme/widgets/forks", { token: "dee" });
  await world.must("PATCH /repos/dee/widgets", { token: "dee", body: { private: true } });
  expect(await summary(world, "/repos/acme/widgets/events", "ada")).toEqual([]);
  expect(await summary(world, "/repos/acme/widgets/events", "dee")).toEqual(["ForkEvent acme/widgets"]);
});

test("a private issue's events need the permission to read issues", async () => {
  const world = await startWorld();
  await world.must("POST /repos/acme/vault/issues", { body: { title: "Late" } });
  const seenWith = async (permissions) =>
    summary(
      world,
      "/repos/acme/vault/events",
      await world.issue({ kind: "fine_grained", user: "ada", resource_owner: "acme", permissions }),
    );
  expect([await seenWith({ metadata: "read" }), await seenWith({ issues: "read" })]).toEqual([
    [],
    ["IssuesEvent acme/vault"],
  ]);
});

test.each([
  ["service", 30],
  ["github", 15],
])("the public feed in the %s dialect has pages of %i, and ends at 300", async (dialect, size) => {
  const world = await startWorld({ dialect });
  await manyStars(world, 310);
  expect(await feed(world, "/events")).toHaveLength(size);
  expect((await feed(world, "/events?per_page=100&page=3")).at(-1).id).toBe("11");
  expect(await feed(world, "/events?per_page=100&page=4")).toEqual([]);
});

test("an event shows after the lag, and after 90 days is hidden and then deleted", async () => {
  const world = await startWorld({ settings: { feed_lag_seconds: 30 } });
  await star(world, "acme/widgets");
  const lengths = [];
  for (const seconds of [29, 1, 90 * 86_400 - 30, 1]) {
    world.advance(seconds);
    lengths.push((await feed(world, "/events")).length);
  }
  expect(lengths).toEqual([0, 1, 1, 0]);
  await manyStars(world, 100);
  expect(await world.write((db) => db.selectFrom("events").select("id").execute())).toHaveLength(100);
});

test("events about issues are hidden while their repository has issues switched off", async () => {
  const world = await startWorld();
  await star(world, "acme/widgets");
  await world.must("POST /repos/acme/widgets/issues", { body: { title: "Wobbles" } });
  await world.must("POST /repos/acme/widgets/issues/1/comments", { body: { body: "Still" } });
  for (const [has_issues, types] of [
    [false, ["WatchEvent"]],
    [true, ["IssueCommentEvent", "IssuesEvent", "WatchEvent"]],
  ]) {
    await world.must("PATCH /repos/acme/widgets", { body: { has_issues } });
    for (const path of ["/events", "/repos/acme/widgets/events"])
      expect((await feed(world, path, "ada")).map(({ type }) => type)).toEqual(types);
  }
});

test("a user receives what others do in watched repositories, and only they see the private part", async () => {
  const world = await startWorld();
  for (const [repo, body] of Object.entries({
    widgets: { subscribed: true },
    vault: { subscribed: true },
    gadgets: { ignored: true },
  })) {
    await world.must(`PUT /repos/acme/${repo}/subscription`, { token: "bo", body });
    for (const token of ["ada", "bo"]) await star(world, `acme/${repo}`, token);
  }
  const received = "/users/bo/received_events";
  expect(await summary(world, received, "bo")).toEqual(["WatchEvent acme/vault", "WatchEvent acme/widgets"]);
  expect(await summary(world, received, "ada")).toEqual(["WatchEvent acme/widgets"]);
  expect(await summary(world, `${received}/public`, "bo")).toEqual(["WatchEvent acme/widgets"]);
});
