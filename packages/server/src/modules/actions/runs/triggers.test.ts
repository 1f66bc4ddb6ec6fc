// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are workflow expressions
import { describe, expect, test } from "vitest";
import { dispatch, RunDriver, runOf, seedWorkflow, workflowFile } from "../../../test-support/runs.ts";
import { startWorld, type World } from "../../../test-support/world.ts";

const repo = "/repos/acme/widgets";
const dispatches = `POST ${repo}/actions/workflows/ci.yml/dispatches`;

function push(world: World, path: string, { text = "x", message = "Change", branch = "main", token = "ada" } = {}) {
  const body = { message, branch, content: Buffer.from(text).toString("base64") };
  return world.must(`PUT ${repo}/contents/${path}`, { token, body });
}

const runs = async (world: World, query = "") => (await world.must(`GET ${repo}/actions/runs${query}`)).workflow_runs;

async function worldWith(on: unknown, jobs: Record<string, object> = { build: {} }) {
  const world = await startWorld();
  await seedWorkflow(world, workflowFile(jobs, { on }));
  return world;
}

describe("a push", () => {
  test("starts a run of its commit, which a seed does not", async () => {
    const world = await worldWith("push");
    expect(await runs(world)).toEqual([]);
    const { commit } = await push(world, "a.txt", { message: "Spin faster\n\nMuch faster.", token: "bo" });
    expect(await runs(world)).toMatchObject([
      {
        event: "push",
        status: "queued",
        display_title: "Spin faster",
        head_sha: commit.sha,
        head_branch: "main",
        actor: { login: "bo" },
      },
    ]);
  });

  test("follows branch, tag and path filters", async () => {
    const world = await worldWith({ push: { branches: ["main", "release/*"], tags: ["v2*"], paths: ["src/**"] } });
    await push(world, "notes.txt");
    const { commit } = await push(world, "src/a.ts");
    for (const ref of ["heads/topic", "heads/release/1", "tags/v2.0", "tags/v3.0"]) {
      await world.must(`POST ${repo}/git/refs`, { body: { ref: `refs/${ref}`, sha: commit.sha } });
    }
    await push(world, "src/b.ts", { branch: "topic" });
    await push(world, "src/c.ts", { branch: "release/1" });
    expect((await runs(world)).map((run: { head_branch: string }) => run.head_branch)).toEqual([
      "release/1",
      "v2.0",
      "main",
    ]);
  });

  test("starts nothing by a workflow token, with [skip ci], or where the workflow or the repository is disabled", async () => {
    const world = await worldWith("push");
    const token = await world.issue({
      kind: "workflow",
      repository: "acme/widgets",
      permissions: { contents: "write" },
    });
    await push(world, "a.txt", { token });
    await push(world, "b.txt", { message: "Tidy [skip ci]" });
    await world.must(`PUT ${repo}/actions/workflows/ci.yml/disable`);
    await push(world, "c.txt");
    await world.must(`PUT ${repo}/actions/workflows/ci.yml/enable`);
    await world.must(`PUT ${repo}/actions/permissions`, { body: { enabled: false } });
    await push(world, "d.txt");
    expect(await runs(world)).toEqual([]);
  });

  test("of a broken file succeeds, and leaves a failed run that names the cause", async () => {
    const world = await startWorld();
    await push(world, ".github/workflows/bad.yml", { text: "on: push\njobs:\n  build:\n    nonsense: 1\n" });
    const [run] = await runs(world);
    expect(run).toMatchObject({ status: "completed", conclusion: "failure" });
    expect(run.failure_reason).toMatch(/^\.github\/workflows\/bad\.yml:\d+: /);
    expect((await new RunDriver(world, run.id).post("rerun")).status).toBe(403);
  });
});

