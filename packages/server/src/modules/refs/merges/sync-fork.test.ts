import { expect, test } from "vitest";
import { commitOf, realGit } from "../../../test-support/git.ts";
import { startWorld } from "../../../test-support/index.ts";
import { addBranch, putFile, tipOf } from "../../../test-support/merges.ts";
import { countByTransaction } from "../../../test-support/queries.ts";
import { randomHistory } from "../../../test-support/random-history.ts";
import { everywhere, nothingRequired, outcome, widgets } from "../../../test-support/ref-rules.ts";
import { Checkout } from "../../../test-support/remotes.ts";
import { storeHistory } from "../../../test-support/stored-history.ts";
import { holdGit } from "../../../test-support/wrapped-git.ts";

const [fork, vault] = ["/repos/acme/copy", "/repos/acme/vault"];

async function forked(parent = widgets, started = startWorld()) {
  const world = await started;
  await world.must(`POST ${parent}/forks`, { body: { organization: "acme", name: "copy" } });
  await world.runJobs();
  return world;
}

const sync = (world, branch = "main", token = "ada", repo = fork) =>
  world.request(`POST ${repo}/merge-upstream`, { token, body: { branch } });
const answer = async (request) => request.then(({ status, body }) => [status, body.message]);
const has = async (world, repo, sha) =>
  (await world.request(`GET ${repo}/git/commits/${sha}`, { token: "ada" })).status === 200;

test("a branch is fast-forwarded, left alone or merged, and the fork gains nothing else", async () => {
  const world = await forked();
  const unrelated = await addBranch(world, widgets, "other", "other.txt");
  const first = await putFile(world, widgets, "main", "first.txt", "first");

  expect((await sync(world)).body).toEqual({
    message: "Successfully fetched and fast-forwarded from upstream acme:main.",
    merge_type: "fast-forward",
    base_branch: "acme:main",
  });
  expect(await tipOf(world, fork)).toBe(first);

  const own = await putFile(world, fork, "main", "own.txt", "own");
  expect((await sync(world)).body).toMatchObject({
    merge_type: "none",
    message: expect.stringContaining("not behind"),
  });
  expect(await tipOf(world, fork)).toBe(own);

  const second = await putFile(world, widgets, "main", "second.txt", "second");
  expect((await sync(world)).body.merge_type).toBe("merge");
  const merged = await world.must(`GET ${fork}/commits/main`);
  expect(merged).toMatchObject({
    commit: { message: "Merge branch 'acme:main' into main" },
    parents: [{ sha: own }, { sha: second }],
  });
  expect(atob((await world.must(`GET ${fork}/contents/second.txt`)).content)).toBe("second");
  expect([
    await has(world, fork, unrelated),
    await has(world, widgets, own),
    await has(world, widgets, merged.sha),
  ]).toEqual([false, false, false]);
});

test("a branch follows the parent's of its name, or else the default branch", async () => {
  const world = await forked();
  await addBranch(world, fork, "mine", "mine.txt");
  await putFile(world, widgets, "main", "a.txt", "a");
  const faster = await putFile(world, widgets, "feature/faster", "b.txt", "b");

  expect((await sync(world, "feature/faster")).body.base_branch).toBe("acme:feature/faster");
  expect(await tipOf(world, fork, "feature/faster")).toBe(faster);
  expect((await sync(world, "mine")).body).toMatchObject({ merge_type: "merge", base_branch: "acme:main" });
});

test("a long history is merged whole, and a clone of the fork is sound", async (context) => {
  const [checkout, git] = [await Checkout.start(context), realGit(context)];
  const { world } = checkout;
  const { commits, branches } = randomHistory(git, 1);
  const start = realGit(context);
  expect(randomHistory(start, 1, { commits: 1 }).commits).toEqual([commits[0]]);
  await storeHistory(world, 1, start);
  await forked(widgets, world);
  await storeHistory(world, 1, git);
  const own = await putFile(world, fork, "main", "own.txt", "own");

  expect((await sync(world)).body.merge_type).toBe("merge");

  await checkout.clone("acme/copy.git", "ada");
  await checkout.git("fsck", "--strict");
  expect(await checkout.git("rev-parse", "HEAD^1", "HEAD^2")).toBe(`${own}\n${branches.main}`);
  expect(await checkout.git("diff", "--name-status", "HEAD^2", "HEAD")).toBe("A\town.txt");
});

test("rules judge the 1,200 commits of a sync and of a merge outside the transaction", async (context) => {
  const [world, git] = [await startWorld(), realGit(context)];
  const root = commitOf(git, "main", { a: "a" });
  git(["branch", "spare", root]);
  await storeHistory(world, 1, git);
  await forked(widgets, world);
  const step = (index) => `commit refs/heads/main\ncommitter Bo <bo@example.com> ${1.7e9 + index} +0000\ndata 0\n`;
  const steps = Array.from({ length: 1200 }, (_, index) => step(index));
  git(["fast-import", "--quiet"], steps.toSpliced(1, 0, `from ${root}\n`).join(""));
  await storeHistory(world, 1, git);
  async function longestTransaction() {
    const { transactions } = await countByTransaction(world, async () => {
      expect((await sync(world)).body.merge_type).toBe("fast-forward");
      // The sync brought a pack, and this brings only a loose commit.
      await world.must(`POST ${fork}/merges`, { body: { base: "spare", head: "main" } });
    });
    return Math.max(...transactions);
  }
  await world.mark();
  const rules = [{ type: "commit_author_email_pattern", parameters: { operator: "contains", pattern: "@" } }];
  await world.must("POST /orgs/acme/rulesets", {
    body: { name: "Authors", enforcement: "active", conditions: everywhere, rules },
  });

  const withRules = await longestTransaction();
  await world.rewind();

  expect(withRules).toBeLessThan((await longestTransaction()) + 50);
});

