import {
  type AnyDb,
  addColumns,
  createIndexes,
  linkTo,
  optionalInteger,
  optionalText,
  zero,
} from "../../platform/db/schema-builder.ts";

export async function pullRequestRuns(db: AnyDb): Promise<void> {
  await addColumns(db, "workflow_runs", {
    sha: optionalText,
    pull_number: optionalInteger,
    base_ref: optionalText,
    head_in_fork: zero,
    head_repo_id: linkTo("repos"),
    untrusted: zero,
  });
  await createIndexes(db, "workflow_runs", { indexes: [["head_repo_id"]] });
}
