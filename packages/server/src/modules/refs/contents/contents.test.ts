import { expect, test, vi } from "vitest";
import { realGit } from "../../../test-support/git.ts";
import { startWorld } from "../../../test-support/world.ts";

const repo = "/repos/acme/widgets";
const upload = (text, more = {}) => ({ message: "Edit", content: Buffer.from(text).toString("base64"), ...more });
const file = (path, content, mode = "100644") => ({ path, mode, content });

async function start() {
  const world = await startWorld();
  const send = (line, body?) => world.request(line.replace(" ", ` ${repo}/`), { token: "ada", body });
  const get = (path) => world.must(`GET ${repo}/${path}`);
  async function push(entries, more = {}) {
    const head = (await get("git/ref/heads/main")).object.sha;
    const tree = await world.must(`POST ${repo}/git/trees`, { body: { base_tree: head, tree: entries } });
    const body = { message: "Push", tree: tree.sha, parents: [head], ...more };
    const { sha } = await world.must(`POST ${repo}/git/commits`, { body });
    await world.must(`PATCH ${repo}/git/refs/heads/main`, { body: { sha } });
    return sha;
  }
  return { world, send, get, push };
}

test.each([`${repo}/contents`, `${repo}/contents/`, "/repositories/1/contents"])(
  "%s lists the root for anyone",
  async (path) => {
    const { body } = await (await startWorld()).request(`GET ${path}`);
    expect(body.map(({ type, name }) => `${type} ${name}`)).toEqual(["file LICENSE", "file README.md", "dir src"]);
  },
);

test("a file is read at a ref, as JSON or raw", async () => {
  const { world, send, get } = await start();
  const [entry] = await get("contents/tools/?ref=feature/faster");
  const raw = await world.request(`GET ${entry.url}`, { headers: { accept: "application/vnd.github.v3.raw" } });

  expect(atob((await world.must(`GET ${entry.url}`)).content)).toBe("time node spin.js\n");
  expect(raw.text).toBe("time node spin.js\n");
  for (const path of [
    "contents/tools",
    "contents/README.md/x",
    "contents/README.md?ref=nope",
    "readme?ref=nope",
    "commits?sha=nope",
  ]) {
    expect((await send(`GET ${path}`)).status).toBe(404);
  }
  expect((await send("GET commits/nope")).status).toBe(422);
});

test("links, submodules and large files say what they are", async () => {
  const { get, push } = await start();
  await push([
    file("src/up", "../README.md", "120000"),
    file("loop", "loop", "120000"),
    file("big", "x".repeat(2 ** 20 + 1)),
    { path: "lib", mode: "160000", sha: "a".repeat(40) },
  ]);

  expect(await get("contents/src/up")).toMatchObject({ type: "file", path: "README.md" });
  expect(await get("contents/loop")).toMatchObject({ type: "symlink", target: "loop" });
  expect(await get("contents/lib")).toMatchObject({ type: "submodule", git_url: null });
  expect(await get("contents/big")).toMatchObject({ content: "", encoding: "none", size: 2 ** 20 + 1 });
});

test("the readme in .github wins, and a repository may have none", async () => {
  const { world, get, push } = await start();
  expect((await get("readme")).path).toBe("README.md");
  await push([file(".github/README", "a"), file(".github/readme.md", "b")]);
  expect((await get("readme")).path).toBe(".github/readme.md");
  expect((await world.request("GET /repos/acme/gadgets/readme")).status).toBe(404);
});

test("a folder's readme is looked for in that folder alone, at any ref", async () => {
  const { world, send, get, push } = await start();
  await push([file("a/b/README", "plain"), file("a/b/Readme.md", "marked"), file("a/docs/README.md", "docs")]);
  const raw = await world.request(`GET ${repo}/readme/a/b`, { headers: { accept: "application/vnd.github.raw" } });

  expect(raw.text).toBe("marked");
  for (const dir of ["a/b", "a/b/", "a%2Fb"])
    expect(await get(`readme/${dir}`)).toEqual(await get("contents/a/b/Readme.md"));
  for (const dir of ["a", "absent", "README.md", "a/b?ref=v1.0.0", "a/b?ref=nope"])
    expect((await send(`GET readme/${dir}`)).status, dir).toBe(404);
});

