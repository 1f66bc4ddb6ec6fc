import type { ForgeStore, Tables } from "../kernel/db.ts";
import { migrate } from "../migrations/index.ts";
import { rebuildTextIndexes } from "../modules/search/index.ts";
import { patiently, type RewindableStore, StoreUnavailable } from "../platform/db/store.ts";
import { UserError } from "../platform/user-error.ts";
import { openDataFolder } from "./data-folder.ts";

/** Opens a PostgreSQL database, and by default brings it to the current format. No message holds the URL's password. */
export async function openDatabase(
  url: string,
  prepare: (store: ForgeStore) => Promise<void> = migrate,
): Promise<RewindableStore<Tables>> {
  if (!/^postgres(ql)?:\/\//.test(url)) {
    throw new UserError("The database URL must look like postgres://user:password@host:5432/database.");
  }
  const { openPostgresStore } = await import("../platform/db/postgres-store.ts");
  let store: RewindableStore<Tables> | undefined;
  try {
    const opened = await patiently(() => openPostgresStore<Tables>(url, { migrate, reindex: rebuildTextIndexes }));
    store = opened;
    await patiently(() => prepare(opened));
    return opened;
  } catch (error) {
    await store?.close();
    const { message, code } = Object(error instanceof StoreUnavailable ? error.cause : error);
    throw new UserError(`Cannot open the database: ${message || code}`, { cause: error });
  }
}

export interface StoreLocation {
  data: string;
  /** Wins over `data`. */
  databaseUrl?: string;
}

export function openStore({ data, databaseUrl }: StoreLocation, options = { create: false }): Promise<ForgeStore> {
  return databaseUrl === undefined ? openDataFolder(data, options) : openDatabase(databaseUrl);
}
