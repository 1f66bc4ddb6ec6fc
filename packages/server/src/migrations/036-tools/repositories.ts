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

export async function autolinks(db: AnyDb): Promise<void> {
  await createTable(
    db,
    "autolinks",
    { id, repo_id: childOf("repos"), key_prefix: text, url_template: text, is_alphanumeric: integer, updated_at: text },
    { indexes: [["repo_id", "id"]] },
  );
}

export async function sshSigningKeys(db: AnyDb): Promise<void> {
  await createTable(
    db,
    "ssh_signing_keys",
    { id, user_id: childOf("accounts"), key: text, fingerprint: text, title: text, created_at: text },
    { unique: [["user_id", "fingerprint"]] },
  );
}
