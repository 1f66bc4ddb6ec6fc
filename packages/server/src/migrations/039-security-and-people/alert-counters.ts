import { type AnyDb, childOf, createTable, integer, text } from "../../platform/db/schema-builder.ts";

export const alertCounters = (db: AnyDb): Promise<void> =>
  createTable(
    db,
    "alert_counters",
    { repo_id: childOf("repos"), kind: text, last_number: integer },
    { primary: ["repo_id", "kind"] },
  );
