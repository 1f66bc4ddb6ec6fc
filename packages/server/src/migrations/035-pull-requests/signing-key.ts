import { type AnyDb, bytes, createTable, id, text } from "../../platform/db/schema-builder.ts";

export async function signingKey(db: AnyDb): Promise<void> {
  await createTable(db, "server_signing_keys", { id, public_key: text, encrypted_private_key: bytes });
}
