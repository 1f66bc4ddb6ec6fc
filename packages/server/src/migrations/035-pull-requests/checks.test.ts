import { sql } from "kysely";
import { expect, test } from "vitest";
import { dispatch, runOf } from "../../test-support/runs.ts";
import { startWorld } from "../../test-support/world.ts";
import { checks } from "./checks.ts";

test("stored runs and jobs become suites and check runs, and a deleted run's ids stay unused", async () => {
  const world = await startWorld({ onSqlite: true });
  const run = await runOf(world, { build: {} });
  await run.finish("build", "failure");
  await run.post("rerun");
  const deleted = await dispatch(world);
  const deletedJob = await deleted.job("build");
  await deleted.post("cancel");
  await world.must(`DELETE ${deleted.path}`);
  const paths = ["check-suites", "check-runs", "check-runs?filter=all"];
  const read = () => Promise.all(paths.map((path) => world.must(`GET /repos/acme/widgets/commits/main/${path}`)));
  const before = await read();
  expect(before.map(({ total_count }) => total_count)).toEqual([1, 1, 2]);

  await world.write(async (db) => {
    for (const table of ["check_preferences", "check_annotations", "check_runs", "check_suites"]) {
      await sql`drop table ${sql.table(table)}`.execute(db);
    }
    await sql`alter table job_logs drop column annotations_count`.execute(db);
    await checks(db);
  });

  expect(await read()).toEqual(before);
  const next = await dispatch(world);
  expect([next.id, (await next.job("build")).id]).toEqual([deleted.id + 1, deletedJob.id + 1]);
});