test("a listing calls a submodule a file that has no download, and links to it if it is on this server", async () => {
  const { get, push } = await start();
  const sha = "1".repeat(40);
  const urls = { far: "https://example.com/acme/far.git", near: "../gadgets.git", whole: "http://forge.test/bo/notes" };
  const settings = Object.entries(urls).map(([name, url]) => `[submodule "${name}"]\npath = v/${name}\nurl = ${url}\n`);
  const modules = Object.keys(urls).map((name) => ({ path: `v/${name}`, mode: "160000", sha }));
  await push([file(".gitmodules", settings.join("")), file("v/a", "a"), ...modules]);

  const listing = await get("contents/v");
  expect(listing.map(({ type, download_url, git_url }) => [type, download_url, git_url])).toEqual([
    ["file", "http://forge.test/-/raw/acme/widgets/main/v/a", expect.stringContaining("/git/blobs/")],
    ["file", null, null],
    ["file", null, `http://forge.test/repos/acme/gadgets/git/trees/${sha}`],
    ["file", null, `http://forge.test/repos/bo/notes/git/trees/${sha}`],
  ]);
  expect(await get("contents/v/near")).toEqual({ ...listing[2], type: "submodule", submodule_git_url: urls.near });
});

test("a file is created, replaced and deleted, each time against its sha", async () => {
  const { send, get } = await start();
  const path = "contents/docs/100%25%20%C3%A9.md";
  const before = await get("git/trees/main");
  const created = await send(`PUT ${path}`, upload("one"));
  const { sha } = created.body.content;
  expect(created).toMatchObject({ status: 201, body: { content: { path: "docs/100% é.md" } } });
  expect((await send(`PUT ${path}`, upload("two"))).status).toBe(422);
  const replaced = await send(`PUT ${path}`, upload("two", { sha }));
  expect(replaced).toMatchObject({ status: 200, body: { commit: { parents: [{ sha: created.body.commit.sha }] } } });
  expect((await send(`PUT ${path}`, upload("three", { sha }))).status).toBe(409);
  expect((await send(`DELETE ${path}`, { message: "Drop", sha })).status).toBe(409);
  expect(atob((await get(path)).content)).toBe("two");

  expect((await send(`DELETE ${path}`, { message: "Drop", sha: replaced.body.content.sha })).status).toBe(200);
  expect((await send(`DELETE ${path}`, { message: "Drop", sha })).status).toBe(404);
  expect(await get("git/trees/main")).toEqual(before);
});

test("a write keeps the file's mode, and goes to the branch that it names", async () => {
  const { send, get, push } = await start();
  await push([file("run", "a", "100755")]);
  await send("PUT contents/run", upload("b", { sha: (await get("contents/run")).sha }));
  await send("PUT contents/side", upload("c", { branch: "feature/faster" }));

  expect((await get("git/trees/main")).tree.find(({ path }) => path === "run")).toMatchObject({
    mode: "100755",
    size: 1,
  });
  expect((await send("GET contents/side")).status).toBe(404);
  expect((await send("GET contents/side?ref=feature/faster")).status).toBe(200);
});

test.each([
  ["", {}, 422],
  ["src", {}, 422],
  ["README.md/x", {}, 422],
  [".git/config", {}, 422],
  ["new/", {}, 422],
  ["new", { content: "not base64!" }, 422],
  ["new", { committer: { name: "<", email: "a" } }, 422],
  ["new", { branch: "nope" }, 404],
])("writing %j with %j is %i, and commits nothing", async (path, more, status) => {
  const { send, get } = await start();
  expect((await send(`PUT contents/${path}`, upload("x", more))).status).toBe(status);
  expect(await get("commits")).toHaveLength(1);
});

test("the first file of an empty repository makes its first commit", async () => {
  const world = await startWorld();
  expect((await world.request("GET /repos/bo/notes/contents")).body.message).toBe("This repository is empty.");
  await world.must("PUT /repos/bo/notes/contents/main.go", { token: "bo", body: upload("package main\n") });

  expect(await world.must("GET /repos/bo/notes/commits")).toMatchObject([{ parents: [], author: { login: "bo" } }]);
  expect((await world.must("GET /repos/bo/notes")).language).toBe("Go");
});

