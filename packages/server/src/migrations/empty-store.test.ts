import { expect, onTestFinished, test } from "vitest";
import { openMemoryStore } from "../platform/db/sqlite-store.ts";
import { rawRows } from "../test-support/sqlite-schema.ts";
import { migrate, runMigrations } from "./index.ts";

async function contentsAfter(prepare) {
  const store = openMemoryStore();
  onTestFinished(() => store.close());
  await prepare(store);
  const schema = await rawRows(store.read, "select type, name, tbl_name, sql from sqlite_schema order by rowid");
  const rows = {};
  for (const { name } of schema.filter(({ type }) => type === "table")) {
    // An insert of no rows leaves a counter at 0, which is the same as none.
    const filter = name === "sqlite_sequence" ? "where seq > 0" : "";
    rows[name] = await rawRows(store.read, `select * from "${name}" ${filter}`);
  }
  return { schema, rows };
}

test("a new store has the very schema and rows that the migrations make one by one", async () => {
  const migrated = await contentsAfter((store) => store.write((db) => runMigrations(db, 0)));

  expect(migrated.rows.store_facts).toHaveLength(1);
  expect(await contentsAfter(migrate)).toEqual(migrated);
});
