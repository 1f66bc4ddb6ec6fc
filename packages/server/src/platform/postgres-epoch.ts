import pg from "pg";
import { type Changes, everyTable, type Summary } from "./changes.ts";
import { commitsTable, epochTable, type Run } from "./postgres-driver.ts";

// Two tables tell the replicas of each other's writes. One row counts the commits, and a log holds what each of the
// latest has changed. They are no part of the store's format, and no backup has them.

export const hasEpoch = `select to_regclass('${commitsTable}') is not null as found`;
export const createEpoch = `create table if not exists ${epochTable} as select 0::int8 as version;
  create table if not exists ${commitsTable} (version int8 primary key, changed json not null)`;

const commitsLogged = 500;

interface Stored {
  version: number;
  /** Those after the version that was known, in order. */
  commits: Summary[] | null;
}

const read = (known: string): string => `select version, case when version > ${known} then (
    select json_agg(changed order by log.version) from ${commitsTable} log
    where log.version > ${known} and log.version <= epoch.version) end as commits from ${epochTable} epoch`;

/** Keeps one replica's `Changes` in step with those tables. */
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

  /** Commits, and logs that if the transaction has written. */
  async commit(run: Run, first: string): Promise<void> {
    const changed = pg.escapeLiteral(JSON.stringify(this.#changes.summarizeOpen()));
    const advance = `with next as (
        update ${epochTable} set version = version + 1 where txid_current_if_assigned() is not null returning version),
      lapsed as (delete from ${commitsTable} where version <= (select version - ${commitsLogged} from next))
      insert into ${commitsTable} select version, ${changed} from next
      on conflict (version) do update set changed = excluded.changed returning version`;
    const stored: Stored | undefined = lastButOne(await run({ text: `${first}; ${advance}; commit` }));
    if (stored?.version === this.#known + 1) this.#known++;
  }

  /** `before` is what was known when the query was sent, since a commit of this replica's may have overtaken it. */
  #learn({ version, commits }: Stored, before: number): void {
    const known = this.#known;
    if (before <= version && version <= known) return;
    this.#known = version;
    // There is a gap if this replica is far behind, or if one of an earlier release, which logs nothing, has written.
    // A version that has gone back means another database, such as one restored from an earlier time.
    const isWhole = before <= known && commits?.length === version - before;
    for (const summary of isWhole ? commits.slice(known - before) : [{ [everyTable]: null }])
      for (const [name, ids] of Object.entries(summary)) this.#changes.endTable(name, ids);
  }
}

const lastButOne = (results: pg.QueryResult): Stored => (results as unknown as pg.QueryResult[]).at(-2)?.rows[0];