test("an app's commit is its bot's", async () => {
  const { world, get } = await start();
  const token = await world.issue({ kind: "installation", account: "acme", app: "deploy-bot" });
  await world.must(`PUT ${repo}/contents/deployed`, { token, body: upload("yes") });
  expect(await get("commits?author=deploy-bot[bot]")).toMatchObject([{ author: { login: "deploy-bot[bot]" } }]);
});

test("commits are filtered and paged", async () => {
  const { send, get, push } = await start();
  const by = (email, day) => ({ author: { name: "N", email, date: `2026-02-0${day}T00:00:00Z` } });
  const first = await push([file("docs/a", "1")], by("BO@example.com", 1));
  const second = await push([file("b", "2")], by("stranger@example.org", 2));
  const third = await push([{ path: "docs/a", mode: "100644", sha: null }], by("bo@example.com", 3));
  const listed = async (query) => (await get(`commits?${query}`)).map(({ sha }) => sha);

  expect(await listed("path=docs")).toEqual([third, first]);
  expect(await listed("author=bo")).toEqual([third, first]);
  expect(await listed("committer=stranger@example.org")).toEqual([second]);
  expect(await listed("since=2026-02-01T01:00:00%2B01:00&until=2026-02-02T00:00:00Z")).toEqual([second, first]);
  expect(await listed(`sha=${second}&per_page=1&page=2`)).toEqual([first]);
  expect((await send("GET commits?per_page=1")).headers.get("link")).toMatch(/page=4>; rel="last"/);
  expect((await get(`commits/${second}`)).author).toBeNull();
});

test("a commit lists its files, stats and renames", async () => {
  const { send, get, push } = await start();
  const { sha } = (await send("POST git/blobs", { content: "AAE=", encoding: "base64" })).body;
  const gone = (path) => ({ path, mode: "100644", sha: null });
  await push([
    gone("README.md"),
    file("docs/index.md", "# Widgets\n"),
    gone("src"),
    file("src", "a\nb\n"),
    { path: "logo", mode: "100644", sha },
  ]);
  const { files, stats } = await get("commits/heads/main");

  expect(files.map(({ status, filename }) => `${status} ${filename}`)).toEqual([
    "renamed docs/index.md",
    "added logo",
    "added src",
    "removed src/spin.ts",
  ]);
  expect(files[0].previous_filename).toBe("README.md");
  expect(files[1].patch).toBeUndefined();
  expect(stats).toEqual({ additions: 2, deletions: 1, total: 3 });
  expect(await get("commits/main?per_page=3&page=2")).toMatchObject({ stats, files: [files[3]] });
});

const numbers = (from, count) => Array.from({ length: count }, (_, index) => `${from + index}\n`).join("");

test.for([
  ["two hunks", numbers(1, 30), numbers(1, 30).replace("2\n", "two\n").replace("25\n", "")],
  ["a lost newline", "a\nb\n", "a\nb"],
  ["a filled file", "", "a"],
  ["an emptied file", "a\nb\n", ""],
  ["a rewrite", numbers(0, 1500), numbers(5000, 1500)],
])("the patch for %s is git's, also without the git program", async ([, before, after], context) => {
  const git = realGit(context);
  const { get, push } = await start();
  await push([file("f", before)]);
  await push([file("f", after)]);
  const diff = git(["diff", ...[before, after].map((text) => git(["hash-object", "-w", "--stdin"], text))]);
  const files = [{ status: "modified", patch: diff.slice(diff.indexOf("@@")) }];

  expect((await get("commits/main")).files).toMatchObject(files);
  vi.stubEnv("PATH", "");
  context.onTestFinished(() => void vi.unstubAllEnvs());
  expect((await get("commits/main")).files).toMatchObject(files);
});

test("tags are listed by name, descending", async () => {
  const { send, get, push } = await start();
  const sha = await push([file("a", "a")]);
  await send("POST git/refs", { ref: "refs/tags/v1.1.0", sha });
  expect(await get("tags")).toMatchObject([{ name: "v1.1.0", commit: { sha } }, { name: "v1.0.0" }]);
});

