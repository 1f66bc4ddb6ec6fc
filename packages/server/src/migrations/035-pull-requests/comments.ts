import { sql } from "kysely";
import { isPostgres } from "../../platform/db/dialect.ts";
import {
  type AnyDb,
  addColumns,
  childOf,
  createIndexes,
  createTable,
  id,
  linkTo,
  optionalChildOf,
  optionalInteger,
  optionalText,
  text,
  times,
} from "../../platform/db/schema-builder.ts";
import { addReactionSubject } from "./reactions.ts";

const edits = { edited_at: optionalText, editor_id: linkTo("accounts") };

export async function editableComments(db: AnyDb): Promise<void> {
  await addColumns(db, "issue_comments", { repo_id: optionalChildOf("repos"), ...edits });
  await sql`update issue_comments set repo_id = (select repo_id from issues where issues.id = issue_id)`.execute(db);
  await createIndexes(db, "issue_comments", {
    indexes: [["repo_id", "id"], ["repo_id", "updated_at", "id"], ["editor_id"]],
  });

  await addColumns(db, "events", { comment_id: optionalInteger });
  const payload = isPostgres(db) ? sql`cast(payload as json)` : sql`payload`;
  await sql`update events set comment_id = cast(${payload} ->> 'comment_id' as bigint)
    where type = 'IssueCommentEvent'`.execute(db);
  await createIndexes(db, "events", { indexes: [["comment_id"]] });
}

export async function commitComments(db: AnyDb): Promise<void> {
  await createTable(
    db,
    "commit_comments",
    {
      id,
      repo_id: childOf("repos"),
      sha: text,
      author_id: linkTo("accounts"),
      body: text,
      path: optionalText,
      position: optionalInteger,
      line: optionalInteger,
      ...edits,
      ...times,
    },
    { indexes: [["repo_id", "id"], ["repo_id", "sha", "id"], ["author_id"], ["editor_id"]] },
  );
  await addReactionSubject(db, "commit_comment_id", "commit_comments");
  await addColumns(db, "subjects", { commit_sha: optionalText, commit_title: optionalText });
  await createIndexes(db, "subjects", { unique: [["repo_id", "commit_sha"]] });
}
