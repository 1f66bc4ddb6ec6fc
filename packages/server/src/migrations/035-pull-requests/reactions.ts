import { sql } from "kysely";
import {
  type AnyDb,
  addColumns,
  childOf,
  createIndexes,
  createPairs,
  createTable,
  id,
  linkTo,
  optionalChildOf,
  text,
} from "../../platform/db/schema-builder.ts";

/** Lets users react to the rows of `table`. Declare the column in `ReactionSubjects` too. */
export async function addReactionSubject(db: AnyDb, column: string, table: string): Promise<void> {
  await addColumns(db, "reactions", { [column]: optionalChildOf(table) });
  await createIndexes(db, "reactions", { unique: [[column, "content", "user_id"]] });
}

export async function reactions(db: AnyDb): Promise<void> {
  const columns = { id, user_id: linkTo("accounts"), content: text, created_at: text };
  await createTable(db, "reactions", columns, { indexes: [["user_id"]] });
  await addReactionSubject(db, "issue_id", "issues");
  await addReactionSubject(db, "issue_comment_id", "issue_comments");
}

export async function authorship(db: AnyDb): Promise<void> {
  await createPairs(db, "contributors", { repo_id: childOf("repos"), user_id: childOf("accounts") });
  await sql`insert into jobs (kind, payload, run_at)
    select 'record-contributors', '{"repoId":' || id || '}', created_at from repos
    where exists (select 1 from git_refs where repo_id = repos.id)`.execute(db);
  for (const table of ["issues", "issue_comments"]) {
    await addColumns(db, table, { via_app_id: linkTo("apps") });
    await createIndexes(db, table, { indexes: [["via_app_id"]] });
  }
}
