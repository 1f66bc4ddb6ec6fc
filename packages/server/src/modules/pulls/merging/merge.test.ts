import { expect, test } from "vitest";
import { authenticate } from "../../../api/http/authenticate.ts";
import { addBranch, putFile, tipOf } from "../../../test-support/merges.ts";
import { settled, tryMerge } from "../../../test-support/merging.ts";
import { addPull, forkFor } from "../../../test-support/pulls.ts";
import { nothingRequired, Pushes, widgets } from "../../../test-support/ref-rules.ts";
import { gitContextOf } from "../../../test-support/stored-history.ts";
import { startWorld } from "../../../test-support/world.ts";
import { findRepoById } from "../../repos/index.ts";
import { findPull, mergePull, prepareBranchUpdate, prepareMerge, updateBranch } from "../index.ts";

const tip = (world) => world.must(`GET ${widgets}/commits/main`);
const set = (world, body) => world.must(`PATCH ${widgets}`, { body });
const stateOf = async (world, issue) => (await world.must(`GET /repos/${issue}`)).state;

/** The first half of a use case. What a test does before `finish` is as another replica's write in between. */
async function begin(world, token, number, prepare, input = {}) {
  const { services } = world.forgeline;
  const viewer = await authenticate(services.store.read, { secret: token }, 0);
  const context = { ...gitContextOf(world), services, viewer, actor: viewer.actor, now: "2026-01-01T00:00:00Z" };
  const repo = await findRepoById(services.store.read, viewer.visibility, 1);
  const prepared = await prepare(context, repo, await findPull(services.store.read, repo, number), input);
  const finish = (apply) =>
    world.write(async (db, tx) =>
      apply(tx.actingAs(viewer.actor), viewer, repo, await findPull(db, repo, number), prepared),
    );
  return { prepared, finish };
}

