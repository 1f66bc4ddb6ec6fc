import { type AnyDb, childOf, createTable, id, integer, text } from "../../platform/db/schema-builder.ts";

export async function repoInvitations(db: AnyDb): Promise<void> {
  await createTable(
    db,
    "repo_invitations",
    {
      id,
      repo_id: childOf("repos"),
      user_id: childOf("accounts"),
      inviter_id: childOf("accounts"),
      role: integer,
      created_at: text,
      expires_at: text,
    },
    { unique: [["user_id", "repo_id"]], indexes: [["repo_id", "id"], ["inviter_id"]] },
  );
}
