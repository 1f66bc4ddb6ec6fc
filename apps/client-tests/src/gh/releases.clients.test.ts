import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { startServer } from "../server.ts";
import { driverFor } from "./driver.ts";

const server = await startServer();
const driver = driverFor(server);
const { must } = driver;
const repo = "/repos/acme/tools";
await must("POST /orgs/acme/repos", { name: "tools", private: true, auto_init: true });

const release = (line) => driver.gh(`release ${line} -R acme/tools`);
const json = async (line) => JSON.parse(await release(line));
const refusal = (line) => driver.refusal(`release ${line} -R acme/tools`);
const commit = (path) => must(`PUT ${repo}/contents/${path}`, { message: `Add ${path}`, content: btoa(path) });
const save = (name, text) => writeFileSync(join(server.home, name), text);

/** gh lists them when it is given none. */
const fieldsOf = async (command) => (await driver.refusal(`release ${command} --json`)).match(/(?<=^ {2})\w+$/gm);

test("create publishes a release with its assets, and view shows every field", async () => {
  save("tool.txt", "one");
  save("notes.md", "The first");
  expect(await refusal("create v1.0.0 --verify-tag --notes None")).toContain("doesn't exist");
  const url = await release("create v1.0.0 tool.txt#Tool --title One --notes-file notes.md");

  expect(url).toMatch(/\/acme\/tools\/releases\/tag\/v1\.0\.0\n$/);
  const stored = await must(`GET ${repo}/releases/tags/v1.0.0`);
  const fields = await fieldsOf("view");
  const shown = await json(`view v1.0.0 --json ${fields}`);
  expect(Object.keys(shown)).toEqual(fields);
  expect(shown).toMatchObject({
    id: stored.node_id,
    databaseId: stored.id,
    name: "One",
    body: "The first",
    isDraft: false,
    author: { login: "ada" },
    assets: [{ name: "tool.txt", label: "Tool", size: 3 }],
  });
  expect(await release("view")).toMatch(/title:\tOne\ntag:\tv1\.0\.0.*asset:\ttool\.txt/s);
  expect(await refusal("create v1.0.0 --notes Again")).toMatch(/already/);
});

test("create writes notes, and can refuse a release without commits", async () => {
  expect(await refusal("create v1.1.0 --fail-on-no-commits --notes None")).toContain("no new commits");
  await commit("second.txt");
  await release("create v1.1.0 --fail-on-no-commits --generate-notes --notes-start-tag v1.0.0 --latest=false");

  expect((await must(`GET ${repo}/releases/tags/v1.1.0`)).body).toContain("v1.0.0...v1.1.0");
  expect(await must(`GET ${repo}/releases/latest`)).toMatchObject({ tag_name: "v1.0.0" });
});

test("a draft is found by its tag, listed, edited and published", async () => {
  const { sha } = (await commit("third.txt")).commit;
  await release(`create v2.0.0-rc.1 --draft --prerelease --target ${sha} --title Two --notes Soon`);

  expect(await json("view v2.0.0-rc.1 --json isDraft,targetCommitish")).toEqual({
    isDraft: true,
    targetCommitish: sha,
  });
  const fields = await fieldsOf("list");
  const listed = await json(`list --json ${fields}`);
  expect(Object.keys(listed[0])).toEqual(fields);
  expect(listed).toMatchObject([
    { tagName: "v2.0.0-rc.1", name: "Two", isDraft: true, isPrerelease: true },
    { tagName: "v1.1.0", isLatest: false },
    { tagName: "v1.0.0", isLatest: true, isImmutable: false },
  ]);
  expect(await release("list --exclude-drafts --order asc")).toMatch(/^One\tLatest\tv1\.0\.0\t.*\n.*v1\.1\.0.*\n$/);

  await release("edit v2.0.0-rc.1 --tag v2.0.0 --draft=false --prerelease=false --latest --notes Here");
  expect(await must(`GET ${repo}/releases/latest`)).toMatchObject({ tag_name: "v2.0.0", body: "Here" });
  expect(await must(`GET ${repo}/git/ref/tags/v2.0.0`)).toMatchObject({ object: { sha } });
});

test("upload, download and delete-asset", async () => {
  save("tool.txt", "two");
  expect(await refusal("upload v1.0.0 tool.txt")).toContain("already exists");
  await release("upload v1.0.0 tool.txt notes.md --clobber");

  await release("download v1.0.0 --pattern *.txt --dir assets");
  expect(readdirSync(join(server.home, "assets"))).toEqual(["tool.txt"]);
  expect(readFileSync(join(server.home, "assets/tool.txt"), "utf8")).toBe("two");
  await release("download v1.0.0 --archive tar.gz --output source.tar.gz");
  expect((await server.run("tar", ["-tzf", "source.tar.gz"])).stdout).toContain("/README.md");

  await release("delete-asset v1.0.0 tool.txt --yes");
  expect((await must(`GET ${repo}/releases/tags/v1.0.0`)).assets).toMatchObject([{ name: "notes.md" }]);
});

test("inside a clone, create takes its notes from a tag", async () => {
  const script = `gh repo clone acme/tools; cd tools; git tag -a v3.0.0 -m "From the tag"; git push origin v3.0.0
    gh release create v3.0.0 --verify-tag --notes-from-tag`;
  await server.run("sh", ["-ec", script]);

  expect((await must(`GET ${repo}/releases/tags/v3.0.0`)).body).toContain("From the tag");
});

test("delete removes a release, and its tag if asked", async () => {
  await release("delete v1.1.0 --yes --cleanup-tag");

  expect(await refusal("view v1.1.0")).toContain("release not found");
  expect((await server.api(`GET ${repo}/git/ref/tags/v1.1.0`)).status).toBe(404);
});
