import type { CompiledQuery, Kysely, QueryResult } from "kysely";
import { LRUCache } from "lru-cache";
import type { Changes, Sources } from "./changes.ts";
import { DirectExecutor, kyselyOn, languageOf } from "./dialect.ts";

/** A query whose result may be kept under this key. */
export interface RecallableQuery extends CompiledQuery {
  recallKey?: string;
}

interface Kept<Value> {
  value: Value;
  readAt: number;
}

const bytesPerRow = 1000;

/** The statements that a piece of work has read with, from which follows how long its result holds. */
export class Reading {
  readonly sources: Sources[] = [];
  readonly #changes: Changes;
  readonly #beganAt: number;

  constructor(changes: Changes) {
    this.#changes = changes;
    this.#beganAt = changes.now;
  }

  get holds(): boolean {
    for (const sources of this.sources) if (!this.#changes.areUnchanged(sources, this.#beganAt)) return false;
    return true;
  }
}

/**
 * Keeps small results and single rows for as long as they hold. It is only for work that has just asked the store for
 * its version, or that is in a transaction, since only then is `changes` up to date with other processes.
 */
export class Recall {
  readonly changes: Changes;
  readonly #results: LRUCache<string, Kept<QueryResult<unknown>>> | undefined;
  readonly #rows = new Map<string, LRUCache<number, Kept<object>>>();
  readonly #maxRows: number;

  constructor(changes: Changes, bytes: number) {
    this.changes = changes;
    this.#maxRows = Math.floor((0.75 * bytes) / bytesPerRow);
    if (bytes === 0) return;
    this.#results = new LRUCache({
      maxSize: Math.ceil(bytes / 4),
      sizeCalculation: ({ value }, key) => key.length + (value.rows.length + 0.5) * bytesPerRow,
    });
  }

  /** `db`, with this memory in front of it. */
  before<Tables>(db: Kysely<Tables>, reading?: Reading): Kysely<Tables> {
    const execute = (query: RecallableQuery): Promise<QueryResult<unknown>> => {
      if (reading) {
        const sources = this.changes.sourcesOf(query.sql);
        if (!reading.sources.includes(sources)) reading.sources.push(sources);
      }
      const { recallKey } = query;
      return recallKey === undefined ? db.getExecutor().executeQuery(query) : this.#result(db, query, recallKey);
    };
    return kyselyOn(execute, languageOf(db), this);
  }

  async #result<Tables>(db: Kysely<Tables>, query: CompiledQuery, key: string): Promise<QueryResult<unknown>> {
    const { changes } = this;
    const sources = changes.sourcesOf(query.sql);
    const known = this.#results?.get(key);
    if (known && changes.areUnchanged(sources, known.readAt)) return known.value;
    const readAt = changes.now;
    const value = await db.getExecutor().executeQuery(query);
    if (changes.areUnchanged(sources, readAt)) this.#results?.set(key, { value, readAt });
    return value;
  }

  /** The rows of a table, each with what it takes from the `joined` tables, as they were at `since` and still are. */
  rowsOf<Row extends { id: number }>(table: string, joined: string): KeptRows<Row> | undefined {
    if (this.#maxRows === 0) return undefined;
    const { changes } = this;
    const rows = this.#rows.get(table) ?? new LRUCache({ maxSize: this.#maxRows, sizeCalculation: () => 1 });
    this.#rows.set(table, rows);
    const [others, readAt] = [changes.sourcesOf(joined), changes.now];
    return {
      get(id) {
        const known = rows.get(id);
        if (!known) return undefined;
        const since = Math.min(readAt, known.readAt);
        const holds = changes.isRowUnchanged(table, id, since) && changes.areUnchanged(others, since);
        return holds ? (known.value as Row) : undefined;
      },
      keep(value) {
        // Even a row that was only inserted may be rolled back, and its id be used again.
        if (changes.areUnchanged(changes.sourcesOf(`${table} ${joined}`), readAt))
          rows.set(value.id, { value, readAt });
      },
    };
  }
}

export interface KeptRows<Row> {
  get(id: number): Row | undefined;
  keep(row: Row): void;
}

export function recallOf<Tables>(db: Kysely<Tables>): Recall | undefined {
  const executor = db.getExecutor();
  return executor instanceof DirectExecutor ? executor.recall : undefined;
}
