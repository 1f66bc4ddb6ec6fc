import { createHash } from "node:crypto";
import { expect, onTestFinished, test, vi } from "vitest";
import { signIn, visitor } from "../../../test-support/pages.ts";
import { requireProgram } from "../../../test-support/programs.ts";
import { startWorld } from "../../../test-support/world.ts";

const api = "/repos/acme/vault";
const planted = "<img src=x onerror=alert(1)>";

/** Each file is its content, or the fields of its tree entry. */
async function commit(world, files, message = "Add files") {
  const head = await world.must(`GET ${api}/commits/main`);
  const entries = [];
  for (const [path, file] of Object.entries(files)) {
    const body = Buffer.isBuffer(file) && { content: file.toString("base64"), encoding: "base64" };
    const blob = body && { sha: (await world.must(`POST ${api}/git/blobs`, { body })).sha };
    entries.push({
      path,
      mode: "100644",
      type: "blob",
      ...(blob || (typeof file === "string" ? { content: file } : file)),
    });
  }
  const tree = await world.must(`POST ${api}/git/trees`, { body: { base_tree: head.commit.tree.sha, tree: entries } });
  const { sha } = await world.must(`POST ${api}/git/commits`, {
    body: { message, tree: tree.sha, parents: [head.sha] },
  });
  await world.must(`PATCH ${api}/git/refs/heads/main`, { body: { sha } });
  return sha;
}

const addRef = (world, ref, sha) => world.must(`POST ${api}/git/refs`, { body: { ref, sha } });