describe("a dispatch", () => {
  test("gives its inputs and the variables to expressions", async () => {
    const world = await startWorld();
    await world.must(`POST ${repo}/actions/variables`, { body: { name: "LABEL", value: "big" } });
    const on = { workflow_dispatch: { inputs: { deep: { type: "boolean" } } } };
    const jobs = { deep: { if: "inputs.deep", "runs-on": "${{ vars.LABEL }}" }, flat: { if: "${{ !inputs.deep }}" } };
    await seedWorkflow(world, workflowFile(jobs, { on, "run-name": "By ${{ github.actor }}" }));
    const run = await dispatch(world, { inputs: { deep: "true" }, token: "bo" });
    expect(await run.jobStates()).toEqual({ deep: "queued", flat: "skipped" });
    expect((await run.job("deep")).labels).toEqual(["big"]);
    expect((await run.get()).display_title).toBe("By bo");
  });

  test.each([
    [{ ref: "nowhere" }, "No ref found"],
    [{ ref: "v1.0.0" }, "does not exist on v1.0.0"],
    [{ ref: "main", inputs: { odd: 1 } }, "Unexpected inputs"],
  ])("refuses %j", async (body, message) => {
    const world = await worldWith("workflow_dispatch");
    const refused = await world.request(dispatches, { token: "ada", body });
    expect([refused.status, refused.body.message]).toEqual([422, expect.stringContaining(message)]);
    expect(await runs(world)).toEqual([]);
  });

  test("and a re-run are refused while the workflow or the repository is disabled", async () => {
    const world = await startWorld();
    const run = await runOf(world, { build: {} });
    await run.finish("build");
    const statuses = async () => [
      (await world.request(dispatches, { token: "ada", body: { ref: "main" } })).status,
      (await run.post("rerun")).status,
    ];
    await world.must(`PUT ${repo}/actions/workflows/ci.yml/disable`);
    expect(await statuses()).toEqual([422, 403]);
    await world.must(`PUT ${repo}/actions/workflows/ci.yml/enable`);
    await world.must(`PUT ${repo}/actions/permissions`, { body: { enabled: false } });
    expect(await statuses()).toEqual([422, 403]);
  });
});

test("an action that is not allowed fails the run at start-up, until it is allowed", async () => {
  const world = await startWorld();
  await world.must(`PUT ${repo}/actions/permissions`, { body: { enabled: true, allowed_actions: "local_only" } });
  const run = await runOf(world, { build: { steps: [{ uses: "elsewhere/tool@v1" }] } });
  expect(await run.get()).toMatchObject({
    conclusion: "startup_failure",
    failure_reason: expect.stringContaining("elsewhere/tool@v1"),
  });
  await world.must(`PUT ${repo}/actions/permissions`, { body: { enabled: true, allowed_actions: "all" } });
  await run.post("rerun");
  expect(await run.get()).toMatchObject({ status: "queued", failure_reason: null });
});

test("runs are listed newest first, and by every filter", async () => {
  const world = await worldWith(["push", "workflow_dispatch"]);
  await (await dispatch(world)).finish("build", "failure");
  world.advance(86_400);
  const { commit } = await push(world, "a.txt", { token: "bo" });
  await world.must(`POST ${repo}/git/refs`, { body: { ref: "refs/heads/topic", sha: commit.sha } });
  const expected = {
    "": [3, 2, 1],
    "actor=BO": [2],
    "actor=nobody": [],
    "branch=topic": [3],
    "event=workflow_dispatch": [1],
    "status=queued": [3, 2],
    "status=completed": [1],
    "status=failure": [1],
    "created=2026-01-01": [1],
    "created=>2026-01-01": [3, 2],
    "check_suite_id=2": [2],
    [`head_sha=${commit.sha}`]: [3, 2],
    "per_page=2&page=2": [1],
  };
  for (const [query, ids] of Object.entries(expected)) {
    expect(
      (await runs(world, `?${query}`)).map(({ id }: { id: number }) => id),
      query,
    ).toEqual(ids);
  }
  expect((await world.request(`GET ${repo}/actions/runs?created=soon`)).status).toBe(422);
  for (const path of ["runs/1", "jobs/1", "workflows/1/runs"]) {
    expect((await world.request(`GET /repos/acme/gadgets/actions/${path}`)).status).toBe(404);
  }
});