test("each refusal names its cause, and brings nothing in", async (context) => {
  const [world, git] = [await forked(), realGit(context)];
  const own = await putFile(world, fork, "main", "README.md", "ours");
  const theirs = await putFile(world, widgets, "main", "README.md", "theirs");
  const workflow = await putFile(world, widgets, "feature/faster", ".github/workflows/ci.yml", "on: push");
  const narrow = await world.issue({ kind: "classic", user: "ada", scopes: ["repo"] });

  expect(await answer(sync(world))).toEqual([409, "There are merge conflicts"]);
  expect(await answer(sync(world, "absent"))).toEqual([404, "Branch not found"]);
  expect(await answer(sync(world, "main", "ada", widgets))).toEqual([422, "This repository is not a fork"]);
  expect(await answer(sync(world, "feature/faster", narrow))).toEqual([
    422,
    expect.stringContaining("without `workflow` scope"),
  ]);
  commitOf(git, "main", { a: "a" });
  await storeHistory(world, 1, git);
  expect(await answer(sync(world))).toEqual([422, "acme:main has no history in common with main"]);
  await world.must(`PATCH ${fork}`, { body: { archived: true } });
  expect(await answer(sync(world, "feature/faster"))).toEqual([403, expect.stringContaining("archived")]);
  expect([await tipOf(world, fork), await has(world, fork, theirs), await has(world, fork, workflow)]).toEqual([
    own,
    false,
    false,
  ]);
});

test("only a caller who may read the parent, to the end, can sync", async (context) => {
  const world = await forked(vault);
  await world.must(`PUT ${fork}/collaborators/dee`);
  const later = await putFile(world, vault, "main", "later.txt", "later");
  const permissions = { contents: "write" };
  const confined = await world.issue({
    kind: "fine_grained",
    user: "ada",
    resource_owner: "acme",
    repositories: ["copy"],
    permissions,
  });
  const refusal = [403, "Must have read access to the upstream repository"];

  for (const token of ["dee", confined]) expect(await answer(sync(world, "main", token))).toEqual(refusal);

  await world.must(`PUT ${vault}/collaborators/dee`, { body: { permission: "pull" } });
  const next = holdGit(context, "merge-base");
  const syncing = sync(world, "main", "dee");
  const { release } = await next();
  await world.must(`DELETE ${vault}/collaborators/dee`);
  release();
  expect(await answer(syncing)).toEqual(refusal);
  expect(await has(world, fork, later)).toBe(false);
});

test("a fork's ref can name a commit on the parent's branches or tags, for a caller who may read those", async () => {
  const world = await forked(vault);
  await world.must(`PUT ${fork}/collaborators/dee`);
  await putFile(world, fork, "main", "own.txt", "own");
  const older = await putFile(world, vault, "main", "first.txt", "first");
  const newer = await putFile(world, vault, "main", "second.txt", "second");
  const [lost, tagged] = [await addBranch(world, vault, "lost", "a"), await addBranch(world, vault, "tagged", "b")];
  await world.must(`POST ${vault}/git/refs`, { body: { ref: "refs/tags/kept", sha: tagged } });
  for (const branch of ["lost", "tagged"]) await world.must(`DELETE ${vault}/git/refs/heads/${branch}`);
  const move = (body, token = "ada") => world.request(`PATCH ${fork}/git/refs/heads/main`, { token, body });

  expect(await answer(move({ sha: older, force: true }, "dee"))).toEqual([422, "Object does not exist"]);
  expect(await answer(move({ sha: lost, force: true }))).toEqual([422, "Object does not exist"]);
  expect(await answer(move({ sha: older }))).toEqual([422, "Update is not a fast forward"]);
  expect(await has(world, fork, older)).toBe(false);

  expect((await move({ sha: older, force: true })).body.object.sha).toBe(older);
  expect(atob((await world.must(`GET ${fork}/contents/first.txt`)).content)).toBe("first");
  expect(await has(world, fork, newer)).toBe(false);
  await world.must(`POST ${fork}/git/refs`, { body: { ref: "refs/heads/new", sha: tagged } });
  expect(await tipOf(world, fork, "new")).toBe(tagged);
});

const locks = {
  protection: (world, allow_fork_syncing) =>
    world.must(`PUT ${fork}/branches/main/protection`, {
      body: { ...nothingRequired, enforce_admins: true, lock_branch: true, allow_fork_syncing },
    }),
  ruleset: (world, update_allows_fetch_and_merge) => {
    const rules = [{ type: "update", parameters: { update_allows_fetch_and_merge } }];
    const conditions = { ...everywhere, repository_name: { include: ["copy"] } };
    return world.must("POST /orgs/acme/rulesets", { body: { name: "Lock", enforcement: "active", conditions, rules } });
  },
};

test.for(
  Object.keys(locks).flatMap((lock) => [
    [lock, true],
    [lock, false],
  ]),
)("under a %s that locks the branch, with syncing allowed: %s", async ([lock, isAllowed]) => {
  const world = await forked();
  await locks[lock](world, isAllowed);
  const later = await putFile(world, widgets, "main", "later.txt", "later");
  const locked = expect.stringMatching(/locked branch|protected ref/);

  expect(await outcome(sync(world))).toEqual(isAllowed ? "ok" : locked);
  expect(await has(world, fork, later)).toBe(isAllowed);
  const body = { base: "main", head: "feature/faster" };
  expect(await outcome(world.request(`POST ${fork}/merges`, { token: "ada", body }))).toEqual(locked);
});
