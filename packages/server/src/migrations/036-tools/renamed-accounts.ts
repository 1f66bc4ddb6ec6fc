import { sql } from "kysely";
import { type AnyDb, addColumns, zero } from "../../platform/db/schema-builder.ts";

/** Renames left no trace, so any stored user may have had one. */
export async function renamedAccounts(db: AnyDb): Promise<void> {
  await addColumns(db, "accounts", { was_renamed: zero });
  await sql`update accounts set was_renamed = 1 where type = 'User'`.execute(db);
}
