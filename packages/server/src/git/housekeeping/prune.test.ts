import { expect, test } from "vitest";
import { startWorld, workflowFile } from "../../test-support/index.ts";
import { requireProgram } from "../../test-support/programs.ts";
import { addPull } from "../../test-support/pulls.ts";
import { Checkout } from "../../test-support/remotes.ts";
import { gitContextOf } from "../../test-support/stored-history.ts";
import { checkedObjects, interrupted, noise, packsOf, putFile } from "../../test-support/stored-objects.ts";
import { ObjectDrafts } from "../drafts.ts";
import { encodeTree } from "../format.ts";
import { attachPack } from "../packs/repo-packs.ts";
import { stagePack } from "../packs/stage.ts";
import { packObjects } from "../program/pack-files.ts";
import { runGit } from "../program/run.ts";
import { withWorkspace } from "../program/workspace.ts";
import { packAllLooseObjects } from "./pack-loose.ts";
import { prune } from "./prune.ts";

const [repo, widgets] = ["acme/widgets", 1];
const git = `/repos/${repo}/git`;
const week = 7 * 24;

async function passHours(world, ...steps) {
  for (const hours of steps) {
    world.advance(hours * 3600);
    await world.runJobs();
  }
}

const createRef = (world, name, sha) => world.must(`POST ${git}/refs`, { body: { ref: `refs/heads/${name}`, sha } });
const deleteRef = (world, name) => world.must(`DELETE ${git}/refs/heads/${name}`);
const statusOf = async (world, path) => (await world.request(`GET ${path}`, { token: "ada" })).status;
const entryFor = (sha) => ({ path: "file", mode: "100644", type: "blob", sha });

/** A commit whose branch was deleted just now. `before` runs while the branch exists. */
async function withLostCommit(context, before = async (_world, _lost) => {}) {
  requireProgram(context, "git");
  const world = await startWorld();
  const reachable = await checkedObjects(world, widgets);
  await createRef(world, "lost", (await world.must(`GET ${git}/ref/heads/main`)).object.sha);
  const lost = await putFile(world, repo, "secret", "tangerine", { branch: "lost" });
  await before(world, lost);
  await deleteRef(world, "lost");
  return { world, lost, reachable };
}

test("what nothing reaches stays for a week after it is found, and then leaves the store", async (context) => {
  const { world, lost, reachable } = await withLostCommit(context);
  const blob = await world.must(`POST ${git}/blobs`, { body: { content: "never used" } });
  const statuses = async () => [
    await statusOf(world, `${git}/commits/${lost.commit}`),
    await statusOf(world, `${git}/blobs/${blob.sha}`),
  ];

  await passHours(world, week, week - 1);
  expect(await statuses()).toEqual([200, 200]);
  await passHours(world, 1);
  expect(await statuses()).toEqual([404, 404]);
  expect(await checkedObjects(world, widgets)).toEqual(reachable);

  await passHours(world, week);
  const db = world.forgeline.services.store.read;
  expect(await db.selectFrom("git_pack_objects").select("sha").execute()).toHaveLength(reachable.length);
  expect(await db.selectFrom("jobs").select("kind").execute()).toEqual([]);
});

test("a client may build on an old blob at the last moment, and move its ref days later", async (context) => {
  const { world, lost } = await withLostCommit(context);
  await passHours(world, week, week - 1);
  const tree = await world.must(`POST ${git}/trees`, { body: { tree: [entryFor(lost.blob)] } });
  await passHours(world, 1, week - 1);

  const { sha } = await world.must(`POST ${git}/commits`, { body: { tree: tree.sha, message: "Late" } });
  await createRef(world, "late", sha);
  await passHours(world, 1, week);

  expect(await statusOf(world, `/repos/${repo}/contents/file?ref=late`)).toBe(200);
  expect(await checkedObjects(world, widgets)).not.toContain(lost.commit);
});

