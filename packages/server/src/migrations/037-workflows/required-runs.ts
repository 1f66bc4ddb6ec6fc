import { type AnyDb, addColumns, optionalText } from "../../platform/db/schema-builder.ts";

export async function requiredRuns(db: AnyDb): Promise<void> {
  await addColumns(db, "workflow_runs", { requirement: optionalText, required_source: optionalText });
}
