import { readFile, writeFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import Database from "better-sqlite3";
import { GroupCommit } from "./group-commit.ts";
import { connectKysely } from "./sqlite-driver.ts";
import { type RewindableStore, type Store, StoreBusy } from "./store.ts";

const allPages = 2 ** 31 - 1;
const busyAttempts = 50;
const busyPauseMilliseconds = 100;

/** SQLite's online backup, which is one transaction to every other connection. */
async function copyInto(file: string, origin: Buffer | string): Promise<void> {
  const source = new Database(origin);
  try {
    for (let attempt = 0; attempt < busyAttempts; attempt++) {
      // The driver reports a destination that is locked as a finished copy of no pages.
      const { totalPages } = await source.backup(file, { progress: () => allPages });
      if (totalPages > 0) return;
      await sleep(busyPauseMilliseconds);
    }
    throw new StoreBusy();
  } finally {
    source.close();
  }
}

/** One read transaction, on a connection of its own. Free pages, and what was deleted with them, stay behind. */
function copyOut(file: string, target: string): void {
  const source = new Database(file, { fileMustExist: true });
  try {
    source.prepare("VACUUM INTO ?").run(target);
  } finally {
    source.close();
  }
}

/** Bytes 18 and 19 of the header say whether there is a write-ahead log, which a database in memory cannot have. */
const withoutLog = (image: Buffer): Buffer => image.fill(1, 18, 20);

function createStore<Tables>(writer: Database.Database, reader: Database.Database): RewindableStore<Tables> {
  writer.pragma("foreign_keys = ON");
  const commits = new GroupCommit(writer);
  const writing = connectKysely<Tables>(() => writer);
  // A database in memory has one connection, so its readers wait until no transaction is open.
  const shared = writer === reader;
  const blockedBy = (): Promise<void> | undefined => (shared ? commits.open : undefined);
  const prepareVersion = (): Database.Statement<[], number> =>
    reader.prepare<[], number>(shared ? "SELECT total_changes()" : "PRAGMA data_version").pluck();
  let version = prepareVersion();
  let uncountedChanges = 0;

  async function whenReadable<Result>(read: () => Result): Promise<Result> {
    for (let wait = blockedBy(); wait; wait = blockedBy()) await wait;
    return read();
  }

  async function swapIn(image: Buffer): Promise<void> {
    const database = new Database(image);
    // The first read, at which a damaged image fails.
    database.pragma("schema_version");
    database.pragma("foreign_keys = ON");
    uncountedChanges += (version.get() ?? 0) + 1;
    writer.close();
    writer = database;
    reader = database;
    version = prepareVersion();
    commits.switchTo(database);
  }

  const image = (): Promise<Buffer> =>
    whenReadable(() => {
      if (writer.inTransaction && shared) throw new Error("A store has no image while it is marked.");
      return withoutLog(reader.serialize());
    });

  return {
    read: connectKysely<Tables>(() => reader, blockedBy),
    write: (work) => commits.submit(() => work(writing)),
    version: () => whenReadable(() => (version.get() ?? 0) + uncountedChanges),
    image,
    saveTo: async (file) => (shared ? writeFile(file, await image()) : copyOut(writer.name, file)),
    loadFrom: (file, check) =>
      commits.submit(async () => {
        await check?.(writing);
        await (shared ? swapIn(withoutLog(await readFile(file))) : copyInto(writer.name, file));
      }, true),
    restore: (image) => commits.submit(() => (shared ? swapIn(image) : copyInto(writer.name, image)), true),
    mark: () => whenReadable(() => void writer.exec(writer.inTransaction ? "COMMIT; BEGIN" : "BEGIN")),
    rewind: () =>
      whenReadable(() => {
        writer.exec("ROLLBACK; BEGIN");
        uncountedChanges++;
      }),
    async close() {
      await commits.busy;
      reader.close();
      writer.close();
    },
  };
}

export function openFileStore<Tables>(file: string): Store<Tables> {
  const writer = new Database(file);
  writer.pragma("journal_mode = WAL");
  writer.pragma("synchronous = FULL");
  const reader = new Database(file);
  reader.pragma("query_only = ON");
  return createStore(writer, reader);
}

export function openMemoryStore<Tables>(image?: Buffer): RewindableStore<Tables> {
  const database = new Database(image ?? ":memory:");
  return createStore(database, database);
}
