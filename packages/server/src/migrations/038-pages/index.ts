import {
  type AnyDb,
  addColumns,
  childOf,
  createTable,
  id,
  optionalText,
  text,
  zero,
} from "../../platform/db/schema-builder.ts";

export async function pages(db: AnyDb): Promise<void> {
  await createTable(
    db,
    "sessions",
    { id, hash: text, token_id: childOf("tokens"), token_hash: text, expires_at: text },
    { unique: [["hash"]], indexes: [["token_id"]] },
  );
  await addColumns(db, "apps", { setup_url: optionalText });
  await addColumns(db, "device_codes", { exchanged: zero });
}
