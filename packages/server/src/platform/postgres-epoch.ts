import type pg from "pg";
import { type Changes, everyTable } from "./changes.ts";
import { epochTable, type Run } from "./postgres-driver.ts";

// One row tells the replicas of each other's writes. `version` counts the commits, and `tables` holds the version at
// which each table last changed. It is no part of the store's format, and no backup has it.

export const hasEpoch = `select count(*) as found from pg_attribute
  where attrelid = to_regclass('${epochTable}') and attname = 'tables'`;
export const createEpoch = `create table if not exists ${epochTable} as select 0::int8 as version;
  alter table ${epochTable} add column if not exists tables jsonb not null default '{}'`;

export interface Stored {
  version: number;
  /** Null if the version is the one that was known. */
  tables: Record<string, number> | null;
}

/** Stamped like a table by each commit. A replica of an earlier release stamps nothing, which shows as a gap. */
const latestCommit = "-";

const read = (known: string): string =>
  `select version, case when version <> ${known} then tables end as tables from ${epochTable}`;

/** Keeps one replica's `Changes` in step with that row. */
export class Epoch {
  /** The version up to which every write is accounted for. */
  #known = -1;
  readonly #changes: Changes;

  constructor(changes: Changes) {
    this.#changes = changes;
  }

  async look(run: Run): Promise<number> {
    const before = this.#known;
    const [stored] = (await run({ name: "epoch", text: read("$1::int8"), values: [before] })).rows;
    this.#learn(stored, before);
    return stored.version;
  }

  /** `look`, in one trip with the statements around it. */
  async lookBetween(run: Run, first: string, last: string): Promise<void> {
    const before = this.#known;
    this.#learn(lastButOne(await run({ text: `${first}; ${read(`${before}`)}; ${last}` })), before);
  }

  /** Commits, and advances the row if the transaction has written. */
  async commit(run: Run, first: string): Promise<void> {
    const names = [latestCommit, ...this.#changes.openTables()].map((name) => `'${name}'`);
    const gap = `case when tables -> '${latestCommit}' is distinct from to_jsonb(version) then '${everyTable}' end`;
    const stamps = `select jsonb_object_agg(name, version + 1) from unnest(array[${names}, ${gap}]) name
      where name is not null`;
    const advance = `update ${epochTable} set version = version + 1, tables = tables || (${stamps})
      where txid_current_if_assigned() is not null returning version`;
    const stored: Stored | undefined = lastButOne(await run({ text: `${first}; ${advance}; commit` }));
    if (stored?.version === this.#known + 1) this.#known++;
  }

  /** `before` is what was known when the query was sent, since a commit of this replica's may have overtaken it. */
  #learn({ version, tables }: Stored, before: number): void {
    const known = this.#known;
    if (before <= version && version <= known) return;
    this.#known = version;
    // A version that has gone back means another database, such as one restored from an earlier time.
    const isUnaccounted = known < 0 || version < before || tables?.[latestCommit] !== version;
    const changed = isUnaccounted ? [everyTable] : Object.keys(tables).filter((name) => Number(tables[name]) > known);
    for (const name of changed) this.#changes.endTable(name);
  }
}

const lastButOne = (results: pg.QueryResult): Stored => (results as unknown as pg.QueryResult[]).at(-2)?.rows[0];
