import {
  type AnyDb,
  addColumns,
  childOf,
  createTable,
  id,
  integer,
  optionalText,
  text,
  zero,
} from "../../platform/db/schema-builder.ts";

/** Reusable workflows. */
export async function calls(db: AnyDb): Promise<void> {
  await addColumns(db, "workflow_runs", { referenced_workflows: optionalText });
  await addColumns(db, "run_attempts", { referenced_workflows: optionalText });
  await addColumns(db, "run_jobs", { called_source: optionalText });
  await createTable(
    db,
    "run_calls",
    {
      id,
      run_id: childOf("workflow_runs"),
      repo_id: childOf("repos"),
      attempt: integer,
      job_key: text,
      leg: integer,
      status: text,
      cancel_requested: zero,
      concurrency_key: optionalText,
      outer_concurrency_key: optionalText,
      end_order: zero,
      plan: text,
      outputs: text,
      created_at: text,
    },
    {
      unique: [["run_id", "attempt", "job_key", "leg"]],
      indexes: [["repo_id", "status"]],
    },
  );
}
