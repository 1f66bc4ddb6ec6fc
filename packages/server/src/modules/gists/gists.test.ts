import { Readable } from "node:stream";
import { expect, test } from "vitest";
import { importArchive } from "../../commands/archive.ts";
import { download, exported, filesIn, packed } from "../../test-support/archives.ts";
import { graphql } from "../../test-support/graphql.ts";
import { signIn, visitor } from "../../test-support/pages.ts";
import { origin, startWorld } from "../../test-support/world.ts";

const contents = (files) => Object.fromEntries(Object.entries(files).map(([name, content]) => [name, { content }]));
const create = (world, files, more = {}, token = "bo") =>
  world.must("POST /gists", { token, body: { files: contents(files), ...more } });
const idsAt = async (world, path, token) => (await world.request(`GET ${path}`, { token })).body.map(({ id }) => id);
const textsOf = ({ files }) => Object.fromEntries(Object.values(files).map((file) => [file.filename, file.content]));
const rowsIn = async (world, table) =>
  (await world.forgeline.services.store.read.selectFrom(table).selectAll().execute()).length;

test("an edit adds, changes, renames and deletes files, and each revision stays readable", async () => {
  const world = await startWorld();
  const first = await create(world, { "a.py": "one\ntwo\n", "b #.html": "<script>\r\n", c: "c\n" }, { public: "true" });
  const path = `/gists/${first.id}`;
  const edit = (body, token = "bo") => world.request(`PATCH ${path}`, { token, body });
  expect(first).toMatchObject({ public: true, owner: { login: "bo" }, files: { "a.py": { language: "Python" } } });

  world.advance(60);
  const files = {
    "a.py": { content: "one\n2\n3\n" },
    "b #.html": { filename: "é.html" },
    c: null,
    d: { content: "d" },
  };
  const { body: second } = await edit({ description: "Two", files });
  expect(textsOf(second)).toEqual({ "a.py": "one\n2\n3\n", d: "d", "é.html": "<script>\r\n" });
  expect(second).toMatchObject({ description: "Two", updated_at: world.now, created_at: first.created_at });
  expect(await world.must(`GET ${path}/commits`)).toMatchObject([
    { user: { login: "bo" }, committed_at: world.now, change_status: { additions: 3, deletions: 2, total: 5 } },
    { version: first.history[0].version, change_status: { additions: 4, deletions: 0 } },
  ]);
  const earlier = await world.must(`GET ${path}/${first.history[0].version}`);
  expect([earlier.files, earlier.history]).toEqual([first.files, first.history]);

  for (const url of [first.files["b #.html"].raw_url, `${first.html_url}/raw/%C3%A9.html`]) {
    const { text, headers } = await world.request(`GET ${url.replace(origin, "")}`);
    expect([text, headers.get("content-type")]).toEqual(["<script>\r\n", "text/plain; charset=utf-8"]);
    expect(headers.get("content-security-policy")).toContain("sandbox");
  }
  expect((await world.request(`GET /gist/${first.id}/raw/c`)).status).toBe(404);

  for (const [files, reason] of [
    [{ "x/y": { content: "x" } }, "folders"],
    [{ ".git": { content: "x" } }, "not one that git accepts"],
    [{ x: { content: " \n" } }, "blank"],
    [{ x: { filename: "y" } }, 'no file "x"'],
    [{ d: { filename: "a.py" } }, "Two files"],
    [{ d: {}, "a.py": { content: "" }, "é.html": null }, "at least one file"],
    [{ ["__proto__"]: { content: "x" } }, "__proto__ cannot be used"],
  ]) {
    const { status, body } = await edit({ description: "Refused", files });
    expect([status, body.errors[0].message]).toEqual([422, expect.stringContaining(reason)]);
  }
  expect((await world.request("POST /gists", { token: "bo", body: { files: {} } })).status).toBe(422);
  expect((await edit({ description: "Mine" }, "ada")).status).toBe(403);
  expect((await world.request(`DELETE ${path}`, { token: "ada" })).status).toBe(403);
  expect((await edit({ files: { d: { content: "d" } } })).body).toEqual(second);
});

test("what is too large is truncated, and sending it back loses nothing", async () => {
  const world = await startWorld();
  const large = `x${"é".repeat(2 ** 19)}`;
  const many = Object.fromEntries(Array.from({ length: 300 }, (_, index) => [`z${index}`, "z"]));
  const gist = await create(world, { large, ...many });
  const { content, truncated, size } = gist.files.large;
  expect([gist.truncated, Object.keys(gist.files).length, truncated]).toEqual([true, 300, true]);
  expect(content === large.slice(0, -1)).toBe(true);

  // As gh renames a file.
  const files = { large: { content: "" }, huge: { filename: "huge", content } };
  const renamed = await world.must(`POST /gists/${gist.id}`, { token: "bo", body: { files } });
  expect([renamed.files.large, renamed.files.huge.size]).toEqual([undefined, size]);
});

