import { Readable } from "node:stream";
import { expect, test } from "vitest";
import { importArchive } from "../../../commands/archive.ts";
import { download, exported } from "../../../test-support/archives.ts";
import { outcome, Pushes, widgets } from "../../../test-support/ref-rules.ts";
import { Checkout } from "../../../test-support/remotes.ts";
import { startWorld } from "../../../test-support/world.ts";

const hex = "a1".repeat(20);
const reserved = {
  [`heads/${hex}`]: "like a commit's id",
  [`tags/${hex.toUpperCase()}`]: "like a commit's id",
  "heads/refs/heads/x": "cannot start with refs/",
  "tags/refs/tags/x": "cannot start with refs/",
  "pull/1/head": "under refs/pull/",
};

test("a name that could pass for another ref or a commit is refused, by the API and by git", async (context) => {
  const local = await (await Checkout.start(context)).clone();
  const sha = await local.git("rev-parse", "HEAD");
  const output = await local.refused("push", "origin", ...Object.keys(reserved).map((ref) => `${sha}:refs/${ref}`));

  for (const [ref, cause] of Object.entries(reserved)) {
    const body = { ref: `refs/${ref}`, sha };
    const answer = await local.world.request(`POST ${widgets}/git/refs`, { token: "bo", body });
    expect([answer.status, answer.body.message]).toEqual([422, expect.stringContaining(cause)]);
    expect(output).toContain(cause);
    expect((await local.world.request(`GET ${widgets}/git/ref/${ref}`)).status).toBe(404);
  }
  await local.git("push", "origin", `${sha}:refs/heads/${hex.slice(1)}`, `${sha}:refs/heads/pull/1`);
});

test("a seed that names one still loads, as it did in earlier releases", async () => {
  const repositories = [
    { full_name: "ada/old", files: { a: "a" }, branches: { [hex]: null }, tags: { "refs/x": "main" } },
  ];
  const world = await startWorld({ seed: { users: [{ login: "ada" }], repositories } });

  const { body } = await world.request("GET /repos/ada/old/git/refs");
  expect(body.map(({ ref }) => ref)).toEqual([`refs/heads/${hex}`, "refs/heads/main", "refs/tags/refs/x"].sort());
});

test("a stored ref with such a name can be read, copied and deleted", async () => {
  const pushes = await Pushes.start();
  const { world } = pushes;
  const sha = await pushes.head();
  const rows = Object.keys(reserved).map((ref) => ({
    repo_id: 1,
    name: `refs/${ref}`,
    sha,
    type: "commit" as const,
    tag_sha: null,
  }));
  await world.write((db) => db.insertInto("git_refs").values(rows).execute());

  const switched = world.request(`PATCH ${widgets}`, { token: "ada", body: { default_branch: hex } });
  expect(await outcome(switched)).toContain("like a commit's id");
  expect(await outcome(pushes.move("bo", undefined, "pull/1/head"))).toContain("under refs/pull/");
  await world.must(`POST ${widgets}/forks`, { token: "cy", body: {} });
  const restored = await startWorld({ seed: {} });
  const archive = await download(world, await exported(world, { repositories: ["widgets"] }));
  await importArchive(restored.forgeline.services.store, Readable.from([archive]));

  expect((await world.must(`GET /repos/cy/widgets/branches/${hex}`)).commit.sha).toBe(sha);
  for (const ref of Object.keys(reserved)) {
    expect((await restored.request(`GET ${widgets}/git/ref/${ref}`)).body.object.sha).toBe(sha);
    expect(await outcome(pushes.remove(ref))).toMatch(ref.startsWith("pull/") ? "Only the server writes" : /^ok$/);
  }
});
