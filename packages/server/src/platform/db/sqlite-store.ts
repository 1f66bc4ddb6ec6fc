import { readFile, writeFile } from "node:fs/promises";
import type Database from "better-sqlite3";
import { type Cascade, ChangeTracker, everyTable } from "../cache/change-tracker.ts";
import { yieldIfDue } from "../pacing.ts";
import { batchedPerTick } from "../shared-calls.ts";
import { sleep } from "../timers.ts";
import { GroupCommit } from "./group-commit.ts";
import { openSqlite } from "./sqlite-addon.ts";
import { Baseline } from "./sqlite-baseline.ts";
import { connectKysely, statementsOf } from "./sqlite-driver.ts";
import { type RewindableStore, type Store, StoreBusy } from "./store.ts";

const allPages = 2 ** 31 - 1;
const busyAttempts = 50;
const busyPauseMilliseconds = 100;

/** SQLite's online backup, which is one transaction to every other connection. */
async function copyInto(file: string, origin: Buffer | string): Promise<void> {
  const source = openSqlite(origin);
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
  const source = openSqlite(file, { fileMustExist: true });
  try {
    source.prepare("VACUUM INTO ?").run(target);
  } finally {
    source.close();
  }
}

/** Bytes 18 and 19 of the header say whether there is a write-ahead log, which a database in memory cannot have. */
const withoutLog = (image: Buffer): Buffer => image.fill(1, 18, 20);

const cascades = `select key."table" as "table", child.name as reaches
  from sqlite_schema child, pragma_foreign_key_list(child.name) key where child.type = 'table'
  union all select tbl_name, sql from sqlite_schema where type = 'trigger'`;

function createStore<Tables>(database: Database.Database): RewindableStore<Tables> {
  database.pragma("foreign_keys = ON");
  let statements = statementsOf(database);
  const changes = new ChangeTracker(async () => statements(cascades).run([]).rows as Cascade[]);
  const { memory: inMemory, name: file } = database;

  // It changes only with the commits of other connections.
  const dataVersion = inMemory ? undefined : database.prepare<[], number>("PRAGMA data_version").pluck();
  let lastDataVersion: number | undefined;
  function detectOtherWriters(): void {
    const current = dataVersion?.get();
    if (current !== lastDataVersion) changes.invalidate(everyTable);
    lastDataVersion = current;
  }
  let baseline = inMemory ? new Baseline(database) : undefined;
  const commits = new GroupCommit(database, {
    begun: detectOtherWriters,
    ended() {
      changes.endTransaction();
      if (baseline?.isLost) changes.invalidate(everyTable);
      baseline?.check();
    },
  });

  const writing = connectKysely<Tables>(async ({ sql, parameters }) => {
    const pause = yieldIfDue();
    if (pause) await pause;
    const { run, effect } = statements(sql);
    const result = run(parameters);
    const changed =
      effect.kind === "other" || (effect.kind !== "none" && (result.numAffectedRows || result.rows.length));
    if (changed) await changes.note(effect);
    return result;
  });

  // Reads share the writer's connection and its warm pages. While a transaction is open they take a second one, which
  // a database in memory cannot have: there they wait.
  let second: { database: Database.Database; statements: typeof statements } | undefined;
  function secondConnection(): NonNullable<typeof second> {
    if (!second) {
      const opened = openSqlite(file, { fileMustExist: true });
      second = { database: opened, statements: statementsOf(opened) };
    }
    return second;
  }
  async function whenReadable<Result>(read: () => Result): Promise<Result> {
    while (inMemory && commits.open) await commits.open;
    return read();
  }
  const read = connectKysely<Tables>(async ({ sql, parameters }) => {
    const pause = yieldIfDue();
    if (pause) await pause;
    return whenReadable(() => {
      const { run, effect } = (commits.open && database.open ? secondConnection().statements : statements)(sql);
      if ("table" in effect) throw new Error("A write belongs in store.write().");
      return run(parameters);
    });
  });

  const version = batchedPerTick(() =>
    whenReadable(() => {
      detectOtherWriters();
      return changes.now;
    }),
  );

  function swapIn(image: Buffer): void {
    const next = openSqlite(image);
    // The first read, at which a damaged image fails.
    next.pragma("schema_version");
    next.pragma("foreign_keys = ON");
    database.close();
    database = next;
    statements = statementsOf(next);
    commits.switchTo(next);
    baseline = new Baseline(next);
    baseline.hold(image);
  }

  async function replaceWith(origin: Buffer | string): Promise<void> {
    if (baseline?.returnTo(origin)) return changes.invalidate(everyTable);
    if (!inMemory) await copyInto(file, origin);
    else swapIn(typeof origin === "string" ? withoutLog(await readFile(origin)) : origin);
    changes.noteEverything();
    changes.endTransaction();
  }

  const image = (): Promise<Buffer> =>
    whenReadable(() => {
      baseline?.release();
      if (inMemory && database.inTransaction) throw new Error("A store has no image while it is marked.");
      const taken = withoutLog((inMemory ? database : secondConnection().database).serialize());
      baseline?.hold(taken);
      return taken;
    });

  return {
    read,
    changes,
    write: (work, caller) => commits.submit(() => work(writing), { caller }),
    version,
    image,
    saveTo: async (target) => (inMemory ? writeFile(target, await image()) : copyOut(file, target)),
    loadFrom: (origin, check) =>
      commits.submit(
        async () => {
          await check?.(writing);
          await replaceWith(origin);
        },
        { alone: true },
      ),
    restore: (origin) => commits.submit(() => replaceWith(origin), { alone: true }),
    mark: () =>
      whenReadable(() => {
        baseline?.release();
        database.exec(database.inTransaction ? "COMMIT; BEGIN" : "BEGIN");
      }),
    rewind: () =>
      whenReadable(() => {
        database.exec("ROLLBACK; BEGIN");
        changes.invalidate(everyTable);
      }),
    async close() {
      await commits.busy;
      second?.database.close();
      database.close();
    },
  };
}

export function openFileStore<Tables>(file: string): Store<Tables> {
  const database = openSqlite(file);
  database.pragma("journal_mode = WAL");
  database.pragma("synchronous = FULL");
  // Or what a savepoint may have to undo goes to a file, which makes a small write cost half as much again. In memory
  // each statement walks all of it, so work of thousands of statements belongs in several transactions.
  database.pragma("temp_store = MEMORY");
  // A log of 32 MiB, in which a page that many commits touch is copied to the database once.
  database.pragma("wal_autocheckpoint = 8000");
  return createStore(database);
}

export const openMemoryStore = <Tables>(image?: Buffer): RewindableStore<Tables> =>
  createStore(openSqlite(image ?? ":memory:"));
