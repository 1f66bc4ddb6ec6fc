import { sql } from "kysely";
import {
  type AnyDb,
  bytes,
  childOf,
  createTable,
  id,
  integer,
  linkTo,
  optionalInteger,
  optionalText,
  text,
  times,
} from "../../platform/db/schema-builder.ts";

export async function secretScanning(db: AnyDb): Promise<void> {
  const secret = { id, repo_id: childOf("repos"), fingerprint: text, secret_type: text, bypassed_at: optionalText };
  await createTable(
    db,
    "secret_alerts",
    {
      ...secret,
      number: integer,
      sealed_secret: bytes,
      token_hash: optionalText,
      resolution: optionalText,
      resolution_comment: optionalText,
      resolved_at: optionalText,
      resolved_by_id: linkTo("accounts"),
      bypassed_by_id: linkTo("accounts"),
      assignee_id: linkTo("accounts"),
      ...times,
    },
    {
      unique: [
        ["repo_id", "number"],
        ["repo_id", "fingerprint"],
      ],
      indexes: [["resolved_by_id"], ["bypassed_by_id"], ["assignee_id"]],
    },
  );
  const span = { start_line: integer, end_line: integer, start_column: integer, end_column: integer };
  await createTable(
    db,
    "secret_locations",
    { id, alert_id: childOf("secret_alerts"), path: text, blob_sha: text, commit_sha: text, ...span },
    { unique: [["alert_id", "commit_sha", "blob_sha"]] },
  );
  await createTable(
    db,
    "imported_secret_resolutions",
    {
      repo_id: childOf("repos"),
      commit_sha: text,
      blob_sha: text,
      start_line: integer,
      start_column: integer,
      secret_type: text,
      resolution: text,
      resolution_comment: optionalText,
      resolved_at: text,
      resolved_by_id: linkTo("accounts"),
    },
    {
      primary: ["repo_id", "commit_sha", "blob_sha", "start_line", "start_column", "secret_type"],
      indexes: [["resolved_by_id"]],
    },
  );
  await createTable(
    db,
    "secret_bypasses",
    {
      ...secret,
      user_id: childOf("accounts"),
      placeholder_id: text,
      refused_at: text,
      reason: optionalText,
      expire_at: optionalText,
    },
    { unique: [["repo_id", "fingerprint", "user_id"]], indexes: [["placeholder_id"], ["user_id", "refused_at"]] },
  );
  await createTable(
    db,
    "secret_scanned_commits",
    { repo_id: childOf("repos"), sha: text, scope: integer, pusher_id: optionalInteger, pushed_at: text },
    { primary: ["repo_id", "sha"], indexes: [["repo_id", "scope", "sha"]] },
  );
  // Where scanning (128) or push protection (256) was switched on already, it now takes effect.
  await sql`insert into jobs (kind, payload, run_at)
    select 'start-secret-scans', '{"repoIds":[' || id || ']}', '1970-01-01T00:00:00Z'
    from repos where (security_features & 384) <> 0`.execute(db);
}
