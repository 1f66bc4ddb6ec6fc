import {
  type AnyDb,
  addColumns,
  childOf,
  createTable,
  id,
  integer,
  linkTo,
  optionalText,
  text,
} from "../../platform/db/schema-builder.ts";

export async function issuePlaces(db: AnyDb): Promise<void> {
  const [repo_id, issue_id] = [childOf("repos"), childOf("issues")];
  const primary = ["repo_id", "number"];
  await createTable(db, "deleted_issues", { repo_id, number: integer }, { primary });
  await createTable(
    db,
    "issue_redirects",
    { repo_id, number: integer, issue_id },
    { primary, indexes: [["issue_id"]] },
  );
  await createTable(
    db,
    "pinned_issues",
    { id, repo_id, issue_id, pinned_by_id: linkTo("accounts") },
    { unique: [["issue_id"]], indexes: [["repo_id"], ["pinned_by_id"]] },
  );
  await createTable(
    db,
    "linked_branches",
    { id, issue_id, repo_id, name: text },
    { unique: [["repo_id", "name"]], indexes: [["issue_id"]] },
  );
  await addColumns(db, "issue_comments", { minimized_reason: optionalText });
}
