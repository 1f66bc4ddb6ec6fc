import Database from "better-sqlite3";
import { GroupCommit } from "./group-commit.ts";
import { connectKysely } from "./sqlite-driver.ts";
import type { RewindableStore, Store } from "./store.ts";

function createStore<Tables>(writer: Database.Database, reader: Database.Database): RewindableStore<Tables> {
  writer.pragma("foreign_keys = ON");
  const commits = new GroupCommit(writer);
  const writing = connectKysely<Tables>(writer);
  // A database in memory has one connection, so its readers wait until no transaction is open.
  const shared = writer === reader;
  const blockedBy = (): Promise<void> | undefined => (shared ? commits.open : undefined);
  const version = reader.prepare<[], number>(shared ? "SELECT total_changes()" : "PRAGMA data_version").pluck();

  async function whenReadable<Result>(read: () => Result): Promise<Result> {
    for (let wait = blockedBy(); wait; wait = blockedBy()) await wait;
    return read();
  }

  let rewinds = 0;

  return {
    read: connectKysely<Tables>(reader, blockedBy),
    write: (work) => commits.submit(() => work(writing)),
    version: () => whenReadable(() => (version.get() ?? 0) + rewinds),
    image: () =>
      whenReadable(() => {
        if (writer.inTransaction && shared) throw new Error("A store has no image while it is marked.");
        return reader.serialize();
      }),
    mark: () => whenReadable(() => void writer.exec(writer.inTransaction ? "COMMIT; BEGIN" : "BEGIN")),
    rewind: () =>
      whenReadable(() => {
        writer.exec("ROLLBACK; BEGIN");
        rewinds++;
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
