import { sql } from "kysely";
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
  times,
  zero,
} from "../../platform/db/schema-builder.ts";

const defaultTypes = [
  ["Task", "A piece of work", "yellow"],
  ["Bug", "Something does not work as it should", "red"],
  ["Feature", "A request or an idea for something new", "blue"],
] as const;

/** Issue types, sub-issues and dependencies. */
export async function issueRelations(db: AnyDb): Promise<void> {
  await createTable(
    db,
    "issue_types",
    {
      id,
      org_id: childOf("organizations"),
      name: text,
      name_key: text,
      description: optionalText,
      color: optionalText,
      is_enabled: integer,
      ...times,
    },
    { unique: [["org_id", "name_key"]] },
  );
  for (const [name, description, color] of defaultTypes) {
    await sql`insert into issue_types (org_id, name, name_key, description, color, is_enabled, created_at, updated_at)
      select accounts.id, ${name}, ${name.toLowerCase()}, ${description}, ${color}, 1, accounts.created_at, accounts.created_at
      from organizations join accounts on accounts.id = organizations.id order by accounts.id`.execute(db);
  }
  await addColumns(db, "issues", { type_id: linkTo("issue_types"), was_related: zero });
  // Partial, so that an issue without a type costs no entry.
  await sql`create index issues_by_type_id on issues (type_id) where type_id is not null`.execute(db);
  await createTable(
    db,
    "sub_issues",
    { id, parent_id: childOf("issues"), sub_issue_id: childOf("issues"), position: zero },
    { unique: [["sub_issue_id"]], indexes: [["parent_id", "position"]] },
  );
  await createTable(
    db,
    "issue_dependencies",
    { id, blocked_id: childOf("issues"), blocking_id: childOf("issues") },
    { unique: [["blocked_id", "blocking_id"]], indexes: [["blocking_id"]] },
  );
}
