import {
  type AnyDb,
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

export async function dependencies(db: AnyDb): Promise<void> {
  const repo_id = childOf("repos");
  await createTable(
    db,
    "dependency_graphs",
    { repo_id, pending: zero },
    { primary: ["repo_id"], indexes: [["pending"]] },
  );
  await createTable(
    db,
    "dependency_snapshots",
    { id, repo_id, detector: text, correlator: text, scanned: text, size: integer, manifests: text },
    { unique: [["repo_id", "detector", "correlator"]] },
  );
  await createTable(
    db,
    "dependency_names",
    { repo_id, ecosystem: text, name_key: text },
    { primary: ["repo_id", "ecosystem", "name_key"], indexes: [["name_key", "ecosystem"]] },
  );
  await createTable(
    db,
    "dependency_alerts",
    {
      id,
      repo_id,
      number: integer,
      advisory_id: childOf("advisories"),
      manifest_path: text,
      ecosystem: text,
      name: text,
      name_key: text,
      version: text,
      scope: optionalText,
      relationship: text,
      vulnerable_range: text,
      patched_version: optionalText,
      state: text,
      dismissed_at: optionalText,
      dismissed_by_id: linkTo("accounts"),
      dismissed_reason: optionalText,
      dismissed_comment: optionalText,
      auto_dismissed_at: optionalText,
      fixed_at: optionalText,
      ...times,
    },
    { unique: [["repo_id", "number"]], indexes: [["advisory_id"], ["dismissed_by_id"]] },
  );
}
