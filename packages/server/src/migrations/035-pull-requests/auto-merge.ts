import { type AnyDb, addColumns, createIndexes, linkTo, optionalText } from "../../platform/db/schema-builder.ts";

export async function autoMerge(db: AnyDb): Promise<void> {
  await addColumns(db, "pulls", { auto_merge: optionalText, auto_merge_by_id: linkTo("accounts") });
  await createIndexes(db, "pulls", { indexes: [["auto_merge_by_id"], ["repo_id", "is_open", "auto_merge_by_id"]] });
}
