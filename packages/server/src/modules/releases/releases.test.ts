import { expect, test } from "vitest";
import { widgets } from "../../test-support/ref-rules.ts";
import { startWorld } from "../../test-support/world.ts";

const releases = `${widgets}/releases`;

async function setUp() {
  const world = await startWorld();
  return {
    world,
    create: (body) => world.must(`POST ${releases}`, { body }),
    edit: ({ url }, body) => world.must(`PATCH ${url}`, { body }),
    send: (line, body?, token = "ada") => world.request(line, { body, token }),
    latest: async () => (await world.request(`GET ${releases}/latest`)).body.tag_name,
  };
}

test("a draft has no tag, and is seen only by those who may push", async () => {
  const { world, create, edit, send } = await setUp();
  const draft = await create({ tag_name: "app/v2", target_commitish: "feature/faster", draft: true });
  const asset = await world.must(`POST ${draft.assets_url}?name=a.txt`, { body: "a" });
  expect(draft).toMatchObject({
    published_at: null,
    tarball_url: null,
    html_url: expect.stringContaining("untagged-"),
  });
  expect((await send(`GET ${widgets}/git/ref/tags/app/v2`)).status).toBe(404);
  expect((await send(`GET ${releases}/tags/app/v2`)).status).toBe(404);

  const grant = (contents) => world.issue({ kind: "fine_grained", user: "ada", permissions: { contents } });
  const workflow = (contents) =>
    world.issue({ kind: "workflow", repository: "acme/widgets", permissions: { contents } });
  const scopeless = await world.issue({ kind: "classic", user: "ada", scopes: [] });
  const urls = [draft.url, draft.assets_url, asset.url, asset.browser_download_url, `${draft.url}/reactions`];
  const seenBy = async (token) => [
    (await world.request(`GET ${releases}`, { token })).body.length,
    ...(await Promise.all(urls.map(async (url) => (await world.request(`GET ${url}`, { token })).status))),
  ];
  for (const token of [undefined, "dee", scopeless, await grant("write"), await workflow("read")])
    expect(await seenBy(token)).toEqual([0, 404, 404, 404, 404, 404]);
  for (const token of ["bo", await workflow("write")])
    expect(await seenBy(token)).toEqual([1, 200, 200, 200, 302, 200]);
  expect((await send(`GET /repos/acme/gadgets/releases/assets/${asset.id}`)).status).toBe(404);

  await world.must(`POST ${widgets}/branches/feature/faster/rename`, { body: { new_name: "fast" } });
  const published = await edit(draft, { draft: false });
  expect(published).toMatchObject({ target_commitish: "fast", published_at: world.now });
  const { sha } = await world.must(`GET ${widgets}/commits/fast`);
  expect((await world.must(`GET ${widgets}/git/ref/tags/app/v2`)).object.sha).toBe(sha);
  for (const tag of ["app/v2", "app%2Fv2"])
    expect((await world.request(`GET ${releases}/tags/${tag}`)).body.id).toBe(draft.id);
  expect((await send(`GET ${published.tarball_url}`)).status).toBe(302);
});

test("a refused release leaves no record and no tag", async () => {
  const { world, create, send } = await setUp();
  await create({ tag_name: "v1.0.0", target_commitish: "ignored" });
  const conditions = { ref_name: { include: ["refs/tags/locked-*"], exclude: [] } };
  const ruleset = { name: "Tags", target: "tag", enforcement: "active", conditions, rules: [{ type: "creation" }] };
  await world.must(`POST ${widgets}/rulesets`, { body: ruleset });

  for (const [body, error] of [
    [{ tag_name: "v1.0.0" }, { resource: "Release", field: "tag_name", code: "already_exists" }],
    [{ tag_name: "" }, { message: "tag_name is not a valid tag" }],
    [{ tag_name: "a b", draft: true }, { message: "tag_name is not a valid tag" }],
    [
      { tag_name: "v2", target_commitish: "nowhere" },
      { field: "target_commitish", code: "invalid" },
    ],
    [{ tag_name: "v2", target_commitish: "nowhere", draft: true }, { field: "target_commitish" }],
    [{ tag_name: "v1.0.0/x" }, {}],
    [{ tag_name: "locked-1" }, { message: expect.stringContaining("restricted") }],
  ])
    expect(await send(`POST ${releases}`, body, "bo")).toMatchObject({ status: 422, body: { errors: [error] } });
  expect(await world.must(`GET ${releases}`)).toHaveLength(1);
  expect(await world.must(`GET ${widgets}/tags`)).toHaveLength(1);
  expect((await send("POST /repos/bo/notes/releases", { tag_name: "v1" }, "bo")).text).toContain(
    "Repository is empty.",
  );
});

