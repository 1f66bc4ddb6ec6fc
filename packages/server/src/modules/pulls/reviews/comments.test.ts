import { expect, test } from "vitest";
import { putFile } from "../../../test-support/merges.ts";
import { addPull } from "../../../test-support/pulls.ts";
import { widgets } from "../../../test-support/ref-rules.ts";
import { startWorld } from "../../../test-support/world.ts";
import { reviewStandingOf } from "./standing.ts";

const pull = `${widgets}/pulls/1`;
const path = "list.txt";
const numbers = Array.from({ length: 30 }, (_, index) => `${index + 1}\n`).join("");
/** Its patch has two hunks: lines 2 to 8, and from position 10 on lines 22 to 28. */
const changed = numbers.replace("\n5\n", "\nfive\n").replace("\n25\n", "\ntwenty-five\n");

async function start() {
  const world = await startWorld();
  await putFile(world, widgets, "main", path, numbers);
  const opened = await addPull(world, { path, text: changed });
  const comment = (place, token = "ada") =>
    world.must(`POST ${pull}/comments`, { token, body: { path, body: "Hm", ...place } });
  return { world, opened, comment };
}

test("a comment's place is checked against the diff", async () => {
  const { world, comment } = await start();
  expect(await comment({ position: 4 })).toMatchObject({
    side: "LEFT",
    line: 5,
    diff_hunk: "@@ -2,7 +2,7 @@\n 2\n 3\n 4\n-5",
  });
  expect(await comment({ position: 10 })).toMatchObject({
    side: "RIGHT",
    line: 22,
    diff_hunk: "@@ -22,7 +22,7 @@\n 22",
  });
  expect(await comment({ line: 5, start_line: 5, start_side: "LEFT" })).toMatchObject({ position: 5, start_line: 5 });
  expect(await comment({ subject_type: "file" })).toMatchObject({ subject_type: "file", diff_hunk: "" });

  for (const [place, field, words] of [
    [{ line: 15 }, "line", "must be part of the diff"],
    [{ position: 9 }, "position", "is invalid"],
    [{ line: 25, start_line: 5 }, "start_line", "same hunk"],
    [{ line: 5, start_line: 6 }, "start_line", "must precede"],
    [{ path: "README.md", line: 1 }, "path", "not among the changed files"],
    [{}, "line", "needs a line"],
    [{ line: 5, body: " " }, "body", "blank"],
  ]) {
    const comments = [{ line: 5 }, place].map((one) => ({ path, body: "Hm", ...one }));
    const { body } = await world.request(`POST ${pull}/reviews`, {
      token: "ada",
      body: { event: "APPROVE", comments },
    });
    expect(body.errors).toMatchObject([{ field: `comments[1].${field}`, message: expect.stringContaining(words) }]);
  }
  expect(await world.must(`GET ${pull}/reviews`)).toHaveLength(4);
  expect((await world.must(`GET ${pull}`)).review_comments).toBe(4);

  await putFile(world, widgets, "topic", "long.txt", `${"x".repeat(5000)}\n`.repeat(10));
  expect((await comment({ path: "long.txt", line: 9 })).diff_hunk).toMatch(/^@@ -0,0 \+7,4 @@(\n\+x+){3}$/);
});

test("comments move with their lines, become outdated and come back", async () => {
  const { world, opened, comment } = await start();
  const first = opened.head.sha;
  for (const place of [
    { line: 5 },
    { line: 25 },
    { line: 25, side: "LEFT" },
    { start_line: 23, line: 26 },
    { subject_type: "file" },
  ])
    await comment(place);
  async function after(branch, text) {
    await putFile(world, widgets, branch, path, text);
    if (branch === "main") await world.must(`POST ${widgets}/merges`, { body: { base: "topic", head: "main" } });
    await world.runJobs();
    return world.must(`GET ${pull}/comments`);
  }
  const linesOf = (comments) => comments.map(({ line }) => line);

  const moved = await after("topic", `a\nb\n${changed.replace("five", "FIVE")}`);
  const { head } = await world.must(`GET ${pull}`);
  expect(linesOf(moved)).toEqual([null, 27, 25, 28, 1]);
  expect(moved[0]).toMatchObject({ position: null, commit_id: first, original_line: 5, original_position: 5 });
  expect(moved[3]).toMatchObject({ position: 18, start_line: 25, commit_id: head.sha, original_commit_id: first });
  expect(await comment({ commit_id: first, line: 25 })).toMatchObject({
    line: 27,
    original_line: 25,
    commit_id: head.sha,
  });
  expect(await comment({ commit_id: first, line: 5 })).toMatchObject({ line: null, diff_hunk: moved[0].diff_hunk });

  expect(linesOf(await after("topic", changed.replace("\n24\n", "\nnew\n24\n")))).toEqual([5, 26, 25, null, 1, 26, 5]);
  expect(linesOf(await after("main", numbers.replace("\n15\n", "\n")))).toEqual([5, 25, 24, null, 1, 25, 5]);
});

test("a thread is replied to, resolved and deleted", async () => {
  const { world, opened, comment } = await start();
  const status = async (line, token, body) => (await world.request(line, { token, body })).status;
  const unresolved = () => world.write(async (db) => (await reviewStandingOf(db, opened)).unresolvedThreads);
  const root = await comment({ line: 5 }, "cy");
  const reply = await world.must(`POST ${pull}/comments/${root.id}/replies`, { token: "bo", body: { body: "So" } });
  const last = await comment({ in_reply_to: reply.id, line: 999 });
  expect([reply, last]).toMatchObject([1, 2].map(() => ({ in_reply_to_id: root.id, line: 5 })));
  await addPull(world, { branch: "other" });
  expect(await status(`POST ${widgets}/pulls/2/comments/${root.id}/replies`, "bo", { body: "So" })).toBe(404);
  expect(await status(`POST ${widgets}/pulls/2/comments`, "bo", { body: "So", in_reply_to: root.id })).toBe(422);

  const resolved = `/ext${pull}/threads/1/resolved`;
  expect([await status(`PUT ${resolved}`, "cy"), await unresolved()]).toEqual([403, 1]);
  await world.must(`PUT ${resolved}`, { token: "bo" });
  expect(await world.must(`GET /ext${pull}/threads`)).toMatchObject([
    { resolved: true, resolved_by: { login: "bo" }, outdated: false, comments: 3, first_comment: { id: root.id } },
  ]);
  expect([await unresolved(), await status(`DELETE ${resolved}`, "ada"), await unresolved()]).toEqual([0, 200, 1]);

  expect(await status(`PATCH ${reply.url}`, "cy", { body: "Mine" })).toBe(403);
  await world.must(`PATCH ${root.url}`, { token: "cy", body: { body: "Oh" } });
  await world.must(`POST ${root.url}/reactions`, { body: { content: "heart" } });
  expect(await world.must(`GET ${root.url}`)).toMatchObject({ body: "Oh", reactions: { heart: 1 } });
  const newestFirst = await world.must(`GET ${widgets}/pulls/comments?sort=created&direction=desc`);
  expect(newestFirst.map(({ id }) => id)).toEqual([last.id, reply.id, root.id]);

  await world.must(`DELETE ${root.url}`, { token: "cy" });
  expect((await world.must(`GET ${pull}/comments`)).map((one) => one.in_reply_to_id)).toEqual([undefined, reply.id]);
  for (const { url } of [reply, last]) await world.must(`DELETE ${url}`);
  expect([await unresolved(), await world.must(`GET ${pull}/reviews`)]).toEqual([0, []]);
  expect((await world.must(`GET ${pull}`)).review_comments).toBe(0);
});
