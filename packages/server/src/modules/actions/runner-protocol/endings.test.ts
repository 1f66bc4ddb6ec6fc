import { describe, expect, test } from "vitest";
import { claimNewJob, runWorkflow, startRunner } from "../../../test-support/workflows.ts";
import { startWorld } from "../../../test-support/world.ts";

const actions = "/repos/acme/widgets/actions";
const stateOf = (world, job) => world.must(`GET ${actions}/jobs/${job.id}`);
const tokenStatus = async (world, { token }) => (await world.request("GET /zen", { token })).status;

async function pass(world, seconds) {
  world.advance(seconds);
  await world.runJobs();
}

test("a silent runner's job times out, counted from its last sign of life", async () => {
  const world = await startWorld();
  const { job } = await claimNewJob(world);
  const almost = job.silence_seconds - 1;
  await pass(world, almost);
  await job.heartbeat();
  await pass(world, almost);
  await job.step(1, { status: "in_progress" });
  await pass(world, almost);
  expect(await stateOf(world, job)).toMatchObject({ status: "in_progress" });
  await pass(world, 1);
  expect(await stateOf(world, job)).toMatchObject({ conclusion: "timed_out", completed_at: world.now });
  expect(await world.must(`GET ${actions}/runs/${job.run_id}`)).toMatchObject({ status: "completed" });
  expect(await job.heartbeat()).toEqual({ cancelled: true, ended: true });
  await expect(job.finish()).rejects.toThrow("409: The job has ended with the conclusion timed_out.");
});

test("heartbeats do not carry a job past its timeout-minutes", async () => {
  const world = await startWorld();
  const { job } = await claimNewJob(
    world,
    "build: { runs-on: self-hosted, timeout-minutes: 15, steps: [{ run: make }] }",
  );
  for (const cancelled of [false, false, true]) {
    await pass(world, 300);
    expect(await job.heartbeat()).toMatchObject({ cancelled });
  }
  expect(await stateOf(world, job)).toMatchObject({ conclusion: "timed_out" });
});

test("the watch of a finished job leaves it, and its runner's next job, alone", async () => {
  const world = await startWorld();
  const { job, runner } = await claimNewJob(world);
  await job.finish();
  await pass(world, 300);
  await runWorkflow(world);
  const next = await runner.claim();
  await pass(world, 300);
  expect(await stateOf(world, job)).toMatchObject({ conclusion: "success" });
  expect(await next.heartbeat()).toEqual({ cancelled: false });
});

test("a runner whose job was deleted can claim again at once", async () => {
  const world = await startWorld();
  await runWorkflow(world);
  await runWorkflow(world, undefined, "acme/vault");
  const runner = await startRunner(world);
  const job = await runner.claim();
  await world.must("DELETE /repos/acme/widgets");
  await expect(job.heartbeat()).rejects.toMatchObject({ status: 404 });
  expect(await runner.claim()).toMatchObject({ repository: "acme/vault" });
});

test("an ephemeral runner whose job's repository was deleted gets no second job", async () => {
  const world = await startWorld();
  await runWorkflow(world);
  await runWorkflow(world, undefined, "acme/vault");
  const runner = await startRunner(world, { ephemeral: true });
  await runner.claim();
  await world.must("DELETE /repos/acme/widgets");
  await expect(runner.claim()).rejects.toMatchObject({ status: 401 });
});

test("an ephemeral runner whose job was cancelled by force gets no second one", async () => {
  const world = await startWorld();
  const runs = [await runWorkflow(world), await runWorkflow(world)];
  const runner = await startRunner(world, { ephemeral: true });
  await runner.claim();
  await world.must(`POST ${actions}/runs/${runs[0]}/force-cancel`);
  await expect(runner.claim()).rejects.toMatchObject({ status: 401 });
  expect(await world.must(`GET ${actions}/runs/${runs[1]}`)).toMatchObject({ status: "queued" });
});

const endings = {
  "a finish": (_, job) => job.finish(),
  "a cancel that the runner never answers": async (world, job) => {
    await world.must(`POST ${actions}/runs/${job.run_id}/cancel`);
    await pass(world, job.silence_seconds);
    expect(await stateOf(world, job)).toMatchObject({ conclusion: "cancelled" });
  },
  "a force-cancel": async (world, job) => {
    await world.must(`POST ${actions}/runs/${job.run_id}/force-cancel`);
    expect(await tokenStatus(world, job)).toBe(401);
    await pass(world, job.silence_seconds);
  },
  "a time-out": (world, job) => pass(world, job.silence_seconds),
  "the repository's deletion": async (world, job) => {
    await world.must("DELETE /repos/acme/widgets");
    expect(await tokenStatus(world, job)).toBe(401);
    await pass(world, job.silence_seconds);
  },
};

describe.each(Object.entries(endings))("after %s", (_, end) => {
  test.each([false, true])("the token is dead, and the runner released (ephemeral: %s)", async (ephemeral) => {
    const world = await startWorld();
    await runWorkflow(world);
    const job = await (await startRunner(world, { ephemeral })).claim();
    expect(await tokenStatus(world, job)).toBe(200);
    await end(world, job);
    expect(await tokenStatus(world, job)).toBe(401);
    const { runners } = await world.must("GET /orgs/acme/actions/runners");
    expect(runners).toMatchObject(ephemeral ? [] : [{ busy: false }]);
  });
});