test.for([
  ["written again", (world) => world.must(`POST ${git}/blobs`, { body: { content: "tangerine" } })],
  ["on a branch for a moment", (world, lost) => createRef(world, "b", lost.commit).then(() => deleteRef(world, "b"))],
])("an object that is %s gets a new week", async ([, use], context) => {
  const { world, lost } = await withLostCommit(context);
  await passHours(world, week, week - 1);
  await use(world, lost);
  await passHours(world, 1);
  expect(await statusOf(world, `${git}/blobs/${lost.blob}`)).toBe(200);
  await passHours(world, week);
  expect(await statusOf(world, `${git}/blobs/${lost.blob}`)).toBe(404);
});

const postStatus = (world, { commit }) =>
  world.must(`POST /repos/${repo}/statuses/${commit}`, { body: { state: "success" } });

const postComment = (world, { commit }) =>
  world.must(`POST /repos/${repo}/commits/${commit}/comments`, { body: { body: "Keep it" } });

const draftRelease = (world, { commit }) =>
  world.must(`POST /repos/${repo}/releases`, {
    body: { tag_name: "v9", draft: true, target_commitish: commit.slice(0, 10) },
  });

test.for([
  ["draft release", draftRelease],
  ["status", postStatus],
  ["comment", postComment],
])("a %s keeps its commit", async ([, post], context) => {
  const { world, lost } = await withLostCommit(context, post);
  await passHours(world, week, week);
  expect(await statusOf(world, `/repos/${repo}/contents/secret?ref=${lost.commit}`)).toBe(200);
});

test("a workflow run keeps its commit until it is deleted", async (context) => {
  const { world, lost } = await withLostCommit(context, (world) =>
    putFile(world, repo, ".github/workflows/bad.yml", "on: push\njobs: 1\n", { branch: "lost" }),
  );
  await passHours(world, week, week);
  const [run] = (await world.must(`GET /repos/${repo}/actions/runs`)).workflow_runs;
  expect(await checkedObjects(world, widgets)).toEqual(expect.arrayContaining([run.head_sha, lost.blob]));

  await world.must(`DELETE /repos/${repo}/actions/runs/${run.id}`);
  await passHours(world, week, week);
  expect(await checkedObjects(world, widgets)).not.toContain(run.head_sha);
});

test("a pull request's run keeps its test merge after the ref has moved", async (context) => {
  requireProgram(context, "git");
  const world = await startWorld();
  await putFile(world, repo, ".github/workflows/ci.yml", workflowFile({ build: {} }, { on: "pull_request" }));
  await addPull(world);
  await world.runJobs();
  const { merge_commit_sha } = await world.must(`GET /repos/${repo}/pulls/1`);
  await putFile(world, repo, "more", "more", { branch: "topic" });
  await passHours(world, 0, week, week);
  expect(await checkedObjects(world, widgets)).toContain(merge_commit_sha);
});

test("a pack that a fork shares is not rewritten, and keeps all that it leads to", async (context) => {
  const { world, lost } = await withLostCommit(context, async (world) => {
    await packAllLooseObjects(gitContextOf(world), widgets);
    await putFile(world, repo, "large", noise("large", 100_000));
    await putFile(world, repo, "more", "more", { branch: "lost" });
    await packAllLooseObjects(gitContextOf(world), widgets);
    await world.must(`POST /repos/${repo}/forks`, { token: "bo", body: {} });
  });
  await passHours(world, week, week);
  const fork = await world.must("GET /repos/bo/widgets");
  expect(await packsOf(world, widgets)).toEqual(await packsOf(world, fork.id));
  expect(await checkedObjects(world, widgets)).toContain(lost.blob);
});

test.for([
  ["a ref", (world, lost) => createRef(world, "back", lost.commit)],
  ["a status", postStatus],
  ["a tree", (world, lost) => world.must(`POST ${git}/trees`, { body: { tree: [entryFor(lost.blob)] } })],
])("%s that is written just before the drop commits calls it off", async ([, write], context) => {
  const { world, lost } = await withLostCommit(context);
  await passHours(world, week);
  world.advance(week * 3600);
  // With nothing to pack or rescue, the drop is the first transaction.
  const services = interrupted(world, (count) => count === 1 && write(world, lost));

  await prune({ ...gitContextOf(world), services }, widgets, [{ table: "statuses", column: "sha" }], world.now);

  expect(await checkedObjects(world, widgets)).toContain(lost.blob);
});

