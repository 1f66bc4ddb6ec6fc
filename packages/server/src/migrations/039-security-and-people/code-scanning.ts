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
  zero,
} from "../../platform/db/schema-builder.ts";

export async function codeScanning(db: AnyDb): Promise<void> {
  const repo_id = childOf("repos");
  await createTable(
    db,
    "sarif_uploads",
    {
      id,
      repo_id,
      guid: text,
      ref: text,
      commit_sha: text,
      head_sha: text,
      untrusted: zero,
      analysis_key: text,
      sender_id: linkTo("accounts"),
      status: text,
      error: optionalText,
      checkout_uri: optionalText,
      tool_name: optionalText,
      content: bytes,
    },
    {
      indexes: [
        ["repo_id", "guid"],
        ["repo_id", "commit_sha"],
        ["repo_id", "head_sha"],
        ["repo_id", "status"],
        ["sender_id"],
      ],
    },
  );
  await createTable(
    db,
    "scan_sets",
    { id, repo_id, ref: text, digest: text, tool_key: text, category: text, untrusted: zero },
    { unique: [["repo_id", "ref", "digest"]] },
  );
  await createTable(
    db,
    "scan_analyses",
    {
      id,
      set_id: childOf("scan_sets"),
      upload_id: childOf("sarif_uploads"),
      complete: zero,
      tool_name: text,
      tool_version: optionalText,
      tool_guid: optionalText,
      results_count: integer,
      rules_count: integer,
      warning: text,
      created_at: text,
    },
    { indexes: [["set_id", "id"], ["upload_id"]] },
  );
  await createTable(
    db,
    "scan_rules",
    { id, repo_id, digest: text, definition: text },
    { unique: [["repo_id", "digest"]] },
  );
  await createTable(
    db,
    "scan_alerts",
    {
      id,
      repo_id,
      number: integer,
      place: text,
      marks: text,
      dismissed_at: optionalText,
      dismissed_by_id: linkTo("accounts"),
      dismissed_reason: optionalText,
      dismissed_comment: optionalText,
      ...times,
    },
    { unique: [["repo_id", "number"]], indexes: [["repo_id", "place"], ["dismissed_by_id"]] },
  );
  await createTable(
    db,
    "scan_results",
    {
      analysis_id: childOf("scan_analyses"),
      alert_id: childOf("scan_alerts"),
      rule_id: childOf("scan_rules"),
      position: integer,
      earlier_analysis_id: optionalInteger,
      marks: text,
      level: text,
      security_level: optionalText,
      message: text,
      path: text,
      start_line: integer,
      end_line: integer,
      start_column: integer,
      end_column: integer,
    },
    { primary: ["analysis_id", "alert_id"], indexes: [["alert_id"], ["rule_id"]] },
  );
  await createTable(
    db,
    "scan_instances",
    {
      id,
      alert_id: childOf("scan_alerts"),
      set_id: childOf("scan_sets"),
      analysis_id: integer,
      fixed_at: optionalText,
    },
    { unique: [["alert_id", "set_id"]], indexes: [["set_id", "analysis_id"]] },
  );
}
