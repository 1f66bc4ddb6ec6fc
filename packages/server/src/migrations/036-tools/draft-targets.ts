import { sql } from "kysely";
import { type AnyDb, addColumns, createIndexes, optionalText } from "../../platform/db/schema-builder.ts";

/** A draft is found by the tag that it names. */
export const releaseTags = (db: AnyDb): Promise<void> =>
  createIndexes(db, "releases", { indexes: [["repo_id", "tag_name"]] });

export async function draftTargets(db: AnyDb): Promise<void> {
  await addColumns(db, "releases", { draft_sha: optionalText });
  await createIndexes(db, "releases", { indexes: [["repo_id", "draft_sha"]] });
  // Pruning ignores a value that is no id, such as a branch's name of this length.
  await sql`update releases set draft_sha = lower(target_commitish)
    where draft = 1 and length(target_commitish) = 40`.execute(db);
}