test("each method makes its commits, and a pull request is merged once", async () => {
  const world = await startWorld();
  const base = await tipOf(world, widgets);
  const one = await addPull(world, { branch: "one" });
  await addPull(world, { branch: "two" });
  await putFile(world, widgets, "two", "more.txt", "more", "ada");
  await addPull(world, { branch: "three", from: await forkFor(world, "cy"), token: "cy" });

  const { sha } = await world.must(`PUT ${widgets}/pulls/1/merge`);
  expect(await tip(world)).toMatchObject({
    sha,
    parents: [{ sha: base }, { sha: one.head.sha }],
    author: { login: "ada" },
    commit: { message: "Merge pull request #1 from acme/one\n\nWrite one.txt", verification: { verified: true } },
  });
  expect(await settled(world, 1)).toMatchObject({
    state: "closed",
    merged_by: { login: "ada" },
    merge_commit_sha: sha,
  });
  expect(await tryMerge(world, 1)).toBe("405 Pull Request is not mergeable: it is already merged.");

  expect(await tryMerge(world, 2, { merge_method: "squash" }, "ada")).toBe("ok");
  const squashed = await tip(world);
  expect(squashed).toMatchObject({
    parents: [{ sha }],
    author: { login: "bo" },
    commit: { verification: { verified: true } },
  });
  expect(squashed.files.map(({ filename }) => filename)).toEqual(["more.txt", "two.txt"]);
  expect(squashed.commit.message).toMatch(
    /^Write two.txt \(#2\)\n\n\* Write two.txt\n\n\* Write more.txt\n\nCo-authored-by: Ada Example <[^>]+>$/,
  );

  expect(await tryMerge(world, 3, { merge_method: "rebase" })).toBe("ok");
  const rebased = await tip(world);
  expect(rebased).toMatchObject({
    parents: [{ sha: squashed.sha }],
    author: { login: "cy" },
    committer: { login: "bo" },
  });
  expect(await world.must(`GET ${widgets}/commits/${rebased.sha}/pulls`)).toMatchObject([{ number: 3 }]);
});

test("a refused merge changes nothing, and the settings shape the message", async () => {
  const world = await startWorld();
  const { head } = await addPull(world, { body: { draft: true, body: "Why\r\nand how" } });
  await addPull(world, { branch: "rival", path: "topic.txt", text: "other" });
  const base = await tipOf(world, widgets);
  expect(await tryMerge(world, 1)).toBe("405 Pull Request is still a draft");
  await world.must(`DELETE /ext${widgets}/pulls/1/draft`);
  await putFile(world, widgets, "topic", "late.txt", "late", "bo");
  expect(await tryMerge(world, 1, { sha: head.sha })).toMatch(/^409 Head branch was modified/);
  await set(world, {
    allow_squash_merge: false,
    web_commit_signoff_required: true,
    merge_commit_title: "PR_TITLE",
    merge_commit_message: "PR_BODY",
  });
  expect(await tryMerge(world, 1, { merge_method: "squash" })).toBe(
    "405 Squash merges are not allowed on this repository.",
  );
  expect(await tipOf(world, widgets)).toBe(base);

  expect(await tryMerge(world, 1)).toBe("ok");
  expect((await tip(world)).commit.message).toMatch(
    /^Write topic.txt \(#1\)\n\nWhy\nand how\n\nSigned-off-by: Bo Example <.+>$/,
  );
  expect((await tip(world)).files).toHaveLength(2);
  expect(await tryMerge(world, 2)).toBe("405 Pull Request is not mergeable: it has merge conflicts.");
  expect((await settled(world, 2)).mergeable_state).toBe("dirty");
  expect((await world.request(`PUT ${widgets}/pulls/2/update-branch`, { token: "bo" })).body.message).toMatch(
    /^merge conflict/,
  );
});

test("simultaneous merges all land, each once", async () => {
  const world = await startWorld();
  for (const branch of ["a", "b", "c"]) await addPull(world, { branch });
  const body = { merge_method: "squash", commit_title: "Mine", commit_message: "" };
  const answers = await Promise.all(
    [1, 2, 3].flatMap((n) => ["ada", "bo"].map((who) => tryMerge(world, n, body, who))),
  );
  expect(answers.filter((answer) => answer === "ok")).toHaveLength(3);
  const log = await world.must(`GET ${widgets}/commits`);
  expect(log.slice(0, -1).map(({ commit }) => commit.message)).toEqual(["Mine", "Mine", "Mine"]);
  const names = (await world.must(`GET ${widgets}/contents`)).map(({ name }) => name);
  expect(names).toEqual(expect.arrayContaining(["a.txt", "b.txt", "c.txt"]));
});

test("the transaction sees what has changed since a merge was prepared", async () => {
  const world = await startWorld();
  for (const branch of ["a", "b"]) await addPull(world, { branch });
  async function mergeAfter(change) {
    const { finish } = await begin(world, "bo", 1, prepareMerge);
    await change();
    return finish(mergePull).catch(({ status, message }) => `${status} ${message}`);
  }
  expect(await mergeAfter(() => putFile(world, widgets, "a", "late.txt", "late"))).toMatch(/^409 Head branch/);
  expect(await mergeAfter(() => tryMerge(world, 2))).toMatch(/^405 Base branch was modified/);
  const lock = () =>
    world.must(`PUT ${widgets}/branches/main/protection`, { body: { ...nothingRequired, lock_branch: true } });
  expect(await mergeAfter(lock)).toBe("405 Cannot change this locked branch");
  expect(await mergeAfter(() => tryMerge(world, 1, {}, "ada"))).toMatch(/^405 .* already merged/);
});

test("a fork's workflow is merged only with the workflow scope", async () => {
  const world = await startWorld();
  await addPull(world, { from: await forkFor(world, "cy"), token: "cy", path: ".github/workflows/ci.yml" });
  const token = await world.issue({ kind: "classic", user: "bo", scopes: ["repo"] });
  expect(await tryMerge(world, 1, {}, token)).toMatch(/^403 refusing .* without `workflow` scope/);
  expect(await tryMerge(world, 1)).toBe("ok");
});

test("update-branch merges the base into a branch or a fork, for those who may push there", async () => {
  const world = await startWorld();
  const update = async (number, token, body = {}) => {
    const answer = await world.request(`PUT ${widgets}/pulls/${number}/update-branch`, { token, body });
    return `${answer.status} ${answer.body.message}`;
  };
  const own = await addPull(world);
  const fork = await forkFor(world, "cy");
  const offered = await addPull(world, { from: fork, branch: "theirs", token: "cy" });
  expect(await update(1, "bo")).toBe("422 There are no new commits on the base branch.");
  const base = await putFile(world, widgets, "main", "news.txt", "news");
  expect(await update(1, "bo", { expected_head_sha: base })).toMatch(/^422 expected head sha/);
  expect(await update(1, "cy")).toMatch(/^403/);
  expect(await update(2, "dee")).toMatch(/^403/);
  await world.must(`PUT ${widgets}/branches/topic/protection`, { body: { ...nothingRequired, lock_branch: true } });
  expect(await update(1, "bo")).toBe("422 Cannot change this locked branch");

  expect(await update(1, "ada", { expected_head_sha: own.head.sha })).toMatch(/^202/);
  expect(await update(2, "bo")).toMatch(/^202/);
  expect(await world.must(`GET ${fork}/commits/theirs`)).toMatchObject({
    parents: [{ sha: offered.head.sha }, { sha: base }],
    files: [{ filename: "news.txt" }],
  });
  for (const number of [1, 2]) expect(await settled(world, number)).toMatchObject({ commits: 2, changed_files: 1 });
});

test("the use case also rebases a fork's branch", async () => {
  const world = await startWorld();
  const fork = await forkFor(world, "cy");
  await addPull(world, { from: fork, token: "cy" });
  const base = await putFile(world, widgets, "main", "news.txt", "news");
  const { prepared, finish } = await begin(world, "cy", 1, prepareBranchUpdate, { method: "rebase" });
  await finish(updateBranch);
  expect(await world.must(`GET ${fork}/commits/topic`)).toMatchObject({ parents: [{ sha: base }] });
  expect((await world.must(`GET ${fork}/contents/news.txt?ref=topic`)).size).toBe(4);
  expect(await settled(world, 1)).toMatchObject({ commits: 1, head: { sha: prepared.move.to } });
});

test("closing keywords close issues once they reach the default branch", async () => {
  const world = await startWorld();
  for (const repo of ["widgets", "widgets", "widgets", "widgets", "gadgets", "vault"])
    await world.must(`POST /repos/acme/${repo}/issues`, { body: { title: "Broken" } });
  const { html_url } = await world.must(`GET ${widgets}/issues/4`);
  const text = `Fixes #1, closes acme/gadgets#1 and resolves: acme/vault#1. See #2 <!-- fixes #2 --> \`fixes #2\` fix ${html_url}`;
  await addPull(world, { body: { body: text } });
  await addPull(world, { branch: "aside", body: { body: "Fixes #2", base: "feature/faster" } });
  const commit = (branch, path, message) =>
    world.must(`PUT ${widgets}/contents/${path}`, { token: "bo", body: { message, content: "", branch } });
  await commit("topic", "three.txt", "Mend it\n\nFixed #3, closes #5");
  expect([await tryMerge(world, 6), await stateOf(world, "acme/widgets/issues/3")]).toEqual(["ok", "open"]);

  expect(await tryMerge(world, 5)).toBe("ok");
  const issues = [
    "widgets/issues/1",
    "widgets/issues/2",
    "widgets/issues/3",
    "widgets/issues/4",
    "gadgets/issues/1",
    "vault/issues/1",
  ];
  const states = await Promise.all(issues.map((issue) => stateOf(world, `acme/${issue}`)));
  expect(states).toEqual(["closed", "open", "closed", "closed", "open", "closed"]);

  const token = await world.issue({ kind: "classic", user: "ada", scopes: ["public_repo"] });
  await world.must("PATCH /repos/acme/vault/issues/1", { body: { state: "open" } });
  const body = { message: "Fix acme/vault#1, fix acme/gadgets#1", content: "" };
  await world.must(`PUT ${widgets}/contents/far.txt`, { token, body });
  expect([await stateOf(world, "acme/vault/issues/1"), await stateOf(world, "acme/gadgets/issues/1")]).toEqual([
    "open",
    "closed",
  ]);

  await addPull(world, { branch: "dropped" });
  await commit("main", "two.txt", "Close #2, close #7");
  expect(await world.must(`GET ${widgets}/issues/2`)).toMatchObject({
    state_reason: "completed",
    closed_by: { login: "bo" },
  });
  expect(await settled(world, 7)).toMatchObject({ state: "closed", merged: false });
});

test("a job reads the keywords of a long push", async () => {
  const pushes = await Pushes.start();
  const { world } = pushes;
  await world.must(`POST ${widgets}/issues`, { body: { title: "Broken" } });
  const tree = (await tip(world)).commit.tree.sha;
  let sha = await pushes.commit({ message: "Fixes #1" });
  for (let count = 0; count < 200; count++)
    ({ sha } = await world.must(`POST ${widgets}/git/commits`, { body: { message: "More", tree, parents: [sha] } }));
  await pushes.move("bo", sha);
  expect(await stateOf(world, "acme/widgets/issues/1")).toBe("open");
  await world.runJobs();
  expect(await stateOf(world, "acme/widgets/issues/1")).toBe("closed");
});

test("the head is deleted unless it is protected, and what was based on it passes to its base", async () => {
  const world = await startWorld();
  await set(world, { delete_branch_on_merge: true });
  await addPull(world);
  await addPull(world, { branch: "upper", body: { base: "topic" } });
  await addBranch(world, widgets, "kept", "kept.txt");
  await world.must(`POST ${widgets}/pulls`, { body: { title: "Kept", head: "kept", base: "main" } });
  await world.must(`PUT ${widgets}/branches/kept/protection`, { body: nothingRequired });
  expect([await tryMerge(world, 1), await tryMerge(world, 3)]).toEqual(["ok", "ok"]);
  const branches = (await world.must(`GET ${widgets}/branches`)).map(({ name }) => name);
  expect(branches).toEqual(["feature/faster", "kept", "main", "upper"]);
  expect(await settled(world, 2)).toMatchObject({ state: "open", base: { ref: "main" } });
});
