import { expect, test } from "vitest";
import { addBranch, putFile, tipOf } from "../../../test-support/merges.ts";
import { settled, tryMerge } from "../../../test-support/merging.ts";
import { addPull, forkFor } from "../../../test-support/pulls.ts";
import { Pushes, widgets } from "../../../test-support/ref-rules.ts";

// Ways in which a merge could bring in what nobody has approved.

const review = (world, number, event) =>
  world.must(`POST ${widgets}/pulls/${number}/reviews`, { body: { event, body: "Seen" } });
const reviews = (more) => ({ required_pull_request_reviews: { required_approving_review_count: 0, ...more } });

test("a rebase is refused if it would bring what a merge commit of the head hides from the diff", async () => {
  const { world } = await Pushes.start();
  const hidden = await addBranch(world, widgets, "side", "hidden.txt");
  const { head } = await addPull(world);
  const { tree } = await world.must(`GET ${widgets}/git/commits/${head.sha}`);
  const body = { message: "Merge side", tree: tree.sha, parents: [head.sha, hidden] };
  const { sha } = await world.must(`POST ${widgets}/git/commits`, { body });
  await world.must(`PATCH ${widgets}/git/refs/heads/topic`, { body: { sha } });
  expect(await world.must(`GET ${widgets}/pulls/1/files`)).toMatchObject([{ filename: "topic.txt" }]);
  const refusal = "405 This branch can't be rebased";
  expect(await tryMerge(world, 1, { merge_method: "rebase" })).toBe(refusal);
  expect(await settled(world, 1)).toMatchObject({ mergeable: true, rebaseable: false });

  // With this many commits it is not tried beforehand.
  for (let count = 0; count < 8; count++) await putFile(world, widgets, "topic", "topic.txt", `${count}`);
  expect((await settled(world, 1)).rebaseable).toBe(null);
  expect(await tryMerge(world, 1, { merge_method: "rebase" })).toBe(refusal);
});

test("a file that the base has moved needs the owner of its new path", async () => {
  const pushes = await Pushes.start();
  const { world } = pushes;
  await putFile(world, widgets, "main", "CODEOWNERS", "/owned/ @ada\n");
  await putFile(world, widgets, "main", "keys.txt", "one\n");
  await addPull(world, { path: "keys.txt", text: "one\ntwo\n" });
  await putFile(world, widgets, "main", "owned/keys.txt", "one\n");
  const { sha } = await world.must(`GET ${widgets}/contents/keys.txt`);
  await world.must(`DELETE ${widgets}/contents/keys.txt`, { body: { message: "Move", sha } });
  await pushes.protect(reviews({ require_code_owner_reviews: true }));
  expect(await tryMerge(world, 1)).toBe("405 Waiting on code owner review from ada.");
  await review(world, 1, "APPROVE");
  expect(await tryMerge(world, 1)).toBe("ok");
});

test("a request for changes also blocks another pull request of the same commit", async () => {
  const pushes = await Pushes.start();
  const { world } = pushes;
  await pushes.protect(reviews());
  await world.must(`PATCH ${widgets}`, { body: { allow_auto_merge: true } });
  const { head } = await addPull(world);
  await review(world, 1, "REQUEST_CHANGES");
  await world.must(`POST ${widgets}/git/refs`, { body: { ref: "refs/heads/twin", sha: head.sha } });
  await world.must(`POST ${widgets}/pulls`, { token: "bo", body: { title: "Twin", head: "twin", base: "main" } });
  expect(await tryMerge(world, 2)).toBe("405 Changes are requested on #1, which has the same head commit.");
  await world.must(`PUT /ext${widgets}/pulls/2/auto-merge`, { token: "bo", body: {} });
  expect((await settled(world, 2)).mergeable_state).toBe("blocked");
  await world.must(`PATCH ${widgets}/pulls/1`, { body: { state: "closed" } });
  expect((await settled(world, 2)).merged).toBe(true);
});

test("auto-merge ends when a fork's workflow pushes, or an earlier push to the fork comes in late", async () => {
  const pushes = await Pushes.start();
  const { world } = pushes;
  async function enabledFor(repo, token) {
    await world.must(`PATCH ${repo}`, { body: { allow_auto_merge: true } });
    await world.must(`PUT /ext${repo}/pulls/1/draft`);
    await world.must(`PUT /ext${repo}/pulls/1/auto-merge`, { token, body: {} });
    return async () => (await world.must(`GET ${repo}/pulls/1`)).auto_merge !== null;
  }
  const from = await forkFor(world, "cy");
  await addPull(world, { from, token: "cy" });
  const isOn = await enabledFor(widgets, "bo");
  const job = await world.issue({ kind: "workflow", repository: "cy/widgets", permissions: { contents: "write" } });
  await putFile(world, from, "topic", "more.txt", "more", job);
  expect(await isOn()).toBe(false);

  // The fork is not followed while the author cannot push to it.
  const vault = "/repos/acme/vault";
  await world.must(`PUT ${vault}/collaborators/dee`, { body: { permission: "pull" } });
  const fork = await forkFor(world, "dee", vault);
  const join = () => world.must(`PUT ${fork}/collaborators/bo`, { token: "dee", body: { permission: "push" } });
  await join();
  await addPull(world, { repo: vault, from: fork });
  await world.must(`DELETE ${fork}/collaborators/bo`, { token: "dee" });
  await putFile(world, fork, "topic", "late.txt", "late", "dee");
  const isOnInVault = await enabledFor(vault, "ada");
  await join();
  expect(await isOnInVault()).toBe(false);
  expect((await world.must(`GET ${vault}/pulls/1`)).head.sha).toBe(await tipOf(world, fork, "topic", "dee"));
});

test("an outsider's pull request of someone else's commit closes and deletes nothing when a push merges it", async () => {
  const { world } = await Pushes.start();
  await world.must(`PATCH ${widgets}`, { body: { delete_branch_on_merge: true } });
  for (const title of ["One", "Two"]) await world.must(`POST ${widgets}/issues`, { body: { title } });
  await addBranch(world, widgets, "work", "work.txt");
  await world.must(`POST ${widgets}/pulls`, {
    token: "cy",
    body: { title: "Not mine", head: "work", base: "main", body: "Fixes #1" },
  });
  const own = await addPull(world, { from: await forkFor(world, "cy"), token: "cy", body: { body: "Fixes #2" } });
  for (const head of ["work", own.head.sha])
    await world.must(`POST ${widgets}/merges`, { body: { base: "main", head } });
  await world.runJobs();
  expect(await world.must(`GET ${widgets}/issues`)).toMatchObject([{ number: 1 }]);
  await tipOf(world, widgets, "work");
});
