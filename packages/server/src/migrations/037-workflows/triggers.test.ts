import { sql } from "kysely";
import { expect, test } from "vitest";
import { tipOf } from "../../test-support/merges.ts";
import { seedWorkflow, workflowFile } from "../../test-support/runs.ts";
import { startWorld } from "../../test-support/world.ts";
import { triggers } from "./triggers.ts";

test("a stored workflow's schedule starts to fire, and a push that waited gets its run", async () => {
  const [world, repo] = [await startWorld({ onSqlite: true }), "/repos/acme/widgets"];
  const before = await tipOf(world, repo);
  const on = { push: { paths: ".github/**" }, schedule: [{ cron: "0 * * * *" }] };
  await seedWorkflow(world, workflowFile({ build: {} }, { on }));
  const [after, workflow] = [await tipOf(world, repo), await world.must(`GET ${repo}/actions/workflows/ci.yml`)];
  const actor = { id: 2, login: "bo", type: "User", site_admin: 0 };
  const site = { origin: "http://forge.test", prefix: "" };
  const push = { repoId: 1, ref: "refs/heads/main", before, after, actor, site, otherTips: [], from: 0 };

  await world.write(async (db) => {
    await db.deleteFrom("jobs").execute();
    const job = { kind: "start-push-runs", payload: JSON.stringify(push), run_at: world.now, lane: "workflows 1" };
    await db.insertInto("jobs").values(job).execute();
    await sql`alter table workflow_runs drop column depth`.execute(db);
    for (const column of ["events", "timetable", "ever_enabled"])
      await sql`alter table workflows drop column ${sql.ref(column)}`.execute(db);
    await triggers(db);
  });
  for (const seconds of [60, 3600]) {
    world.advance(seconds);
    await world.runJobs();
  }

  expect((await world.must(`GET ${repo}/actions/runs`)).workflow_runs).toMatchObject([
    { event: "schedule", status: "queued" },
    { event: "push", head_sha: after, display_title: "Add ci.yml", actor: { login: "bo" } },
  ]);
  expect(await world.must(`GET ${repo}/actions/workflows/ci.yml`)).toEqual(workflow);
});
