import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { expect, test } from "vitest";
import { importArchive } from "../../commands/archive.ts";
import { download, exported } from "../../test-support/archives.ts";
import { everywhere, nothingRequired, widgets } from "../../test-support/ref-rules.ts";
import { Checkout } from "../../test-support/remotes.ts";
import { origin, startWorld } from "../../test-support/world.ts";
import { packet } from "./packets.ts";

const cloned = async (context, options?) => (await Checkout.start(context, options)).clone();
const statusOf = async ({ world }, path) => (await world.request(`GET ${widgets}/${path}`)).status;
const noise = (bytes) => createHash("shake256", { outputLength: bytes }).update("noise").digest();
const zero = "0".repeat(40);
const headers = { "Content-Type": "application/x-git-receive-pack-request", Authorization: "Bearer bo" };
const command = (from, to, name) => `${packet(`${from} ${to} ${name}\0report-status`)}0000`;
const send = (world, body) => world.request("POST /acme/widgets.git/git-receive-pack", { headers, body });

test("a push shows in the API, the feed, search and the workflow runs", async (context) => {
  const local = await cloned(context);
  const { world } = local;
  const workflow = "on: push\njobs:\n  build:\n    runs-on: linux\n    steps: [{ run: make }]\n";
  // Above a megabyte, git probes first and then sends chunks.
  await local.commit({ "big.bin": noise(1_500_000), "empty.txt": "" });
  const sha = await local.commit({ "src/né.ts": "const quokka = 1;\n", ".github/workflows/ci.yml": workflow });

  await local.git("push");
  await world.runJobs();

  expect((await world.must(`GET ${widgets}/commits/main`)).sha).toBe(sha);
  const [event] = await world.must(`GET ${widgets}/events`);
  expect(event).toMatchObject({ type: "PushEvent", actor: { login: "bo" }, payload: { head: sha, size: 2 } });
  expect((await world.must("GET /search/code?q=quokka")).items[0].path).toBe("src/né.ts");
  expect((await world.must(`GET ${widgets}/actions/runs`)).workflow_runs[0].head_sha).toBe(sha);
  expect(await (await local.another().clone()).git("fsck", "--strict")).toBe("");
});

test("a shallow clone pushes, forces and deletes, but not the default branch", async (context) => {
  const local = await (await Checkout.start(context)).clone("acme/widgets", "bo", "--depth=1", "-b", "feature/faster");
  await local.commit({ "a.txt": "a" });
  await local.git("push");
  await local.git("commit", "--amend", "-m", "Reworded");
  await local.git("push", "--force");
  expect((await local.world.must(`GET ${widgets}/commits/feature/faster`)).commit.message).toContain("Reworded");

  await local.git("push", "origin", "HEAD:refs/heads/feature", ":feature/faster");

  expect((await local.world.must(`GET ${widgets}/branches`)).map(({ name }) => name)).toEqual(["feature", "main"]);
  expect(await local.refused("push", "origin", ":main")).toContain("Cannot delete the default branch");
  expect(await local.refused("push", local.url("bo/notes", "bo"), "HEAD")).toContain("the pack was refused");
});

test("protection refuses its branch alone, or all of an atomic push, and keeps none of its objects", async (context) => {
  const local = await cloned(context);
  const body = { ...nothingRequired, required_pull_request_reviews: {} };
  await local.world.must(`PUT ${widgets}/branches/main/protection`, { body });
  const allowed = await local.commit({ "a.txt": "a" });
  const refused = await local.commit({ "b.txt": "b" });
  const specs = [`${allowed}:refs/heads/side`, "main"];

  expect(await local.refused("push", "--atomic", "origin", ...specs)).toContain("side (atomic push failed)");
  expect(await statusOf(local, `git/commits/${allowed}`)).toBe(404);
  const output = await local.refused("push", "origin", ...specs);

  expect(output).toMatch(/remote: - .*pull request/);
  expect(output).toContain("/acme/widgets/settings/rules/insights?ref=refs%2Fheads%2Fmain");
  expect(output).toContain("main -> main (protected branch hook declined)");
  expect([await statusOf(local, "branches/side"), await statusOf(local, `git/commits/${refused}`)]).toEqual([200, 404]);
});

