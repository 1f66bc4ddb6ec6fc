import { sql } from "kysely";
import { type AnyDb, addColumns, createIndexes, optionalChildOf } from "../../platform/db/schema-builder.ts";

export async function repositoryRulesets(db: AnyDb): Promise<void> {
  // SQLite cannot make a column optional. Replacing the column, and not the table, keeps the versions and the next id.
  await addColumns(db, "rulesets", { optional_org_id: optionalChildOf("accounts"), repo_id: optionalChildOf("repos") });
  for (const statement of [
    "update rulesets set optional_org_id = org_id",
    "drop index rulesets_by_org_id_name_key",
    "alter table rulesets drop column org_id",
    "alter table rulesets rename column optional_org_id to org_id",
    "drop index rule_suites_by_org_id_pushed_at_id",
    "drop index rule_suites_by_repo_id",
    "alter table rule_suites rename column org_id to owner_id",
  ]) {
    await sql.raw(statement).execute(db);
  }
  await createIndexes(db, "rulesets", {
    unique: [
      ["org_id", "name_key"],
      ["repo_id", "name_key"],
    ],
  });
  await createIndexes(db, "rule_suites", {
    indexes: [
      ["owner_id", "pushed_at", "id"],
      ["repo_id", "owner_id", "pushed_at", "id"],
    ],
  });
}