test("a secret gist opens by its id, and is listed to nobody else", async () => {
  const world = await startWorld();
  const repos = () =>
    Promise.all(["/repositories", "/user/repos", "/users", "/events"].map((path) => idsAt(world, path, "bo")));
  const before = await repos();
  const open = await create(world, { a: "a" }, { public: true });
  world.advance(60);
  const secret = await create(world, { s: "s" });
  const unscoped = await world.issue({ kind: "classic", user: "bo", scopes: ["repo"] });

  expect(await repos()).toEqual(before);
  expect((await world.request(`GET /gists/${secret.id}`)).body.files.s.content).toBe("s");
  for (const path of ["/gists", "/users/bo/gists"]) {
    expect(await idsAt(world, path, "bo")).toEqual([secret.id, open.id]);
    for (const token of [unscoped, undefined]) expect(await idsAt(world, path, token)).toEqual([open.id]);
  }
  expect(await idsAt(world, "/users/bo/gists", "ada")).toEqual([open.id]);
  expect(await idsAt(world, "/gists/public", "bo")).toEqual([open.id]);
  expect(await idsAt(world, `/gists?since=${world.now}`, "bo")).toEqual([secret.id]);
  expect(await world.must("GET /user", { token: "bo" })).toMatchObject({ public_gists: 1, private_gists: 1 });

  const query = `{ user(login: "bo") { gists(privacy: ALL) { nodes { name files { name text } } } } }`;
  const nodesFor = async (token) => (await graphql(world, query, { token })).data.user.gists.nodes;
  const shown = { name: open.id, files: [{ name: "a", text: "a" }] };
  expect(await nodesFor("bo")).toMatchObject([shown, { name: secret.id }]);
  for (const token of [unscoped, "ada"]) expect(await nodesFor(token)).toEqual([shown]);

  const fork = await world.must(`POST /gists/${secret.id}/forks`, { token: "cy" });
  expect(fork.public).toBe(false);
  expect(await idsAt(world, `/gists/${secret.id}/forks`, "cy")).toEqual([fork.id]);
  expect(await idsAt(world, `/gists/${secret.id}/forks`, "bo")).toEqual([]);
  expect((await world.must(`GET /gists/${fork.id}`, { token: "cy" })).fork_of.id).toBe(secret.id);
  expect((await world.request(`GET /gists/${fork.id}`)).text).not.toContain(secret.id);
});

test("comments, stars and forks, and what a deletion leaves of them", async () => {
  const world = await startWorld();
  const status = async (line, token, body) => (await world.request(line, { token, body })).status;
  const objects = await rowsIn(world, "git_objects");
  const [gist, other] = [await create(world, { a: "a" }, { public: true }), await create(world, { b: "b" })];
  const path = `/gists/${gist.id}`;
  const comment = await world.must(`POST ${path}/comments`, { token: "cy", body: { body: "Nice" } });
  const own = `${path}/comments/${comment.id}`;
  expect(await status(`PATCH ${own}`, "bo", { body: "Superb" })).toBe(403);
  expect(await status(`DELETE ${own}`, "dee")).toBe(403);
  expect(await status(`GET /gists/${other.id}/comments/${comment.id}`)).toBe(404);
  await world.must(`PATCH ${own}`, { token: "cy", body: { body: "Fine" } });
  expect(await world.must(`GET ${path}/comments`)).toMatchObject([{ body: "Fine", author_association: "NONE" }]);
  expect((await world.must(`GET ${path}`)).comments).toBe(1);
  expect([await status(`DELETE ${own}`, "bo"), await status(`GET ${own}`)]).toEqual([204, 404]);

  for (const each of [gist, other, gist]) await world.must(`PUT /gists/${each.id}/star`, { token: "cy" });
  expect(await idsAt(world, "/gists/starred", "cy")).toEqual([other.id, gist.id]);
  await world.must(`DELETE /gists/${other.id}/star`, { token: "cy" });
  expect([await status(`GET ${path}/star`, "cy"), await status(`GET /gists/${other.id}/star`, "cy")]).toEqual([
    204, 404,
  ]);

  expect(await status(`POST ${path}/forks`, "bo")).toBe(422);
  const fork = await world.must(`POST ${path}/forks`, { token: "cy" });
  expect((await world.must(`POST ${path}/forks`, { token: "cy" })).id).toBe(fork.id);
  await world.must(`POST /gists/${fork.id}/comments`, { token: "bo", body: { body: "Enjoy" } });
  await world.must(`PATCH /gists/${fork.id}`, { token: "cy", body: { files: contents({ c: "c" }) } });
  expect(textsOf(await world.must(`GET ${path}`))).toEqual({ a: "a" });

  await world.must("DELETE /admin/users/bo");
  for (const _ of ["before the purge", "after it"]) {
    expect([await status(`GET ${path}`), await status(`GET /gist/${other.id}/raw/b`)]).toEqual([404, 404]);
    expect([await idsAt(world, "/gists/starred", "cy"), await idsAt(world, "/gists/public")]).toEqual([[], [fork.id]]);
    const left = await world.must(`GET /gists/${fork.id}`);
    expect([textsOf(left), left.fork_of, left.history[1].user]).toEqual([{ a: "a", c: "c" }, undefined, null]);
    expect(await world.must(`GET /gists/${fork.id}/comments`)).toMatchObject([{ user: null }]);
    await world.runJobs();
  }
  await world.must(`DELETE /gists/${fork.id}`, { token: "cy" });
  expect([await status(`GET /gists/${fork.id}`), (await world.must("GET /users/cy")).public_gists]).toEqual([404, 0]);
  await world.runJobs();
  expect([await rowsIn(world, "gists"), await rowsIn(world, "git_objects")]).toEqual([0, objects]);
});

