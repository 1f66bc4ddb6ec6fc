import { Readable } from "node:stream";
import { expect, onTestFinished, test } from "vitest";
import { importArchive } from "../../../commands/archive.ts";
import { download, exported } from "../../../test-support/archives.ts";
import { startControlledWorld } from "../../../test-support/controls.ts";
import { addBranch, putFile, tipOf } from "../../../test-support/merges.ts";
import { forkFor } from "../../../test-support/pulls.ts";
import { seedWorkflow, workflowFile } from "../../../test-support/runs.ts";
import { startRunner } from "../../../test-support/workflows.ts";
import { snapshotOf, startWorld, World } from "../../../test-support/world.ts";

const widgets = "/repos/acme/widgets";
const path = ".github/workflows/ci.yml";
const hour = 3600;

const scheduled = (...schedule) => workflowFile({ build: { "runs-on": "self-hosted" } }, { on: { schedule } });
const hourly = scheduled({ cron: "0 * * * *" });
const runs = async (world, repo = widgets) =>
  (await world.must(`GET ${repo}/actions/runs?event=schedule`)).workflow_runs.reverse();

/** How many runs start in the time. */
async function runsIn(world, seconds, repo = widgets) {
  const before = (await runs(world, repo)).length;
  world.advance(seconds);
  await world.runJobs();
  return (await runs(world, repo)).length - before;
}

test("each schedule fires once in a jump of the clock, at its own time and in its time zone", async () => {
  const { world, controls } = await startControlledWorld();
  const crons = [
    { cron: "30 9 * * MON-FRI", timezone: "America/New_York" },
    { cron: "* * * * *" },
    { cron: "* * * * *" },
    { cron: "0/30 0 1 JUL *" },
    { cron: "0 0 30 2 *" },
  ];
  await putFile(world, widgets, "main", path, scheduled(...crons), "bo");
  const times = async () => (await runs(world)).map(({ created_at }) => created_at);

  await controls.advanceClock(365 * 24 * hour);
  expect(await times()).toEqual(["2026-01-01T12:01:00Z", "2026-01-01T14:30:00Z", "2026-07-01T00:00:00Z"]);
  // At most every five minutes.
  for (let minute = 0; minute < 6; minute++) await controls.advanceClock(60);
  expect((await times()).slice(3)).toEqual(["2027-01-01T12:01:00Z", "2027-01-01T12:06:00Z"]);

  const { contexts } = await (await startRunner(world)).claim();
  expect(contexts.github).toMatchObject({
    event_name: "schedule",
    event: { schedule: "* * * * *", workflow: path, repository: { full_name: "acme/widgets" } },
    ref: "refs/heads/main",
    sha: await tipOf(world, widgets),
    actor: "bo",
  });
});

test("a schedule follows its file on the default branch, its workflow and its repository", async () => {
  const world = await startWorld();
  const send = (line, body) => world.must(line, { body });
  await addBranch(world, widgets, "next", path, scheduled({ cron: "0 0 * * *" }));
  expect(await runsIn(world, 24 * hour)).toBe(0);
  await seedWorkflow(world, hourly);
  expect([await runsIn(world, hour - 1), await runsIn(world, 1), await runsIn(world, 0)]).toEqual([0, 1, 0]);

  // An edit keeps the time that is due, and an outage is made up for once.
  world.advance(5 * hour);
  await putFile(world, widgets, "main", path, `${hourly}\n# Edited`);
  expect(await runsIn(world, 0)).toBe(1);

  const switches = [
    [`PUT ${widgets}/actions/workflows/ci.yml/disable`, `PUT ${widgets}/actions/workflows/ci.yml/enable`],
    [`PATCH ${widgets}`, `PATCH ${widgets}`, { archived: true }, { archived: false }],
    [...Array(2).fill(`PUT ${widgets}/actions/permissions`), { enabled: false }, { enabled: true }],
  ];
  for (const [off, on, offBody, onBody] of switches) {
    await send(off, offBody);
    expect(await runsIn(world, hour)).toBe(0);
    await send(on, onBody);
    expect([await runsIn(world, 0), await runsIn(world, hour)]).toEqual([0, 1]);
  }

  const fork = await forkFor(world, "ada");
  expect(await runsIn(world, hour, fork)).toBe(0);
  await send(`PUT ${fork}/actions/workflows/ci.yml/enable`);
  expect(await runsIn(world, hour, fork)).toBe(1);
  await send(`DELETE ${fork}`);

  await send(`PATCH ${widgets}`, { default_branch: "next" });
  expect([await runsIn(world, hour), await runsIn(world, 24 * hour)]).toEqual([0, 1]);
  expect((await runs(world)).at(-1).head_branch).toBe("next");
  const { sha } = await send(`GET ${widgets}/contents/${path}`);
  await send(`DELETE ${widgets}/contents/${path}`, { message: "Stop", sha });
  expect(await runsIn(world, 24 * hour)).toBe(0);
  const waiting = await world.write((db) =>
    db.selectFrom("jobs").selectAll().where("kind", "=", "run-schedule").execute(),
  );
  expect(waiting).toEqual([]);
});

test("two servers on one store fire a schedule once", async () => {
  const one = await startWorld();
  const store = { ...one.forgeline.services.store, close: async () => {} };
  const other = await World.open({ store, masterKey: (await snapshotOf()).masterKey });
  onTestFinished(() => other.close());
  await seedWorkflow(one, hourly);

  for (const expected of [1, 2, 3]) {
    for (const world of [one, other]) world.advance(hour);
    await Promise.all([one.runJobs(), other.runJobs()]);
    expect(await runs(one)).toHaveLength(expected);
  }
});

test("an imported repository's schedule fires at its next time", async () => {
  const source = await startWorld();
  await seedWorkflow(source, hourly, "ci.yml", "acme/gadgets");
  const archive = await download(source, await exported(source, { repositories: ["gadgets"] }));
  const world = await startWorld({ seed: {} });
  await importArchive(world.forgeline.services.store, Readable.from([archive]));
  await world.issue({ kind: "classic", user: "ada", token: "ada", scopes: ["repo"] });

  // An import goes by the real time.
  const untilTomorrow = (Date.now() - Date.parse(world.now)) / 1000 + 24 * hour;
  expect(await runs(world, "/repos/acme/gadgets")).toEqual([]);
  expect(await runsIn(world, Math.max(untilTomorrow, hour), "/repos/acme/gadgets")).toBe(1);
});