test("each broken rule is printed and recorded, and an atomic push is undone", async (context) => {
  const local = await cloned(context);
  const rules = [
    { type: "commit_message_pattern", parameters: { operator: "starts_with", pattern: "fix:" } },
    { type: "required_signatures" },
  ];
  const conditions = { ...everywhere, ref_name: { include: ["refs/heads/side"] } };
  await local.world.must("POST /orgs/acme/rulesets", {
    body: { name: "Tidy", enforcement: "active", conditions, rules },
  });
  const sha = await local.commit({ "a.txt": "a" });

  const output = await local.refused("push", "--atomic", "origin", "origin/main:refs/heads/other", "main:side");

  expect(output.match(/^remote: - /gm)).toHaveLength(2);
  expect(await statusOf(local, "branches/other")).toBe(404);
  expect(await statusOf(local, `git/commits/${sha}`)).toBe(404);
  expect(await local.world.must("GET /orgs/acme/rulesets/rule-suites")).toMatchObject([{ result: "fail" }]);
});

test.for([
  [["trunk"], "trunk"],
  [["alpha", "master"], "master"],
  [["alpha", "master", "main"], "main"],
])("a first push of %j makes %s the default branch", async ([branches, expected], context) => {
  const local = await (await Checkout.start(context)).clone("bo/notes.git");
  await local.commit({ "main.go": "package main\n" });

  await local.git("push", "origin", ...branches.map((name) => `HEAD:refs/heads/${name}`));
  await local.git("push", "origin", "HEAD:refs/heads/later");

  expect(await local.world.must("GET /repos/bo/notes")).toMatchObject({ default_branch: expected, language: "Go" });
  expect(await (await local.another().clone("bo/notes.git")).git("branch", "--show-current")).toBe(expected);
});

test("an annotated tag comes back whole, from a fork too", async (context) => {
  const local = await cloned(context);
  const sha = await local.git("rev-parse", "HEAD");
  await local.git("tag", "-a", "v2", "-m", "First wording");
  await local.git("push", "origin", "v2");
  await local.git("tag", "-fa", "v2", "-m", "Second wording");
  await local.git("push", "--force", "origin", "v2");
  await local.world.must(`POST ${widgets}/forks`, { token: "cy", body: {} });

  const fork = await local.another().clone("cy/widgets.git");

  expect(await fork.git("rev-parse", "v2")).toBe(await local.git("rev-parse", "v2"));
  expect(await fork.git("ls-remote", "origin", "v2^{}")).toContain(sha);
  const { object } = await local.world.must(`GET ${widgets}/git/ref/tags/v2`);
  expect(object).toMatchObject({ type: "tag", sha: await local.git("rev-parse", "v2") });
  expect(await local.refused("push", "origin", "v2:refs/notes/v2")).toContain("belongs under refs/tags/");
  expect(await local.refused("push", "origin", "HEAD^{tree}:refs/notes/tree")).toContain("is not a commit");
  await local.git("push", "origin", ":v2");
});

test("an annotated tag outlasts an export and an import", async (context) => {
  const local = await cloned(context);
  await local.git("tag", "-a", "v2", "-m", "Second release");
  await local.git("push", "origin", "v2");
  const archive = await download(local.world, await exported(local.world, { repositories: ["widgets"] }));
  const restored = await Checkout.start(context, { seed: {} });

  await importArchive(restored.world.forgeline.services.store, Readable.from([archive]));

  expect(await restored.git("ls-remote", restored.url("acme/widgets"))).toBe(await local.git("ls-remote"));
  expect((await restored.world.request(`GET ${widgets}/commits/v2`)).body.sha).toBe(await local.git("rev-parse", "@"));
});

test("the flaws of old histories are kept and clone back the same, and a harmful name is refused", async (context) => {
  const local = await cloned(context);
  async function write(type, text) {
    const args = ["hash-object", "-w", "--literally", "-t", type, "--stdin"];
    return (await local.attempt(args, Buffer.from(text, "latin1"))).stdout;
  }
  const entry = (start, sha) => `${start}\0${Buffer.from(sha, "hex").toString("latin1")}`;
  const commit = (tree, person, parent = "") =>
    write("commit", `tree ${tree}\n${parent && `parent ${parent}\n`}author ${person}\ncommitter ${person}\n\nOdd\n`);
  const blob = await write("blob", "text");
  const folder = await write("tree", entry("100664 caf\xe9", blob));
  const tree = await write("tree", entry("040000 a", folder) + entry("160000 lib", "1".repeat(40)));
  let tip = "";
  for (const person of [
    ...["Bo <bo@example.com> 1 +051800", "Bo <bo@example.com> 01 +0000", "Bo <bo@example.com> never"],
    ...[`Bo <bo@example.com> ${"9".repeat(30)} +0000`, "Bo <bo@example.com>1 +0000", "Bo<bo@example.com> 1 +0000"],
    ...["<bo@example.com> 1 +0000", "Bo 1 +0000", "Bo <<bo@example.com>> 1 +0000", "Bo> <bo@example.com> 1 +0000"],
    "Bo <bo@example.com> 300000000000 +0000",
  ])
    tip = await commit(tree, person, tip);
  const tag = await write("tag", `object ${tree}\ntype tree\ntag old name\n\nWithout a tagger\n`);
  const harmful = await commit(await write("tree", entry("100644 .git", blob)), "Bo <bo@example.com> 1 +0000");

  expect(await local.refused("push", "origin", `${harmful}:refs/heads/odd`)).toContain("hasDotgit");
  expect(await statusOf(local, `git/blobs/${blob}`)).toBe(404);
  await local.git("push", "origin", `${tip}:refs/heads/odd`, `${tag}:refs/tags/old`, `${blob}:refs/tags/key`);

  const copy = await local.another().clone();
  expect(await copy.git("rev-list", "--objects", "origin/odd", "old", "key")).toBe(
    await local.git("rev-list", "--objects", tip, tag, blob),
  );
  expect(await local.world.must(`GET ${widgets}/contents/lib?ref=odd`)).toMatchObject({ type: "submodule" });
});