test("a repository's home shows its facts, files and README, and a part that the token may not read is left out", async () => {
  const world = await startWorld({ dialect: "github" });
  const sha = await commit(
    world,
    { "README.md": "\ufeff# Vault\r\n\r\n[Plans](plans.txt)\r\n", "z/a.txt": "a" },
    planted,
  );
  await world.must(`POST ${api}/statuses/${sha}`, { body: { state: "failure" } });
  await world.must(`POST ${api}/releases`, { body: { tag_name: "v1", name: "First" } });
  await world.must(`PATCH ${api}`, { body: { homepage: "javascript:alert(1)", archived: true } });
  const ada = await signIn(world, "ada");
  const home = await ada.get((await world.must(`GET ${api}`)).html_url);
  for (const text of ["The tangerine plans", "is archived", "First", planted, "1 branch", "1 tag"])
    expect(home.text).toContain(text);
  for (const html of ["Checks failed", 'value="http://forge.test/acme/vault.git"']) expect(home.html).toContain(html);
  expect(home.html).not.toMatch(/<img src=x|href="javascript|# Vault/);
  expect(
    home.links.filter((link) => /\/(tree|blob)\/main\//.test(link)).map((link) => link.split("/main/")[1]),
  ).toEqual(["z", "README.md", "plans.txt", "README.md", "plans.txt"]);
  const homeWith = async (permissions) => {
    const token = await world.issue({ kind: "fine_grained", user: "ada", resource_owner: "acme", permissions });
    return (await (await signIn(world, token)).get("/acme/vault")).html.match(
      /tangerine plans|plans\.txt|Checks failed/g,
    );
  };
  expect(new Set(await homeWith({ contents: "read" }))).toEqual(new Set(["plans.txt", "tangerine plans"]));
  expect(await homeWith({ issues: "read" })).toEqual(["tangerine plans"]);
  expect((await ada.get("/bo/notes/commits")).text).toContain("git push -u origin HEAD:main");
});

test("refs and paths of any name lead to their pages, and to the same 404 for an outsider", async () => {
  const world = await startWorld({ dialect: "github" });
  const [branch, path] = ["fix/#1%é<b>", "a b/100% é?#<i>.ts"];
  const { sha: first } = await world.must(`GET ${api}/commits/main`);
  const sha = await commit(world, { [path]: `const a = "${planted}";\n` });
  await addRef(world, `refs/heads/${branch}`, sha);
  await addRef(world, "refs/tags/main", first);
  await world.runJobs();
  const [ada, cy] = [await signIn(world, "ada"), await signIn(world, "cy")];

  for (const ref of [branch, sha.slice(0, 7), ""]) {
    const [{ html_url }] = await world.must(`GET ${api}/contents/a%20b?${new URLSearchParams({ ref })}`);
    const file = await ada.get(html_url);
    expect([file.text.includes(`const a = "${planted}";`), /<img src=x|<[bi]>/.test(file.html)]).toEqual([true, false]);
    expect(file.links).toContain("#L1");
  }
  // The tag wins over the branch of its name, so the branch is linked by its whole name.
  expect((await ada.get("/acme/vault/tree/main")).text).not.toContain("a b");
  expect((await ada.get("/acme/vault/branches")).links).toContain("/acme/vault/tree/refs/heads/main");
  const matching = await ada.get("/acme/vault/branches?q=FIX/");
  expect(matching.text).toMatch(/1 branch\s?fix/);
  expect((await ada.get(matching.links.find((link) => link.includes("/tree/fix")))).text).toContain("a b");
  expect((await ada.get("/acme/vault/tags?q=heads")).text).toContain("No tags match");
  const { items } = await world.must("GET /search/code?q=launchword+repo:acme/vault");
  expect((await ada.get(items[0].html_url)).text).toContain("the launchword");
  expect((await ada.get(`/acme/vault/commits/${sha}`)).text).toContain("2 commits");
  expect((await ada.get(`/acme/vault/commits/${sha}/a%20b`)).links).not.toContain(`/acme/vault/commit/${first}`);

  const absent = await cy.get("/acme/absent");
  const places = [
    "tree/main",
    "blob/main/plans.txt",
    "raw/main/plans.txt",
    "blame/main/plans.txt",
    "commits",
    "archive/main.zip",
  ];
  for (const place of ["", ...places, "branches", "tags", "releases", "releases/latest"]) {
    const { status, html } = await cy.get(`/acme/vault/${place}`);
    expect([place, status, html]).toEqual([place, 404, absent.html]);
  }
  for (const place of ["tree/absent", "blob/main/absent", "blob/main/plans.txt/x", "raw/main", "archive/main"])
    expect([place, (await ada.get(`/acme/vault/${place}`)).status]).toEqual([place, 404]);
});

test("the addresses of a fork whose owner is named like an API path lead to its pages", async () => {
  const world = await startWorld({ dialect: "github" });
  await world.must("POST /admin/organizations", { body: { login: "users", admin: "ada" } });
  const must = (line, body?) => world.must(line, { body });
  const fork = await must("POST /repos/acme/widgets/forks", { organization: "users" });
  const file = await must("GET /repos/users/widgets/contents/src/spin.ts");
  const release = await must("POST /repos/users/widgets/releases", { tag_name: "v2" });
  for (const { html_url } of [fork, file, release]) {
    const { status, links } = await visitor(world).get(html_url);
    expect([status, links.includes("/acme/widgets")]).toEqual([200, true]);
    expect(links.filter((link) => link.startsWith("/users"))).toEqual([]);
  }
});

test("each kind of entry is shown as what it is, and what is huge is cut short", async () => {
  const world = await startWorld({ dialect: "github" });
  const oid = createHash("sha256").update("large").digest("hex");
  await world.must(`PUT /acme/vault.git/info/lfs/objects/${oid}`, { body: "large" });
  const same = { sha: (await world.must(`GET ${api}/contents/plans.txt`)).sha };
  await commit(world, {
    "windows.txt": "\ufeffone\r\ntwo\r\n",
    "wide.txt": Buffer.from("\ufeffone\r\ntwo\r\n", "utf16le"),
    "notes.md": "# Notes\n",
    "logo.svg": "<svg><script>alert(1)</script></svg>",
    "page.html": planted,
    "tool.bin": Buffer.from([1, 0, 2]),
    empty: Buffer.alloc(0),
    "long.txt": `${"x\n".repeat(5000)}the end\n`,
    "model.dat": `version https://git-lfs.github.com/spec/v1\noid sha256:${oid}\nsize 5\n`,
    link: { mode: "120000", content: "plans.txt" },
    ".gitmodules": '[submodule "lib"]\npath = lib\nurl = ../widgets.git\n',
    lib: { mode: "160000", type: "commit", sha: "a".repeat(40) },
    ...Object.fromEntries(Array.from({ length: 501 }, (_, index) => [`many/${1000 + index}.txt`, same])),
  });
  const ada = await signIn(world, "ada");
  const [blob, raw] = ["blob", "raw"].map((view) => (path) => ada.get(`/acme/vault/${view}/main/${path}`));

  for (const path of ["windows.txt", "wide.txt"])
    expect((await blob(path)).html).toMatch(/">one<\/td>.*">two<\/td><\/tr><\/table>/);
  expect((await blob("notes.md")).text).not.toContain("# Notes");
  expect((await blob("notes.md?plain=1")).text).toContain("# Notes");
  expect((await blob("logo.svg")).html).toContain('<img src="/acme/vault/raw/main/logo.svg"');
  expect(Object.fromEntries((await raw("logo.svg")).headers)).toMatchObject({
    "content-type": "image/svg+xml",
    "content-disposition": "attachment",
    "content-security-policy": expect.stringContaining("sandbox"),
  });
  expect((await raw("page.html")).headers.get("content-type")).toBe("text/plain; charset=utf-8");
  expect((await blob("tool.bin")).text).toContain("binary file");
  expect((await blob("empty")).text).toContain("is empty");
  expect((await blob("model.dat")).text).toContain("Stored with Git LFS");
  expect((await raw("model.dat")).html).toBe("large");
  expect((await blob("link")).links).toContain("/acme/vault/blob/main/plans.txt");
  expect((await blob("lib")).links).toContain(`http://forge.test/acme/widgets/tree/${"a".repeat(40)}`);
  const { text } = await blob("long.txt");
  expect([text.includes("the end"), text.includes("View the whole file")]).toEqual([false, true]);
  expect((await raw("long.txt")).html).toContain("the end");
  expect((await blob("many?page=2")).text.match(/\d{4}\.txt/g)).toEqual(["1500.txt"]);
});

test("git makes blame and archives, and blame says so if git is slow or missing", async (context) => {
  requireProgram(context, "git");
  const world = await startWorld({ dialect: "github" });
  await commit(world, { "list.txt": "one\ntwo\n" }, "Start");
  await commit(world, { "list.txt": "one\ntwo\nthree\n" }, planted);
  const ada = await signIn(world, "ada");
  expect((await ada.get("/acme/vault/blame/main/list.txt")).text).toMatch(/Start.*1one2two<img src=x.*3three/);
  expect((await ada.get("/acme/vault/archive/main.zip")).html).toMatch(/^PK.*list\.txt/s);

  const timeout = vi.spyOn(AbortSignal, "timeout").mockReturnValue(AbortSignal.abort());
  const slow = await ada.get("/acme/vault/blame/main/list.txt").finally(() => timeout.mockRestore());
  expect([slow.status, slow.text]).toEqual([503, expect.stringContaining("longer than 20 seconds")]);

  vi.stubEnv("PATH", "");
  onTestFinished(() => void vi.unstubAllEnvs());
  const { status, text } = await ada.get("/acme/vault/blame/main/list.txt");
  expect([status, text]).toEqual([501, expect.stringContaining("This needs git")]);
});

test("a release shows its notes and assets, and a draft only to those who may push", async () => {
  const world = await startWorld({ dialect: "github" });
  const create = (body) => world.must("POST /repos/acme/widgets/releases", { body });
  const release = await create({ tag_name: "app/v2#1", name: planted, body: "**Faster**" });
  const draft = await create({ tag_name: "v3", name: "Unannounced", draft: true });
  const asset = await world.must(`POST ${draft.upload_url.replace("{?name,label}", "?name=app.txt")}`, {
    body: "bytes",
  });
  const [bo, stranger] = [await signIn(world, "bo"), visitor(world)];

  const shown = await stranger.get("/acme/widgets/releases/latest");
  expect(shown.path).toBe(new URL(release.html_url).pathname);
  expect([shown.text.includes(planted), shown.html.includes(planted)]).toEqual([true, false]);
  expect(shown.html).toContain("<strong>Faster</strong>");
  expect(shown.links).toContain("/acme/widgets/archive/refs/tags/app/v2%231.zip");
  expect((await stranger.get("/acme/widgets/releases/tag/v1.0.0")).path).toBe("/acme/widgets/tree/v1.0.0");

  const download = asset.browser_download_url;
  expect((await bo.get(draft.html_url)).links).toContain(download);
  expect((await bo.get(download)).html).toBe("bytes");
  expect((await bo.get("/acme/widgets/releases")).text).toMatch(/Unannounced.*Faster/);
  expect((await bo.get("/acme/widgets/releases?q=FASTER")).text.match(/Unannounced|Faster/g)).toEqual(["Faster"]);
  expect((await stranger.get("/acme/widgets/releases")).text).not.toContain("Unannounced");
  for (const address of [draft.html_url, download]) expect((await stranger.get(address)).status).toBe(404);
});
