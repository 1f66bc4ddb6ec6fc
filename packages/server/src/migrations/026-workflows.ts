import { type AnyDb, childOf, createTable, id, optionalText, text, times, zero } from "../platform/schema-builder.ts";

export async function workflows(db: AnyDb): Promise<void> {
  await createTable(
    db,
    "workflows",
    {
      id,
      repo_id: childOf("repos"),
      path: text,
      name: text,
      blob_sha: optionalText,
      disabled: zero,
      deleted_at: optionalText,
      ...times,
    },
    { unique: [["repo_id", "path"]], indexes: [["repo_id", "id"]] },
  );
}
