import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { enqueueJob } from "../domain/jobs.ts";
import { startTime, startWorld } from "../test-support/world.ts";
import { JobRunner } from "./job-runner.ts";

test("jobs run in order once they are due, and one that fails is tried again later without holding up the rest", async () => {
  const world = await startWorld();
  const ran = [];
  const runner = new JobRunner(world.forgeline.services, {
    async note(name) {
      ran.push(name);
      if (ran.length === 1) throw new Error("not yet");
    },
  });
  await world.write(async (db) => {
    await enqueueJob(db, "note", "later", "2026-01-01T12:01:00Z");
    await enqueueJob(db, "note", "flaky", startTime);
    await enqueueJob(db, "note", "sound", startTime);
  });

  await Promise.all([runner.runDue(), runner.runDue()]);
  expect(ran).toEqual(["flaky", "sound"]);
  world.advance(60);
  await runner.runDue();
  await runner.runDue();
  expect(ran).toEqual(["flaky", "sound", "flaky", "later"]);
});

test("a started runner finds a job that was queued before it", async () => {
  const world = await startWorld();
  await world.write((db) => enqueueJob(db, "note", "left over", startTime));
  const ran = [];
  const runner = new JobRunner(world.forgeline.services, { note: async (name) => void ran.push(name) });
  onTestFinished(() => runner.stop());

  runner.start();

  await expect.poll(() => ran, { timeout: 30_000 }).toEqual(["left over"]);
});

test("busy lanes are bounded, and leave the main lane free", async () => {
  const world = await startWorld();
  const ran = [];
  const runner = new JobRunner(world.forgeline.services, {
    async note(name, _services, closing) {
      ran.push(name);
      if (name !== "main") await once(closing, "abort");
    },
  });
  await world.write(async (db) => {
    for (let lane = 0; lane < 40; lane++) await enqueueJob(db, "note", lane, startTime, `lane ${lane}`);
    await enqueueJob(db, "note", "main", startTime);
  });

  const running = runner.runDue();
  await expect.poll(() => ran.at(-1), { timeout: 30_000 }).toBe("main");
  await runner.stop();
  await running;

  expect(ran).toEqual([...Array(32).keys(), "main"]);
});
