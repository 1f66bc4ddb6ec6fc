import { expect, test } from "vitest";
import { addBranch, putFile, tipOf } from "../../../test-support/merges.ts";
import { addPull } from "../../../test-support/pulls.ts";
import { widgets } from "../../../test-support/ref-rules.ts";
import { startWorld } from "../../../test-support/world.ts";

const get = (world, number = 1) => world.must(`GET ${widgets}/pulls/${number}`);
const listed = (world) => world.must(`GET ${widgets}/pulls?state=all&direction=asc&per_page=100`);
const move = (world, branch, sha) =>
  world.must(`PATCH ${widgets}/git/refs/heads/${branch}`, { body: { sha, force: true } });
const remove = (world, branch) => world.must(`DELETE ${widgets}/git/refs/heads/${branch}`);
const merge = async (world, head) => (await world.must(`POST ${widgets}/merges`, { body: { base: "main", head } })).sha;
const pullRefs = async (world) =>
  Object.fromEntries(
    (await world.must(`GET ${widgets}/git/matching-refs/pull`)).map(({ ref, object }) => [ref, object.sha]),
  );

test("it follows its head and its base, into a conflict and out of it", async () => {
  const world = await startWorld();
  const first = (await addPull(world, { path: "src/a.txt", text: "1\n2\n3\n4\n5\n" })).head.sha;
  const second = await putFile(world, widgets, "topic", "b.txt", "b");
  expect(await get(world)).toMatchObject({ head: { sha: second }, commits: 2, changed_files: 2, mergeable: true });

  const base = await putFile(world, widgets, "main", "src/c.txt", "c");
  await world.runJobs();
  const [pull] = await listed(world);
  expect(pull.base.sha).toBe(base);
  expect(await pullRefs(world)).toEqual({ "refs/pull/1/head": second, "refs/pull/1/merge": pull.merge_commit_sha });
  const folder = await world.must(`GET ${widgets}/contents/src?ref=refs/pull/1/merge`);
  expect(folder.map(({ name }) => name)).toEqual(["a.txt", "c.txt", "spin.ts"]);

  await putFile(world, widgets, "main", "b.txt", "other");
  expect(await get(world)).toMatchObject({
    mergeable: false,
    rebaseable: false,
    merge_commit_sha: null,
    changed_files: 2,
  });
  expect(await pullRefs(world)).toEqual({ "refs/pull/1/head": second });

  // Agreeing in a later commit mends a merge, but not a rebase.
  await putFile(world, widgets, "topic", "b.txt", "other");
  expect(await get(world)).toMatchObject({ mergeable: true, rebaseable: false, commits: 3 });

  await move(world, "topic", first);
  expect(await get(world)).toMatchObject({ head: { sha: first }, commits: 1, mergeable: true, rebaseable: true });
  expect(await world.must(`GET ${widgets}/commits/${second}/pulls`)).toEqual([]);
});

test("a push that brings the head to the base is a merge, and a head that is reset to the base is not", async () => {
  const world = await startWorld();
  for (const branch of ["merged", "continued", "reset", "rebased"]) await addPull(world, { branch });
  const commit = await merge(world, "merged");
  await remove(world, "merged");
  await merge(world, "continued");
  await putFile(world, widgets, "continued", "later.txt", "later");
  await move(world, "reset", await tipOf(world, widgets));
  const rebased = await addBranch(world, widgets, "scratch", "rebased.txt");
  await move(world, "rebased", rebased);
  await move(world, "main", rebased);
  await remove(world, "rebased");
  await putFile(world, widgets, "main", "after.txt", "after");
  await world.runJobs();

  const merged = { state: "closed", merged: true, merged_by: { login: "ada" }, commits: 1, changed_files: 1 };
  expect(await get(world, 1)).toMatchObject({ ...merged, merge_commit_sha: commit });
  expect(await get(world, 2)).toMatchObject(merged);
  expect(await get(world, 3)).toMatchObject({ state: "closed", merged: false, commits: 0 });
  expect(await get(world, 4)).toMatchObject({ ...merged, head: { sha: rebased }, merge_commit_sha: rebased });
  expect((await world.request(`GET ${widgets}/pulls/1/merge`)).status).toBe(204);
  expect(await world.must(`GET ${widgets}/commits/${commit}/pulls`)).toMatchObject([{ number: 1 }]);
  expect(await world.must(`GET ${widgets}/pulls/1/files`)).toMatchObject([{ filename: "merged.txt" }]);
  expect(Object.keys(await pullRefs(world)).filter((ref) => ref.endsWith("merge"))).toEqual([]);
  expect((await world.must(`GET ${widgets}`)).open_issues_count).toBe(0);
});

test("branches that are deleted, restored and renamed", async () => {
  const world = await startWorld();
  const { head } = await addPull(world);
  const reopen = () => world.request(`PATCH ${widgets}/pulls/1`, { token: "bo", body: { state: "open" } });
  const rename = (from, new_name) => world.must(`POST ${widgets}/branches/${from}/rename`, { body: { new_name } });
  await remove(world, "topic");
  expect(await get(world)).toMatchObject({ state: "closed", merged: false, head: { sha: head.sha } });
  expect((await world.must(`GET ${widgets}/issues/1`)).closed_by.login).toBe("ada");
  expect((await reopen()).text).toContain("The topic branch has been deleted.");
  await world.must(`POST ${widgets}/git/refs`, { body: { ref: "refs/heads/topic", sha: head.sha } });
  expect((await reopen()).body.state).toBe("open");

  await addPull(world, { branch: "stacked", body: { base: "topic" } });
  await addPull(world, { branch: "orphan", body: { base: "feature/faster" } });
  await merge(world, "topic");
  await remove(world, "topic");
  await remove(world, "feature/faster");
  await rename("main", "trunk");
  expect((await get(world, 2)).base.ref).toBe("trunk");
  await world.runJobs();
  expect((await listed(world)).map(({ state, base }) => `${state} ${base.ref}`)).toEqual([
    "closed trunk",
    "open trunk",
    "closed feature/faster",
  ]);
  await rename("stacked", "other");
  expect((await get(world, 2)).state).toBe("closed");
});

test("a base that moves under more than one job's worth settles them all, and an archive waits", async () => {
  const world = await startWorld();
  const sha = await addBranch(world, widgets, "topic", "topic.txt");
  for (let index = 0; index < 27; index++) {
    await world.must(`POST ${widgets}/git/refs`, { body: { ref: `refs/heads/t${index}`, sha } });
    await world.must(`POST ${widgets}/pulls`, { body: { title: "T", head: `t${index}`, base: "main" } });
  }
  await world.must(`PATCH ${widgets}`, { body: { archived: true } });
  await world.runJobs();
  expect((await get(world)).mergeable).toBe(null);
  await world.must(`PATCH ${widgets}`, { body: { archived: false } });
  const base = await putFile(world, widgets, "main", "news.txt", "news");
  await world.runJobs();
  const settled = (await listed(world)).filter((pull) => pull.base.sha === base && pull.merge_commit_sha);
  expect(settled).toHaveLength(27);
});
