import {
  type AnyDb,
  addColumns,
  childOf,
  createIndexes,
  createTable,
  id,
  linkTo,
  optionalChildOf,
  optionalInteger,
  optionalText,
  text,
  zero,
} from "../../platform/db/schema-builder.ts";

export async function apps(db: AnyDb): Promise<void> {
  await addColumns(db, "apps", { events: optionalText, description: optionalText, url: optionalText, private: zero });
  await addColumns(db, "installations", { suspended_at: optionalText, suspended_by_id: linkTo("accounts") });
  await createIndexes(db, "installations", { indexes: [["suspended_by_id"]] });
  await addColumns(db, "webhooks", { app_id: optionalChildOf("apps") });
  await createIndexes(db, "webhooks", { indexes: [["app_id"]] });
  await addColumns(db, "webhook_deliveries", { installation_id: optionalInteger });
  await createTable(
    db,
    "manifest_codes",
    { id, hash: text, owner_id: childOf("accounts"), parent_id: childOf("tokens"), manifest: text, expires_at: text },
    { unique: [["hash"]], indexes: [["owner_id"], ["parent_id"], ["expires_at"]] },
  );
}