test("a file is deleted by query parameters alone", async () => {
  const { send, get } = await start();
  const { sha } = await get("contents/README.md");
  expect((await send("DELETE contents/README.md?message=m")).body.message).toContain(`"sha" wasn't supplied`);
  expect((await send("DELETE contents/README.md", { sha })).body.message).toContain(`"message" wasn't supplied`);

  const { status, body } = await send(`DELETE contents/README.md?message=Drop+it&sha=${sha}&branch=feature/faster`);

  expect([status, body.commit.message]).toEqual([200, "Drop it"]);
  expect((await send("GET contents/README.md?ref=feature/faster")).status).toBe(404);
  expect((await send("GET contents/README.md")).status).toBe(200);
});

test("tags come highest version first, across pages", async () => {
  const { send, get } = await start();
  const { sha } = await get("commits/main");
  const names = ["v10.0.0", "v2.0.0.1", "v2.0.0", "v2.0.0-rc.10", "v2.0.0-rc.9", "v1.10.0", "v1.9.1"];
  for (const name of names.toSorted()) await send("POST git/refs", { ref: `refs/tags/${name}`, sha });
  const pages = [...(await get("tags?per_page=4")), ...(await get("tags?per_page=4&page=2"))];
  expect(pages.map(({ name }) => name)).toEqual([...names, "v1.0.0"]);
});

test("the object media type makes a folder an object, and a submodule has its URL", async () => {
  const { world, get, push } = await start();
  await push([
    file(".gitmodules", '[submodule "x"]\n\tpath = vendor/lib\n\turl = "https://example.com/lib.git"\n'),
    { path: "vendor/lib", mode: "160000", sha: "1".repeat(40) },
  ]);
  const headers = { Accept: "application/vnd.github.object+json" };
  const object = (path) => world.must(`GET ${repo}/contents/${path}`, { headers });

  expect(await object("vendor")).toMatchObject({ type: "dir", path: "vendor", entries: await get("contents/vendor") });
  expect(await object("")).toMatchObject({ type: "dir", path: "", sha: (await get("git/trees/main")).sha });
  expect(await object("README.md")).toEqual(await get("contents/README.md"));
  expect((await get("contents/vendor/lib")).submodule_git_url).toBe("https://example.com/lib.git");
});

test("a file that becomes a link has changed its type", async () => {
  const { get, push } = await start();
  const sha = await push([file("README.md", "LICENSE", "120000")]);
  expect((await get(`commits/${sha}`)).files).toMatchObject([{ status: "changed" }]);
});

test("every way to name a commit works wherever one is named", async () => {
  const { send, get, push } = await start();
  const sha = await push([file("lib/a.txt", "a")]);
  await send("POST git/refs", { ref: "refs/tags/v2", sha });
  await send("POST git/refs", { ref: "refs/heads/topic", sha });
  const tip = await push([file("b.txt", "b")]);
  const { sha: tree } = await get(`git/trees/${sha}`);
  const names = [
    "topic",
    "heads/topic",
    "refs/heads/topic",
    "v2",
    "tags/v2",
    "refs/tags/v2",
    "HEAD~1",
    "main%5E",
    "topic%5E0",
  ];
  for (const name of [...names, sha.slice(0, 4), sha.toUpperCase()]) {
    expect((await get(`commits/${name}`)).sha, name).toBe(sha);
    expect((await get(`commits/${name}/status`)).sha).toBe(sha);
    expect((await get(`commits?sha=${name}`))[0].sha).toBe(sha);
    expect((await get(`git/trees/${name}`)).sha).toBe(tree);
    expect((await get(`git/trees/${name}:lib`)).tree).toMatchObject([{ path: "a.txt" }]);
    expect((await send(`GET contents/b.txt?ref=${name}`)).body.message).toBe("Not Found");
  }
  expect((await get("commits/HEAD")).sha).toBe(tip);
  for (const name of ["main~99", "main%5E2", "main~x", "~1"])
    expect((await send(`GET commits/${name}`)).status).toBe(422);
  expect((await send("GET git/trees/main:b.txt")).status).toBe(404);
});

test("a branch may be named like a route that we lack", async () => {
  const { send, get } = await start();
  const { sha } = await get("commits/main");
  await send("POST git/refs", { ref: "refs/heads/ci/nightly", sha });
  expect((await get("commits/ci/nightly")).sha).toBe(sha);
  expect((await get("branches/ci/nightly")).name).toBe("ci/nightly");
  expect((await send("GET commits/ci/absent")).status).toBe(422);
});
