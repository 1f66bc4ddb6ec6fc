import { openDatabase } from "../app/open-store.ts";
import type { ForgeStore, Tables } from "../kernel/db.ts";
import type { RewindableStore } from "../platform/db/store.ts";
import { createDatabase } from "./postgres.ts";

// With TEST_DATABASE_URL, each world that starts from a snapshot is on PostgreSQL. Loading the snapshot replaces all
// that a database holds, so the next world uses it again, with its connections: a new one must plan every query anew.

/** Loading makes a connection forget its plans, so the loader has connections of its own. */
type Database = Record<"store" | "loader", RewindableStore<Tables>>;

const idle: Database[] = [];
let template: Promise<string> | undefined;

async function createTemplate(serverUrl: string): Promise<string> {
  const url = await createDatabase(serverUrl);
  await (await openDatabase(url)).close();
  return new URL(url).pathname.slice(1);
}

/** The URL of a database that has the schema and no data. */
export async function newDatabase(serverUrl: string): Promise<string> {
  template ??= createTemplate(serverUrl);
  return createDatabase(serverUrl, await template);
}

async function openNew(serverUrl: string): Promise<Database> {
  const url = await newDatabase(serverUrl);
  return { store: await openDatabase(url), loader: await openDatabase(url) };
}

/** Closing it gives it back. */
export async function borrowStore(image: Buffer): Promise<ForgeStore | undefined> {
  const serverUrl = process.env.TEST_DATABASE_URL;
  if (!serverUrl) return undefined;
  const { store, loader } = idle.pop() ?? (await openNew(serverUrl));
  await loader.restore(image);
  await store.version();
  let release = async (): Promise<unknown> => idle.push({ store, loader });
  const borrowed: RewindableStore<Tables> = {
    ...store,
    mark() {
      // A marked store keeps a transaction open.
      release = () => Promise.all([store.close(), loader.close()]);
      return store.mark();
    },
    async close() {
      const last = release;
      release = async () => {};
      await last();
    },
  };
  return borrowed;
}
