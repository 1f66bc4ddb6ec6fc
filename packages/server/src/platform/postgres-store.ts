import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Database from "better-sqlite3";
import type { Kysely } from "kysely";
import { beginWrite, PostgresCommits } from "./postgres-commits.ts";
import { lastIds, replaceRows, saveRows, setLastIds } from "./postgres-copy.ts";
import { connect, connectKysely, createPool, epochTable, type Run, runOn } from "./postgres-driver.ts";
import { openFileStore } from "./sqlite-store.ts";
import type { RewindableStore, Store } from "./store.ts";

/** What a copy needs to know of the tables. */
export interface Schema<Tables> {
  migrate(store: Store<Tables>): Promise<void>;
  /** Fills the text indexes from the rows. */
  reindex(db: Kysely<Tables>): Promise<void>;
}

export interface PostgresStore<Tables> extends RewindableStore<Tables> {
  /** Writes one snapshot to a new SQLite file. */
  saveTo(file: string): Promise<void>;
  /** Replaces all that is stored with a SQLite file of the same format. */
  loadFrom(file: string): Promise<void>;
}

/** Callers share a query, but only one that was sent after they asked. */
function shared<Result>(query: () => Promise<Result>): () => Promise<Result> {
  let latest: Promise<unknown> = Promise.resolve();
  let next: Promise<Result> | undefined;
  function send(): Promise<Result> {
    next = undefined;
    return query();
  }
  return () => {
    next ??= latest.then(send, send);
    latest = next;
    return next;
  };
}

async function closing<Resource extends { close(): unknown }, Result>(
  resource: Resource,
  work: (resource: Resource) => Promise<Result>,
): Promise<Result> {
  try {
    return await work(resource);
  } finally {
    await resource.close();
  }
}

const createEpoch = `${beginWrite}; create table if not exists ${epochTable} as select 0::int8 as version; commit`;

export async function openPostgresStore<Tables>(url: string, schema: Schema<Tables>): Promise<PostgresStore<Tables>> {
  const pool = createPool(url);
  const pooled = runOn(pool);
  try {
    const { rows } = await pooled({ text: `select to_regclass('${epochTable}') as found` });
    if (rows[0].found === null) await pooled({ text: createEpoch });
  } catch (error) {
    await pool.end();
    throw error;
  }
  const commits = new PostgresCommits(pool);
  // While the store is marked nothing is committed, so its version is counted here.
  let mark: { ids: Record<string, number>; version: number } | undefined;

  const read: Run = async (query) => {
    while (commits.held && commits.open) await commits.open;
    return commits.held ? runOn(commits.held)(query) : pooled(query);
  };
  const writing = connectKysely<Tables>(async (query) => {
    const result = await commits.run(query);
    if (mark && result.command !== "SELECT" && result.rowCount) mark.version++;
    return result;
  });
  const storedVersion = shared<number>(
    async () => (await pooled({ name: "epoch", text: `select version from ${epochTable}` })).rows[0].version,
  );

  const load = (source: Database.Database): Promise<void> =>
    closing(source, () =>
      commits.submit(async () => {
        const setIds = await replaceRows(commits.run, source);
        await schema.reindex(writing);
        await setIds();
      }),
    );

  async function writeAside<Result>(work: (db: Kysely<Tables>) => Promise<Result>): Promise<Result> {
    if (commits.held) return work(connectKysely<Tables>(read));
    const client = await connect(pool);
    const run = runOn(client);
    let failed = true;
    try {
      await run({ text: "begin isolation level read committed" });
      const result = await work(connectKysely<Tables>(run));
      await run({ text: "commit" });
      failed = false;
      return result;
    } finally {
      client.release(failed);
    }
  }

  async function saveTo(file: string): Promise<void> {
    await closing(openFileStore<Tables>(file), schema.migrate);
    const client = await connect(pool);
    try {
      await runOn(client)({ text: "begin isolation level repeatable read read only" });
      await closing(new Database(file), (target) => saveRows(runOn(client), target));
    } finally {
      client.release(true);
    }
    await closing(openFileStore<Tables>(file), (copy) => copy.write(schema.reindex));
  }

  return {
    read: connectKysely<Tables>(read),
    aside: connectKysely<Tables>(read),
    writeAside,
    write: (work) => commits.submit(() => work(writing)),
    version: async () => mark?.version ?? storedVersion(),
    saveTo,
    loadFrom: (file) => load(new Database(file, { readonly: true })),
    restore: (image) => load(new Database(image)),
    async image() {
      const folder = await mkdtemp(join(tmpdir(), "forgeline-image-"));
      try {
        await saveTo(join(folder, "image.db"));
        return await closing(openFileStore(join(folder, "image.db")), (copy) => copy.image());
      } finally {
        await rm(folder, { recursive: true, force: true });
      }
    },
    async mark() {
      commits.held ??= await connect(pool);
      await read({ text: `set idle_in_transaction_session_timeout = 0; commit; begin` });
      mark = { ids: await lastIds(read), version: (mark?.version ?? (await storedVersion())) + 1 };
    },
    async rewind() {
      if (!mark) throw new Error("The store has no mark.");
      await read({ text: "rollback; begin" });
      await setLastIds(read, mark.ids);
      mark.version++;
    },
    async close() {
      await commits.busy;
      commits.held?.release(true);
      await pool.end();
    },
  };
}
