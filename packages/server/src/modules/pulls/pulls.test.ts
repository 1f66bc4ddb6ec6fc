import { expect, test } from "vitest";
import { addBranch, putFile, tipOf } from "../../test-support/merges.ts";
import { addPull } from "../../test-support/pulls.ts";
import { startWorld } from "../../test-support/world.ts";

const widgets = "/repos/acme/widgets";
const pulls = `${widgets}/pulls`;

async function refusalOf(world, line, body, token = "bo") {
  const answer = await world.request(line, { token, body });
  const [fault] = answer.body.errors ?? [];
  return [answer.status, fault?.field, fault?.message ?? answer.body.message].filter(Boolean).join(" ");
}

test("a pull request is opened, settled and read in every form", async () => {
  const world = await startWorld();
  await world.must(`POST ${widgets}/issues`, { body: { title: "First" } });
  const opened = await addPull(world, { text: "one\ntwo\n", body: { body: "Please" } });
  const [base, head] = [await tipOf(world, widgets), await tipOf(world, widgets, "topic")];
  expect(opened).toMatchObject({
    number: 2,
    body: "Please",
    user: { login: "bo" },
    head: { label: "acme:topic", sha: head, repo: { full_name: "acme/widgets" } },
    base: { ref: "main", sha: base },
    ...{ commits: 1, additions: 2, deletions: 0, changed_files: 1, maintainer_can_modify: false },
    ...{ mergeable: null, mergeable_state: "unknown", merge_commit_sha: null },
  });

  await world.runJobs();
  const pull = await world.must(`GET ${pulls}/2`);
  expect(pull).toMatchObject({ mergeable: true, rebaseable: true, mergeable_state: "clean" });
  expect((await world.must(`GET ${pulls}`))[0]).not.toHaveProperty("mergeable");
  const merge = await world.must(`GET ${widgets}/commits/refs/pull/2/merge`);
  expect(merge).toMatchObject({ sha: pull.merge_commit_sha, parents: [{ sha: base }, { sha: head }] });
  expect(await world.must(`GET ${pulls}/2/files`)).toMatchObject([{ filename: "topic.txt", status: "added" }]);
  expect(await world.must(`GET ${pulls}/2/commits`)).toMatchObject([{ sha: head }]);
  expect(await world.must(`GET ${widgets}/commits/${head}/pulls`)).toMatchObject([{ number: 2 }]);
  expect(await world.must(`GET ${widgets}/commits/main/pulls`)).toEqual([]);
  expect((await world.must(`GET ${widgets}/issues/2`)).pull_request.url).toBe(pull.url);
  for (const path of ["1", "2/merge"]) expect((await world.request(`GET ${pulls}/${path}`)).status).toBe(404);

  const diff = await world.request(`GET ${pulls}/2`, { headers: { Accept: "application/vnd.service.diff" } });
  expect(diff.text).toMatch(/^diff --git a\/topic.txt.*\+one\n\+two\n$/s);
  expect((await world.request(`GET ${pull.diff_url}`)).text).toBe(diff.text);
  expect((await world.request(`GET ${pull.patch_url}`)).text).toMatch(`From ${head} `);
  for (const line of [`DELETE ${widgets}/git/refs/pull/2/head`, `PATCH ${widgets}/git/refs/pull/2/merge`])
    expect(await refusalOf(world, line, { sha: base, force: true }, "ada")).toContain("Only the server writes");
});

test("what cannot be opened is refused, and takes no number", async () => {
  const world = await startWorld();
  await addPull(world);
  const open = (body, token) => refusalOf(world, `POST ${pulls}`, { title: "T", base: "main", ...body }, token);
  expect(await open({ head: "topic" })).toBe("422 A pull request already exists for acme:topic.");
  expect(await open({ head: "main" })).toBe("422 No commits between main and main");
  expect(await open({ head: "v1.0.0" })).toMatch(/^422 head /);
  expect(await open({ head: "cy:topic" })).toMatch(/^422 head /);
  expect(await open({ head: "topic", base: "nowhere" })).toMatch(/^422 base /);
  expect(await open({ head: "feature/faster", title: undefined })).toMatch(/^422 title /);
  expect(await open({ head: "feature/faster", issue: 1 })).toMatch(/^422 issue Only an open issue/);

  await world.must(`POST ${widgets}/issues`, { token: "cy", body: { title: "Slow" } });
  expect(await open({ head: "feature/faster", issue: 2 })).toMatch(/^422 issue Only its author/);
  const body = { head: "feature/faster", base: "main", issue: 2, draft: true };
  expect(await world.must(`POST ${pulls}`, { token: "cy", body })).toMatchObject({
    number: 2,
    title: "Slow",
    draft: true,
  });
  expect((await world.must(`GET ${widgets}`)).open_issues_count).toBe(2);
});