/** As a push does: it makes a pack that needs the parent, and gives back the transaction that attaches it. */
async function packOnTopOf(world, parent) {
  const pack = await withWorkspace(gitContextOf(world), [widgets], async (workspace) => {
    const config = { "user.name": "Bo", "user.email": "bo@example.com" };
    const { output } = await runGit(workspace, ["commit-tree", "-p", parent, `${parent}^{tree}`], { config });
    return stagePack(workspace, await packObjects(workspace, { tips: [String(output).trim()], known: [parent] }));
  });
  return () => world.write((db, { now }) => attachPack(db, widgets, pack, now));
}

async function treeOf(world, blob) {
  const drafts = new ObjectDrafts(world.forgeline.services.store.read, widgets);
  drafts.add("tree", encodeTree([{ mode: "100644", name: "file", sha: blob }]));
  return () => world.write((db) => drafts.save(db, widgets));
}

test.for([
  ["a pack", (world, lost) => packOnTopOf(world, lost.commit)],
  ["a tree", (world, lost) => treeOf(world, lost.blob)],
])("%s that was made before a drop and is stored after it gets its objects back", async ([, prepare], context) => {
  const { world, lost } = await withLostCommit(context);
  await passHours(world, week, week - 0.1);
  const commit = await prepare(world, lost);
  await passHours(world, 0.1);
  // A write that does not need them leaves them dropped.
  await putFile(world, repo, "other", "other");
  await (await packOnTopOf(world, (await putFile(world, repo, "another", "another")).commit))();
  expect(await statusOf(world, `${git}/blobs/${lost.blob}`)).toBe(404);

  await commit();

  await passHours(world, 2);
  expect(await checkedObjects(world, widgets)).toContain(lost.blob);
});

test("records whose commits are gone can still be read, and nothing fails on them", async (context) => {
  const { world, lost } = await withLostCommit(context, async (world, lost) => {
    await postStatus(world, lost);
    await putFile(world, repo, ".github/workflows/ci.yml", workflowFile({ build: {} }, { on: "push" }), {
      branch: "lost",
    });
  });
  // As after an import, which brings statuses but no unreachable commits.
  for (let step = 0; step < 2; step++, world.advance(week * 3600))
    await prune(gitContextOf(world), widgets, [], world.now);
  expect(await checkedObjects(world, widgets)).not.toContain(lost.commit);
  const [{ id }] = (await world.must(`GET /repos/${repo}/actions/runs`)).workflow_runs;
  const run = `/repos/${repo}/actions/runs/${id}`;

  for (const path of [run, `${run}/jobs`, `/repos/${repo}/events`, `/repos/${repo}/actions/workflows`])
    expect(await statusOf(world, path), path).toBe(200);
  for (const path of ["statuses", "status"])
    expect(await statusOf(world, `/repos/${repo}/commits/${lost.commit}/${path}`)).toBe(404);
  for (const action of ["cancel", "rerun"]) await world.must(`POST ${run}/${action}`);
  await world.runJobs();
});

test("many pushes leave few packs, and what a force push cut off can be fetched until it is dropped", async (context) => {
  const checkout = await (await Checkout.start(context)).clone();
  const { world } = checkout;
  const commits = [];
  for (let step = 0; step < 8; step++) {
    commits.push(await checkout.commit({ notes: `${step}` }));
    await checkout.git("push");
  }
  await world.runJobs();
  expect(await packsOf(world, widgets)).toHaveLength(1);
  await checkout.git("push", "--force", "origin", `${commits[3]}:main`);

  await passHours(world, week);
  await (await checkout.another().clone()).git("fetch", "origin", commits[7]);
  await passHours(world, week);

  const later = await checkout.another().clone();
  await later.git("fsck", "--strict");
  expect(await later.git("rev-parse", "HEAD")).toBe(commits[3]);
  expect(await later.refused("fetch", "origin", commits[7])).toContain("not our ref");
});
