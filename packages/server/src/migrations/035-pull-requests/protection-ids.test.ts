import { sql } from "kysely";
import { expect, test } from "vitest";
import { outcome, Pushes } from "../../test-support/ref-rules.ts";
import { protectionIds } from "./protection-ids.ts";

test("protection holds after the upgrade", async () => {
  const pushes = await Pushes.start({ onSqlite: true });
  await pushes.protect({ lock_branch: true });
  await pushes.world.write(async (db) => {
    await sql`create table plain as select repo_id, branch, settings from branch_protections`.execute(db);
    await sql`drop table branch_protections`.execute(db);
    await sql`alter table plain rename to branch_protections`.execute(db);
    await protectionIds(db);
  });

  expect(await outcome(pushes.move())).toBe("Cannot change this locked branch");
  await pushes.protect();
  expect(await outcome(pushes.move())).toBe("ok");
});