test("lists are filtered and sorted", async () => {
  const world = await startWorld();
  for (const branch of ["a", "b"]) await addPull(world, { branch });
  await addPull(world, { branch: "c", body: { base: "feature/faster" } });
  world.advance(31 * 86400);
  await world.must(`POST ${widgets}/issues/1/comments`, { body: { body: "Still wanted" } });
  world.advance(1);
  await world.must(`PATCH ${pulls}/2`, { body: { state: "closed" } });
  const expected = {
    "": [3, 1],
    "state=closed": [2],
    "state=all&direction=asc": [1, 2, 3],
    "base=feature/faster": [3],
    "head=ACME:a": [1],
    "head=bo:a": [],
    "state=all&sort=updated": [3, 1, 2],
    "sort=popularity&direction=desc": [1, 3],
    "sort=long-running": [1],
    "per_page=1&page=2": [1],
  };
  for (const [query, numbers] of Object.entries(expected))
    expect(
      (await world.must(`GET ${pulls}?${query}`)).map(({ number }) => number),
      query,
    ).toEqual(numbers);
});

test("editing, another base, drafts and reopening", async () => {
  const world = await startWorld();
  await addBranch(world, widgets, "next", "topic.txt", "other");
  await addPull(world, { body: { draft: true } });
  const edit = (body, token = "bo") => world.must(`PATCH ${pulls}/1`, { token, body });
  const refusal = (body, token) => refusalOf(world, `PATCH ${pulls}/1`, body, token);
  const draft = `/ext${pulls}/1/draft`;

  await world.runJobs();
  expect(await edit({ title: "New", base: "main" })).toMatchObject({ title: "New", mergeable_state: "draft" });
  for (const body of [{ title: "Mine" }, { base: "next" }]) expect(await refusal(body, "dee")).toMatch(/^403/);
  expect(await refusalOf(world, `DELETE ${draft}`, undefined, "dee")).toMatch(/^403/);
  expect(await world.must(`DELETE ${draft}`)).toMatchObject({ draft: false, mergeable_state: "clean" });
  expect(await refusal({ base: "topic" })).toMatch(/^422 base There are no new commits/);
  expect(await edit({ base: "next" })).toMatchObject({ base: { ref: "next" }, mergeable: null });
  await world.runJobs();
  expect(await world.must(`PUT ${draft}`)).toMatchObject({ draft: true, mergeable: false, mergeable_state: "dirty" });

  expect(await edit({ state: "closed" }, "dee")).toMatchObject({ state: "closed", merged: false, mergeable: null });
  expect(await refusal({ base: "main" })).toMatch(/closed pull request/);
  expect(await refusalOf(world, `DELETE ${draft}`)).toMatch(/^422 state/);
  const sha = await putFile(world, widgets, "topic", "more.txt", "more");
  await world.must(`POST ${pulls}`, { body: { title: "Again", head: "topic", base: "next" } });
  expect(await refusalOf(world, `PATCH ${widgets}/issues/1`, { state: "open" })).toMatch(/already exists/);
  await world.must(`PATCH ${pulls}/2`, { body: { state: "closed" } });
  expect((await world.must(`GET ${pulls}/1`)).commits).toBe(1);
  await world.must(`PATCH ${widgets}/issues/1`, { body: { state: "open" } });
  expect(await world.must(`GET ${pulls}/1`)).toMatchObject({ state: "open", head: { sha }, commits: 2 });

  await edit({ state: "closed" });
  await world.must(`PATCH ${widgets}/git/refs/heads/topic`, {
    body: { sha: await tipOf(world, widgets), force: true },
  });
  expect(await refusal({ state: "open" })).toMatch(/force-pushed or recreated/);
});

test("a workflow opens a pull request only where the policy allows it", async () => {
  const world = await startWorld();
  await addBranch(world, widgets, "topic", "topic.txt");
  const token = await world.issue({
    kind: "workflow",
    repository: "acme/widgets",
    permissions: { pull_requests: "write" },
  });
  const open = () => world.request(`POST ${pulls}`, { token, body: { title: "Bump", head: "topic", base: "main" } });
  expect(await open()).toMatchObject({
    status: 403,
    text: expect.stringMatching("not permitted to create or approve"),
  });
  await world.must("PUT /orgs/acme/actions/permissions/workflow", { body: { can_approve_pull_request_reviews: true } });
  expect(await open()).toMatchObject({ status: 201, body: { number: 1 } });
});
