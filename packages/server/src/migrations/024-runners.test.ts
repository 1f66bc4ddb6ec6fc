import { sql } from "kysely";
import { expect, test } from "vitest";
import { startWorld } from "../test-support/index.ts";
import { runners } from "./024-runners.ts";

test("organizations that a store already has get a default runner group", async () => {
  const world = await startWorld({ onSqlite: true });
  const groups = () => world.must("GET /orgs/globex/actions/runner-groups", { token: "cy" });
  const ofNewOrg = await groups();
  await world.write(async (db) => {
    for (const table of ["runner_enrolments", "runners", "runner_group_repos", "runner_groups"]) {
      await sql`drop table ${sql.table(table)}`.execute(db);
    }
    await runners(db);
  });
  expect(ofNewOrg.total_count).toBe(1);
  expect(await groups()).toEqual(ofNewOrg);
});
