import { type AnyDb, childOf, createTable, id, text } from "../../platform/db/schema-builder.ts";

export async function pages(db: AnyDb): Promise<void> {
  await createTable(
    db,
    "sessions",
    { id, hash: text, token_id: childOf("tokens"), token_hash: text, expires_at: text },
    { unique: [["hash"]], indexes: [["token_id"]] },
  );
}
