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

export async function gists(db: AnyDb): Promise<void> {
  await createTable(
    db,
    "gists",
    {
      id,
      name: text,
      owner_id: childOf("accounts"),
      repo_id: childOf("repos"),
      parent_id: linkTo("gists"),
      description: optionalText,
      is_public: zero,
      head: text,
      files: text,
      pushed_at: text,
      ...times,
    },
    {
      unique: [["name"]],
      indexes: [
        ["owner_id", "id", "is_public"],
        ["is_public", "updated_at", "id"],
        ["parent_id", "owner_id"],
        ["repo_id"],
      ],
    },
  );
  await addColumns(db, "migrations", { holds_secret_gists: zero });
  const gist_id = childOf("gists");
  const author_id = linkTo("accounts");
  await createTable(
    db,
    "gist_revisions",
    { gist_id, position: integer, sha: text, author_id, committed_at: text, additions: integer, deletions: integer },
    { primary: ["gist_id", "position"], indexes: [["gist_id", "sha"], ["author_id"]] },
  );
  await createTable(
    db,
    "gist_comments",
    { id, gist_id, author_id, body: text, ...times },
    { indexes: [["gist_id", "id"], ["author_id"]] },
  );
  await createTable(
    db,
    "gist_stars",
    { id, gist_id, user_id: childOf("accounts") },
    { unique: [["gist_id", "user_id"]], indexes: [["user_id", "id"]] },
  );
}
