import { sql } from "kysely";
import { expect, test } from "vitest";
import { startWorld } from "../../test-support/world.ts";
import { numberCounters } from "./issues.ts";

test("each repository goes on from its highest issue number", async () => {
  const world = await startWorld({ onSqlite: true });
  const open = async (repo) => (await world.must(`POST /repos/acme/${repo}/issues`, { body: { title: "A" } })).number;
  await open("widgets");
  await world.write(async (db) => {
    await sql`update issues set number = 7`.execute(db);
    await sql`alter table repos drop column last_issue_number`.execute(db);
    await sql`alter table repos drop column last_milestone_number`.execute(db);
    await numberCounters(db);
  });
  expect([await open("widgets"), await open("vault")]).toEqual([8, 1]);
});
