import { sql } from "kysely";
import {
  type AnyDb,
  addColumns,
  childOf,
  createIndexes,
  createTable,
  id,
  integer,
  linkTo,
  optionalText,
  text,
  times,
  zero,
} from "../../platform/db/schema-builder.ts";

export async function numberCounters(db: AnyDb): Promise<void> {
  await addColumns(db, "repos", { last_issue_number: zero, last_milestone_number: zero });
  await sql`update repos set last_issue_number = (select max(number) from issues where repo_id = repos.id)
    where id in (select repo_id from issues)`.execute(db);
}

export async function milestonesAndLocks(db: AnyDb): Promise<void> {
  await createTable(
    db,
    "milestones",
    {
      id,
      repo_id: childOf("repos"),
      number: integer,
      title: text,
      description: optionalText,
      state: text,
      creator_id: linkTo("accounts"),
      due_on: optionalText,
      closed_at: optionalText,
      ...times,
    },
    {
      unique: [
        ["repo_id", "number"],
        ["repo_id", "title"],
      ],
      indexes: [["creator_id"]],
    },
  );

  await addColumns(db, "issues", {
    is_pull: zero,
    draft: zero,
    merged_at: optionalText,
    milestone_id: linkTo("milestones"),
    locked: zero,
    lock_reason: optionalText,
  });
  await createIndexes(db, "issues", { indexes: [["milestone_id", "state"]] });
}
