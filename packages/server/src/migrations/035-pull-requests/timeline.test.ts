import { sql } from "kysely";
import { expect, test } from "vitest";
import { startWorld } from "../../test-support/world.ts";
import { timeline } from "./timeline.ts";

test("stored comments and the last closing make an issue's timeline, in the order of their times", async () => {
  const world = await startWorld({ onSqlite: true });
  const issue = await world.must("POST /repos/acme/gadgets/issues", { body: { title: "Wobbles", labels: ["bug"] } });
  for (const body of ["Before", "After"]) await world.must(`POST ${issue.comments_url}`, { body: { body } });
  await world.must(`PATCH ${issue.url}`, { body: { state: "closed", state_reason: "not_planned" } });
  await world.write(async (db) => {
    await sql`update issue_comments set created_at = '2099-01-01T00:00:00Z' where body = 'After'`.execute(db);
    await sql`drop table timeline_items`.execute(db);
    await timeline(db);
  });

  expect(await world.must(`GET ${issue.timeline_url}`)).toMatchObject([
    { event: "commented", body: "Before" },
    { event: "closed", actor: { login: "ada" }, state_reason: "not_planned", created_at: world.now },
    { event: "commented", body: "After" },
  ]);
});
