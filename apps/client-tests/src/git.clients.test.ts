import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { startServer } from "./server.ts";

const server = await startServer();
const vault = "/repos/acme/vault";
const identity = ["-c", "user.name=Ada Example", "-c", "user.email=ada@example.com"];

async function clone(name) {
  await server.run("git", ["clone", `${server.url}/acme/vault.git`, name]);
  const cwd = join(server.home, name);
  const attempt = (...args) => server.run("git", [...identity, ...args], { cwd, mayFail: true });
  const git = async (...args) => (await server.run("git", [...identity, ...args], { cwd })).stdout.trim();
  async function commit(path, content) {
    writeFileSync(join(cwd, path), content);
    await git("add", ".");
    await git("commit", "-m", `Add ${path}`);
    return git("rev-parse", "HEAD");
  }
  return { cwd, git, attempt, commit };
}

test("a push to a private repository shows in the API, the feed and search", async () => {
  const { git, commit } = await clone("pushing");
  const sha = await commit("flux.txt", "capacitor\n");

  await git("push");

  expect((await server.api(`GET ${vault}/git/commits/${sha}`)).body.message.trimEnd()).toBe("Add flux.txt");
  expect((await server.api(`GET ${vault}/events`)).body[0]).toMatchObject({
    type: "PushEvent",
    payload: { head: sha },
  });
  await expect
    .poll(async () => (await server.api("GET /search/code?q=capacitor")).body.items.map(({ path }) => path))
    .toEqual(["flux.txt"]);
});

test("commits that were made through the API pass git fsck", async () => {
  const content = Buffer.from("Zoë\n").toString("base64");
  const { body } = await server.api(`PUT ${vault}/contents/notes/é.md`, { message: "Add a note", content });

  const { git, attempt } = await clone("checking");

  expect(await git("rev-parse", "HEAD")).toBe(body.commit.sha);
  expect(await attempt("fsck", "--strict", "--full")).toEqual({ code: 0, stdout: "", stderr: "" });
});

test("git-lfs stores a file outside git, and a clone gets it back", async () => {
  await server.run("git", ["lfs", "install", "--skip-repo"]);
  const { git, commit } = await clone("large");
  const content = Buffer.alloc(2_500_000, "widget");
  await git("lfs", "track", "*.bin");
  await commit("model.bin", content);

  await git("push");

  expect((await server.api(`GET ${vault}/contents/model.bin`)).body.size).toBeLessThan(200);
  expect(readFileSync(join((await clone("large-again")).cwd, "model.bin")).equals(content)).toBe(true);
});

test("a protected branch refuses a push, and git shows why", async () => {
  await server.api(`PUT ${vault}/branches/main/protection`, {
    enforce_admins: true,
    required_pull_request_reviews: { required_approving_review_count: 1 },
    required_status_checks: null,
    restrictions: null,
  });
  const { attempt, commit } = await clone("refused");
  const sha = await commit("direct.txt", "no review\n");

  expect(await attempt("push")).toMatchObject({ code: 1, stderr: expect.stringMatching(/pull request/i) });
  expect((await server.api(`GET ${vault}/git/commits/${sha}`)).status).toBe(404);
});
