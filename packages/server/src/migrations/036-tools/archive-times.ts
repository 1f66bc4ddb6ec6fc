import { type AnyDb, addColumns, optionalText } from "../../platform/db/schema-builder.ts";

export const archiveTimes = (db: AnyDb): Promise<void> => addColumns(db, "repos", { archived_at: optionalText });
