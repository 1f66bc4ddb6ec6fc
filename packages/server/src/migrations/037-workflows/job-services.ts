import {
  type AnyDb,
  addColumns,
  bytes,
  childOf,
  createIndexes,
  createTable,
  id,
  integer,
  optionalChildOf,
  optionalInteger,
  optionalText,
  text,
  zero,
} from "../../platform/db/schema-builder.ts";

export async function jobServices(db: AnyDb): Promise<void> {
  const job_id = childOf("run_jobs");
  await createTable(
    db,
    "service_tokens",
    { job_id, service: text, token_hash: text },
    { primary: ["job_id", "service"], unique: [["token_hash"]] },
  );
  await createTable(
    db,
    "job_uploads",
    {
      id,
      job_id,
      kind: text,
      name: text,
      version: text,
      retention_days: optionalInteger,
      unzipped: zero,
      signature_hash: text,
      block_list: optionalText,
      saved_id: optionalInteger,
    },
    { unique: [["job_id", "kind", "name", "version"]] },
  );
  await createTable(
    db,
    "upload_blocks",
    { id, upload_id: childOf("job_uploads"), name: text, size: integer, sha256: text },
    { unique: [["upload_id", "name"]] },
  );
  await addColumns(db, "stored_files", { block_id: optionalChildOf("upload_blocks") });
  await createIndexes(db, "stored_files", { unique: [["block_id"]] });
  await addColumns(db, "artifacts", { unzipped: zero });
  await createTable(db, "oidc_keys", { id, public_jwk: text, encrypted_private_key: bytes });
}
