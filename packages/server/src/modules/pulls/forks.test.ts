import { expect, test } from "vitest";
import { addBranch, putFile } from "../../test-support/merges.ts";
import { addPull, forkFor } from "../../test-support/pulls.ts";
import { everywhere, widgets } from "../../test-support/ref-rules.ts";
import { Checkout } from "../../test-support/remotes.ts";
import { startWorld } from "../../test-support/world.ts";

const vault = "/repos/acme/vault";
const has = async (world, repo, sha) =>
  (await world.request(`GET ${repo}/git/commits/${sha}`, { token: "ada" })).status === 200;

test("git fetches a fork's pull request from the base, and a maintainer pushes to its head alone", async (context) => {
  const local = await Checkout.start(context);
  const { world } = local;
  const from = await forkFor(world, "cy");
  // More than rows are used for, so they come as a pack.
  const { head, maintainer_can_modify } = await addPull(world, { from, token: "cy", text: "line\n".repeat(60_000) });
  expect([head.label, head.repo.full_name, maintainer_can_modify]).toEqual(["cy:topic", "cy/widgets", true]);
  await putFile(world, widgets, "main", "news.txt", "news");
  await world.runJobs();

  await local.clone();
  await local.git("fetch", "origin", "pull/1/head:topic", "pull/1/merge:merge");
  expect(await local.git("rev-parse", "merge^2")).toBe(head.sha);
  await local.git("checkout", "topic");
  const sha = await local.commit({ "fix.txt": "fix" });
  const fork = local.url("cy/widgets", "bo");
  const report = await local.refused("push", fork, "topic", "topic:main", "topic:new", ":feature/faster");
  expect(report.match(/A maintainer may only/g)).toHaveLength(3);
  expect(await world.must(`GET ${widgets}/pulls/1`)).toMatchObject({ head: { sha }, commits: 2 });

  const mayPush = async (token) =>
    (await world.request("GET /cy/widgets/info/refs?service=git-receive-pack", { token })).status === 200;
  const grant = (token, value) =>
    world.request(`PATCH ${widgets}/pulls/1`, { token, body: { maintainer_can_modify: value } });
  const reader = await world.issue({
    kind: "fine_grained",
    user: "ada",
    resource_owner: "acme",
    permissions: { contents: "read" },
  });
  expect([await mayPush("dee"), await mayPush(reader)]).toEqual([false, false]);
  await grant("cy", false);
  expect([(await grant("ada", true)).status, await mayPush("ada")]).toEqual([422, false]);
  await grant("cy", true);
  expect(await mayPush("ada")).toBe(true);
  for (const state of ["closed", "open"]) await world.must(`PATCH ${widgets}/pulls/1`, { body: { state } });
  expect(await mayPush("ada")).toBe(false);
});

test("only the offered branch comes in, under the base's rules, and it outlives the fork", async () => {
  const world = await startWorld();
  const from = await forkFor(world, "cy");
  const other = await addBranch(world, from, "other", "other.txt", "other", "cy");
  const { head } = await addPull(world, { from, token: "cy", path: "tool.exe" });
  expect([await has(world, widgets, head.sha), await has(world, widgets, other)]).toEqual([true, false]);

  const rules = [{ type: "file_extension_restriction", parameters: { restricted_file_extensions: ["*.exe"] } }];
  const conditions = { repository_name: everywhere.repository_name };
  await world.must("POST /orgs/acme/rulesets", {
    body: { name: "Files", target: "push", enforcement: "active", conditions, rules },
  });
  const copy = await world.request(`POST ${widgets}/git/refs`, {
    token: "bo",
    body: { ref: "refs/heads/copy", sha: head.sha },
  });
  expect(copy.text).toContain("tool.exe");

  // Someone else may offer a public branch, but cannot open it to maintainers.
  const body = { title: "Theirs", head: "other", head_repo: "cy/widgets", base: "main" };
  const granting = await world.request(`POST ${widgets}/pulls`, {
    token: "bo",
    body: { ...body, maintainer_can_modify: true },
  });
  expect(granting.body.errors).toMatchObject([{ field: "fork_collab" }]);
  expect((await world.must(`POST ${widgets}/pulls`, { token: "bo", body })).maintainer_can_modify).toBe(false);

  await world.must(`DELETE ${from}`, { token: "cy" });
  await world.runJobs();
  const [, pull] = await world.must(`GET ${widgets}/pulls?state=closed`);
  expect(pull.head).toMatchObject({ label: "cy:topic", sha: head.sha, repo: null });
  expect(await world.must(`GET ${widgets}/pulls/1/files`)).toMatchObject([{ filename: "tool.exe" }]);
});

test("a fork that goes private is followed no further", async () => {
  const world = await startWorld();
  const from = await forkFor(world, "cy");
  const { head } = await addPull(world, { from, token: "cy" });
  await world.must(`PATCH ${from}`, { token: "cy", body: { private: true } });
  const secret = await putFile(world, from, "topic", "secret.txt", "secret", "cy");
  await world.runJobs();
  const pull = await world.must(`GET ${widgets}/pulls/1`);
  expect(pull).toMatchObject({ state: "open", mergeable: true, head: { sha: head.sha, repo: null } });
  const body = { title: "Again", head: "cy:topic", base: "feature/faster" };
  expect((await world.request(`POST ${widgets}/pulls`, { token: "cy", body })).status).toBe(422);
  expect(await has(world, widgets, secret)).toBe(false);
});

test("a private fork is offered only by its writers, and followed only while the author is one", async () => {
  const world = await startWorld();
  const from = await forkFor(world, "bo", vault);
  const sha = await addBranch(world, from, "topic", "a.txt", "a", "bo");
  const join = (repo, permission, token) =>
    world.must(`PUT ${repo}/collaborators/dee`, { token, body: { permission } });
  const open = () =>
    world.request(`POST ${vault}/pulls`, { token: "dee", body: { title: "T", head: "bo:topic", base: "main" } });
  const current = async (token) => (await world.must(`GET ${vault}/pulls/1`, { token })).head;
  await join(vault, "pull", "ada");
  expect([(await open()).status, await has(world, vault, sha)]).toEqual([422, false]);
  await join(from, "push", "bo");
  const { diff_url } = (await open()).body;
  const statusFor = async (token) => (await world.request(`GET ${diff_url}`, { token })).status;
  expect([await statusFor("dee"), await statusFor("cy"), await statusFor(undefined)]).toEqual([200, 404, 404]);
  const second = await putFile(world, from, "topic", "b.txt", "b", "bo");
  expect(await current("dee")).toMatchObject({ sha: second, repo: { full_name: "bo/vault" } });

  await world.must(`DELETE ${from}/collaborators/dee`, { token: "bo" });
  const third = await putFile(world, from, "topic", "c.txt", "c", "bo");
  await world.runJobs();
  expect(await current("dee")).toMatchObject({ sha: second, repo: null });
  expect(await has(world, vault, third)).toBe(false);

  // A suspended fork gives nothing more either, until it is back.
  await join(from, "push", "bo");
  await world.must("DELETE /orgs/acme/teams/core/repos/acme/vault");
  expect((await current("ada")).sha).toBe(second);
  await world.must(`PUT ${vault}/collaborators/bo`, { body: { permission: "pull" } });
  expect((await current("ada")).sha).toBe(third);
});