test.for([
  [noise(6000), "The pack is larger than the limit of 5000 bytes."],
  ["a".repeat(60_000), "The pack unpacks to more than the limit of 50000 bytes."],
])("a push over a limit is told which (%#)", async ([content, reason], context) => {
  const local = await cloned(context, { settings: { max_push_bytes: 5000, max_push_unpacked_bytes: 50_000 } });
  const sha = await local.commit({ big: content });

  expect(await local.refused("push")).toContain(`remote: ${reason}`);
  expect(await statusOf(local, `git/commits/${sha}`)).toBe(404);
});

test("a stale old value, a bad name, a missing object and a broken request change nothing", async (context) => {
  const { world } = await Checkout.start(context);
  const before = await world.must(`GET ${widgets}/git/matching-refs/heads`);
  const [side, main] = before.map(({ object }) => object.sha);
  const answer = async (body) => (await send(world, body)).text;

  expect(await answer(command(side, side, "refs/heads/main"))).toContain("ng refs/heads/main The ref has changed");
  expect(await answer(command(zero, side, "refs/heads/main"))).toContain("ng refs/heads/main The ref has changed");
  expect(await answer(command(zero, main, "HEAD"))).toContain("must start with refs/");
  expect(await answer(command(zero, main, "refs/heads/a..b"))).toContain("is not a valid ref name");
  expect(await answer(command(zero, "1".repeat(40), "refs/heads/new"))).toContain("Object does not exist");
  expect(await answer(`${command(main, side, "refs/heads/main")}PACK`)).toContain("the pack was refused");
  for (const body of ["", "zzzz", "0001", "00ffshort", "0008text0000"])
    expect((await send(world, body)).status).toBe(400);
  expect(await world.must(`GET ${widgets}/git/matching-refs/heads`)).toEqual(before);
});

test("access that is withdrawn while the push arrives is gone", async () => {
  const world = await startWorld();
  const { object } = await world.must(`GET ${widgets}/git/ref/tags/v1.0.0`);
  async function pull(controller) {
    await world.must("DELETE /orgs/acme/teams/core/memberships/bo");
    controller.enqueue(Buffer.from(command(object.sha, zero, "refs/tags/v1.0.0")));
    controller.close();
  }
  const body = new ReadableStream({ pull }, { highWaterMark: 0 });

  const url = `${origin}/acme/widgets.git/git-receive-pack`;
  const response = await world.fetch(new Request(url, { method: "POST", headers, body, duplex: "half" }));

  expect(await response.text()).toContain("ng refs/tags/v1.0.0 Must have push access");
});

test("a pack may leave out the empty tree, which git knows without having it", async (context) => {
  const local = await cloned(context);
  const { world } = local;
  await world.must(`POST ${widgets}/forks`, { token: "cy", body: {} });
  const before = await local.git("rev-parse", "HEAD");
  const sha = await local.git("commit-tree", "-p", before, "-m", "Clear", await local.git("mktree"));
  const { stdout: name } = await local.attempt(["pack-objects", "-q", "lone"], `${sha}\n`);
  const pack = readFileSync(join(local.folder, `lone-${name}.pack`));

  const { text } = await send(world, Buffer.concat([Buffer.from(command(before, sha, "refs/heads/main")), pack]));

  expect(text).toContain("ok refs/heads/main");
  expect(await world.must(`GET ${widgets}/contents/`)).toEqual([]);
  await world.must("POST /repos/cy/widgets/merge-upstream", { token: "cy", body: { branch: "main" } });
  expect(await (await local.another().clone("cy/widgets.git")).git("rev-parse", "HEAD")).toBe(sha);
});