test("one full release is the latest", async () => {
  const { world, create, edit, latest } = await setUp();
  const candidate = await create({ tag_name: "v3.0.0", prerelease: true, make_latest: "true" });
  expect(await latest()).toBeUndefined();
  const ten = await create({ tag_name: "v1.10.0" });
  const two = await create({ tag_name: "v1.2.0" });
  expect(await latest()).toBe("v1.2.0");
  await edit(await create({ tag_name: "v1.1.0", draft: true, make_latest: "false" }), { draft: false });
  await edit(ten, { name: "Ten" });
  expect(await latest()).toBe("v1.2.0");
  await create({ tag_name: "v1.3.0", make_latest: "legacy" });
  expect(await latest()).toBe("v1.10.0");
  await edit(ten, { make_latest: "false" });
  expect(await latest()).toBe("v1.3.0");
  await edit(two, { make_latest: "true" });
  expect(await latest()).toBe("v1.2.0");
  await edit(candidate, { prerelease: false });
  expect(await latest()).toBe("v3.0.0");
  await world.must(`DELETE ${candidate.url}`);
  expect(await latest()).toBe("v1.10.0");
  await world.must(`GET ${widgets}/git/ref/tags/v3.0.0`);
});

test("deleting the tag turns its release into a draft, and takes it out of the feed", async () => {
  const { world, create, latest } = await setUp();
  await create({ tag_name: "v1.0.0" });
  const { url } = await create({ tag_name: "v2" });
  const feed = async () =>
    (await world.request(`GET ${widgets}/events`)).body.flatMap(({ payload }) => payload.release?.tag_name ?? []);
  expect(await feed()).toEqual(["v2", "v1.0.0"]);

  await world.must(`DELETE ${widgets}/git/refs/tags/v2`);

  expect(await world.must(`GET ${url}`)).toMatchObject({ draft: true, tag_name: "v2", published_at: null });
  expect([await latest(), await feed()]).toEqual(["v1.0.0", ["v1.0.0"]]);
});

test("a private release is in the feed only for a token that may read contents", async () => {
  const { world } = await setUp();
  await world.must("POST /repos/acme/vault/releases", { body: { tag_name: "v1" } });
  for (const [permissions, isShown] of [
    [{ contents: "read" }, true],
    [{ issues: "read" }, false],
  ]) {
    const token = await world.issue({ kind: "workflow", repository: "acme/vault", permissions });
    expect((await world.request("GET /repos/acme/vault/events", { token })).text.includes("ReleaseEvent")).toBe(
      isShown,
    );
  }
});

test("reactions are counted, and a release outlives its author", async () => {
  const { world, send } = await setUp();
  const { url } = (await send(`POST ${releases}`, { tag_name: "v1.0.0" }, "bo")).body;
  const react = (content) => send(`POST ${url}/reactions`, { content }, "cy");
  const { id } = (await react("heart")).body;
  expect([(await react("heart")).status, (await react("eyes")).status, (await react("-1")).status]).toEqual([
    200, 201, 422,
  ]);
  await world.must(`DELETE ${url}/reactions/${id}`, { token: "cy" });
  await world.must("DELETE /admin/users/bo");
  await world.runJobs();
  expect(await world.must(`GET ${url}`)).toMatchObject({
    author: { login: "ghost" },
    reactions: { total_count: 1, eyes: 1 },
  });
});
