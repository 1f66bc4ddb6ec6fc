import { expect, test } from "vitest";
import { claimNewJob, runWorkflow, startRunner } from "../../../test-support/workflows.ts";
import { startTime, startWorld } from "../../../test-support/world.ts";

const actions = "/repos/acme/widgets/actions";
const passed = { status: "completed", conclusion: "success" };

test("steps are timed by the server, and those never begun are skipped", async () => {
  const world = await startWorld();
  const { job } = await claimNewJob(world);
  await job.step(1, { status: "in_progress" });
  world.advance(30);
  await job.step(1, { status: "completed", conclusion: "failure" });
  await job.finish({ conclusion: "failure" });
  expect(await world.must(`GET ${actions}/jobs/${job.id}`)).toMatchObject({
    conclusion: "failure",
    steps: [{ conclusion: "failure", started_at: startTime, completed_at: world.now }, { conclusion: "skipped" }],
  });
});

test("a step's report may be repeated, but must be whole and cannot be taken back", async () => {
  const { job } = await claimNewJob(await startWorld());
  await job.step(1, passed);
  await job.step(1, passed);
  await expect(job.step(1, { status: "in_progress" })).rejects.toMatchObject({ status: 409 });
  await expect(job.step(1, { ...passed, conclusion: "failure" })).rejects.toMatchObject({ status: 409 });
  await expect(job.step(2, { status: "completed" })).rejects.toMatchObject({ status: 422 });
  await expect(job.step(2, { ...passed, status: "in_progress" })).rejects.toMatchObject({ status: 422 });
  await expect(job.step(3, passed)).rejects.toMatchObject({ status: 404 });
});

test("only the runner that holds a job reports on it, and only until it has ended", async () => {
  const world = await startWorld();
  const { job } = await claimNewJob(world);
  const { token } = await startRunner(world);
  const base = `/ext/runner/jobs/${job.id}`;
  for (const line of [`POST ${base}/heartbeat`, `PUT ${base}/steps/1`, `POST ${base}/finish`]) {
    expect((await world.request(line, { token, body: passed })).status, line).toBe(404);
  }
  await job.finish();
  await expect(job.finish({ conclusion: "failure" })).rejects.toMatchObject({ status: 409 });
  await expect(job.step(1, passed)).rejects.toMatchObject({ status: 409 });
});

test("a runner is busy with one job at a time", async () => {
  const world = await startWorld();
  const { job, runner } = await claimNewJob(world);
  const isBusy = async () => (await world.must(`GET ${actions}/runners/${runner.id}`)).busy;
  await runWorkflow(world);
  expect(await isBusy()).toBe(true);
  await expect(runner.claim()).rejects.toThrow(`409: This runner still holds job ${job.id}.`);
  await job.finish();
  expect(await isBusy()).toBe(false);
  expect(await runner.claim()).toMatchObject({ name: "build" });
});

test.each(["cancel", "force-cancel"])("a heartbeat tells of a %s", async (action) => {
  const world = await startWorld();
  const { job } = await claimNewJob(world);
  expect(await job.heartbeat()).toEqual({ cancelled: false });
  await world.must(`POST ${actions}/runs/${job.run_id}/${action}`);
  expect(await job.heartbeat()).toEqual({ cancelled: true, ended: action === "force-cancel" || undefined });
});
