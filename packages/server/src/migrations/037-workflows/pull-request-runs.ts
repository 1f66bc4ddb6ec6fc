import {
  type AnyDb,
  addColumns,
  childOf,
  createIndexes,
  createTable,
  id,
  linkTo,
  optionalInteger,
  optionalText,
  text,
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
  await addColumns(db, "cache_entries", { untrusted: zero });
  await addColumns(db, "workflows", { only_in_forks: zero });
  await createTable(
    db,
    "waiting_pull_events",
    { id, issue_id: childOf("issues"), name: text, action: text, actor_id: optionalInteger, payload: text },
    { indexes: [["issue_id"]] },
  );
}
