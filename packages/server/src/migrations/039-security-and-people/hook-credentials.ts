import { type AnyDb, addColumns, optionalText } from "../../platform/db/schema-builder.ts";

export const hookCredentials = (db: AnyDb): Promise<void> =>
  addColumns(db, "webhooks", { username: optionalText, password: optionalText });