test("a user's export carries their gists, and the secret ones only with the scope", async () => {
  const [source, target] = [await startWorld(), await startWorld()];
  const [open, secret] = [await create(source, { a: "a" }, { public: true }), await create(source, { s: "s" })];
  source.advance(60);
  await source.must(`PATCH /gists/${open.id}`, {
    token: "bo",
    body: { description: "Two", files: contents({ b: "b" }) },
  });
  await source.must(`POST /gists/${open.id}/comments`, { token: "cy", body: { body: "Nice" } });
  const unscoped = await source.issue({ kind: "classic", user: "bo", scopes: ["repo"] });
  const start = (token) => exported(source, { repositories: [], org_metadata_only: true }, "/user/migrations", token);
  const restore = (archive) => importArchive(target.forgeline.services.store, Readable.from([archive]));
  const [partial, whole] = [await download(source, await start(unscoped), unscoped), await start("bo")];
  const files = await filesIn(partial);
  expect(Object.entries(files).join()).not.toContain(secret.id);
  expect((await source.request(`GET ${whole}/archive`, { token: unscoped })).status).toBe(403);

  const record = `gists/${open.id}/gist.json`;
  const damaged = { ...files, [record]: String(files[record]).replace(open.history[0].version, "0".repeat(40)) };
  await expect(restore(await packed(damaged))).rejects.toThrow("Its history has no commit");
  const leftOut = async (archive) => (await restore(archive)).leftOut.bo.filter(({ what }) => /gists/i.test(what));
  expect(await leftOut(partial)).toMatchObject([{ what: expect.stringContaining("gist scope"), count: 1 }]);
  expect(await leftOut(await download(source, whole, "bo"))).toMatchObject([
    { what: expect.stringContaining("has already"), count: 1 },
  ]);
  for (const path of [open.id, `${open.id}/${open.history[0].version}`, secret.id])
    expect(await target.must(`GET /gists/${path}`)).toEqual(await source.must(`GET /gists/${path}`));
  expect(await target.must(`GET /gists/${open.id}/comments`)).toMatchObject([
    { body: "Nice", user: { login: "cy" }, created_at: source.now },
  ]);
  const edited = await target.must(`PATCH /gists/${open.id}`, { token: "bo", body: { files: { a: null } } });
  expect([textsOf(edited), edited.history.length]).toEqual([{ b: "b" }, 3]);
});

const id = "ab".repeat(16);
const seed = {
  users: [{ login: "ada" }, { login: "bo" }],
  gists: [{ owner: "bo", id, description: "Seeded", files: { "a.md": "# Title\n", "b.js": "spin();\n" } }],
  tokens: [{ token: "ada", user: "ada", scopes: ["gist"] }],
};

test("a seeded gist has a page, whose forms comment, star and fork", async () => {
  const world = await startWorld({ seed });
  const anonymous = await visitor(world).get(`/gist/${id}`);
  expect([anonymous.text, anonymous.forms]).toEqual([expect.stringMatching(/Seeded.*Title.*spin ?\(\)/), []]);
  expect((await visitor(world).get("/-/users/bo/gists")).html).not.toContain(id);

  let page = await (await signIn(world, "ada")).get(`/gist/${id}`);
  page = await (await page.submit("Comment", { body: "Handy" })).submit("Star");
  expect(page.text).toMatch(/1 star.*Unstar.*1 comment.*Handy/);
  page = await (await page.submit("Delete")).submit("Unstar");
  expect(page.text).toMatch(/0 stars.*0 comments/);
  expect((await page.submit("Fork")).path).toBe(`/gist/${(await idsAt(world, "/gists", "ada"))[0]}`);
});
