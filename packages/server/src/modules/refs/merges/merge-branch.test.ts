import { expect, test } from "vitest";
import { origin, startWorld } from "../../../test-support/index.ts";
import { addBranch, putFile, tipOf } from "../../../test-support/merges.ts";
import { startReceiver } from "../../../test-support/receiver.ts";
import { outcome, Pushes, widgets } from "../../../test-support/ref-rules.ts";
import { holdGit } from "../../../test-support/wrapped-git.ts";

const merge = (world, fields = {}, token = "bo") =>
  world.request(`POST ${widgets}/merges`, { token, body: { base: "main", head: "feature/faster", ...fields } });
const answer = async (request) => request.then(({ status, body }) => [status, body?.message]);
const namesIn = async (world) => (await world.must(`GET ${widgets}/contents`)).map(({ name }) => name);

test("a merge joins both sides, is announced and starts a run, and a second one has nothing to do", async () => {
  const world = await startWorld();
  const workflow = "on: push\njobs: { build: { runs-on: self-hosted, steps: [{ run: make }] } }\n";
  const base = await putFile(world, widgets, "main", ".github/workflows/ci.yml", workflow);
  const head = await tipOf(world, widgets, "feature/faster");
  const { url, received } = await startReceiver();
  await world.must(`POST ${widgets}/hooks`, { body: { config: { url, content_type: "json" } } });

  const { status, headers, body } = await merge(world);
  await world.runJobs();

  expect([status, headers.get("location")]).toEqual([201, body.url]);
  expect(body).toMatchObject({
    commit: { message: "Merge feature/faster into main", author: { name: "Bo Example", date: world.now } },
    author: { login: "bo" },
    committer: null,
    parents: [{ sha: base }, { sha: head }],
  });
  expect(await world.must(`GET ${widgets}/commits/main`)).toMatchObject(body);
  expect(await namesIn(world)).toEqual(expect.arrayContaining([".github", "tools"]));
  expect(JSON.parse(received.at(-1).body)).toMatchObject({ before: base, after: body.sha, sender: { login: "bo" } });
  expect((await world.must(`GET ${widgets}/actions/runs`)).workflow_runs[0].head_sha).toBe(body.sha);
  expect(await answer(merge(world))).toEqual([204, undefined]);
  expect(await tipOf(world, widgets)).toBe(body.sha);
});

test("a commit is merged by its id, with the caller's message, also where a fast-forward would do", async () => {
  const world = await startWorld();
  const [base, head] = [await tipOf(world, widgets), await tipOf(world, widgets, "feature/faster")];

  const { body } = await merge(world, { base: "refs/heads/main", head, commit_message: "Ship it\n\nNow" });

  expect(body).toMatchObject({ commit: { message: "Ship it\n\nNow" }, parents: [{ sha: base }, { sha: head }] });
});

test("each refusal names its cause, and moves nothing", async () => {
  const pushes = await Pushes.start();
  const { world } = pushes;
  await addBranch(world, widgets, "clash", "README.md", "theirs");
  const base = await putFile(world, widgets, "main", "README.md", "ours");
  const [orphan, foreign] = [await pushes.commit({ parents: [] }), await tipOf(world, "/repos/acme/vault")];

  expect(await answer(merge(world, { head: "clash" }))).toEqual([409, "Merge conflict"]);
  expect(await answer(merge(world, { base: "v1.0.0" }))).toEqual([404, "Base does not exist"]);
  for (const head of ["absent", "", foreign])
    expect(await answer(merge(world, { head }))).toEqual([404, "Head does not exist"]);
  expect(await answer(merge(world, { head: orphan }))).toEqual([422, `${orphan} has no history in common with main`]);
  await pushes.protect({ required_linear_history: true });
  expect(await outcome(merge(world))).toContain("must not contain merge commits");
  await world.must(`PATCH ${widgets}`, { body: { archived: true } });
  expect(await answer(merge(world, {}, "ada"))).toEqual([403, expect.stringContaining("archived")]);
  expect(await tipOf(world, widgets)).toBe(base);
});

test("a workflow that no branch has needs the scope", async () => {
  const world = await startWorld();
  const head = await addBranch(world, widgets, "gone", ".github/workflows/ci.yml");
  await world.must(`DELETE ${widgets}/git/refs/heads/gone`);
  const narrow = await world.issue({ kind: "classic", user: "bo", scopes: ["repo"] });

  expect(await answer(merge(world, { head }, narrow))).toEqual([403, expect.stringContaining("`workflow` scope")]);
  expect((await merge(world, { head })).status).toBe(201);
});

test("simultaneous merges into one branch all succeed", async () => {
  const world = await startWorld();
  const heads = ["a", "b", "c", "d", "e", "f", "g"];
  const tokens = [];
  for (const login of heads) {
    await addBranch(world, widgets, login, login);
    await world.must("POST /admin/users", { body: { login, email: `${login}@example.com` } });
    await world.must(`PUT ${widgets}/collaborators/${login}`);
    tokens.push(await world.issue({ kind: "classic", user: login, scopes: ["repo"] }));
  }

  const answers = await Promise.all(heads.map((head, index) => merge(world, { head }, tokens[index])));

  expect(answers.map(({ status }) => status)).toEqual(heads.map(() => 201));
  expect(await namesIn(world)).toEqual(expect.arrayContaining(heads));
});

test.for([
  [4, 201],
  [5, 409],
])("a merge whose base moves %i times meanwhile is %i, and loses no commit", async ([moves, status], context) => {
  const [world, next] = [await startWorld(), holdGit(context, "merge-tree")];
  const names = Array.from({ length: moves }, (_, index) => `file-${index}`);

  const merging = merge(world);
  for (let attempt = 0; attempt < 5; attempt++) {
    const { release } = await next();
    if (attempt < moves) await putFile(world, widgets, "main", names[attempt], "text");
    release();
  }

  expect((await merging).status).toBe(status);
  expect(await namesIn(world)).toEqual(expect.arrayContaining(names));
  expect((await namesIn(world)).includes("tools")).toBe(status === 201);
});

test("git ends when the client leaves, and nothing is merged", async (context) => {
  const [world, next, client] = [await startWorld(), holdGit(context, "merge-tree"), new AbortController()];
  const base = await tipOf(world, widgets);
  const body = JSON.stringify({ base: "main", head: "feature/faster" });
  const request = { method: "POST", headers: { Authorization: "Bearer bo" }, body, signal: client.signal };

  const merging = world.forgeline.fetch(new Request(`${origin}${widgets}/merges`, request));
  const { pid } = await next();
  client.abort();

  expect((await merging).status).toBe(499);
  expect(() => process.kill(pid, 0)).toThrow("ESRCH");
  expect(await tipOf(world, widgets)).toBe(base);
});
