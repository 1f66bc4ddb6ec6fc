import type pg from "pg";
import type { Changes } from "./changes.ts";
import { connect, epochTable, type Run, runOn } from "./postgres-driver.ts";
import { type QueuedWrite, WriteQueue } from "./write-queue.ts";

/** Every replica takes this first, so writes are serial, as they are on SQLite. A 2xx waits for the disk in any case. */
export const beginWrite = `begin isolation level read committed; select pg_advisory_xact_lock(hashtext('forgeline')),
  case when current_setting('synchronous_commit') = 'off' then set_config('synchronous_commit', 'on', true) end`;

export const readEpoch = `select version from ${epochTable}`;
const endWrite = `update ${epochTable} set version = version + 1 where txid_current_if_assigned() is not null
  returning version; commit`;

/** Among the results of several statements, the last but one's. */
const epochIn = (results: unknown): number | undefined => (results as pg.QueryResult[]).at(-2)?.rows[0]?.version;

/** Runs a batch in one transaction, each write under its own savepoint. None is settled before the commit. */
export class PostgresCommits extends WriteQueue {
  /** The connection of a store that is marked, which keeps one transaction open. */
  held: pg.PoolClient | undefined;
  /** The epoch up to which `changes` has been told of every write. */
  epoch = Number.NaN;
  readonly #pool: pg.Pool;
  readonly #changes: Changes;
  #client: pg.PoolClient | undefined;

  constructor(pool: pg.Pool, changes: Changes) {
    super();
    this.#pool = pool;
    this.#changes = changes;
  }

  /** `before` is `epoch` as it was when the query for `stored` was sent, since a commit may have overtaken that. */
  noteEpoch(stored: number, before = this.epoch): void {
    if (before <= stored && stored <= this.epoch) return;
    this.epoch = stored;
    this.#changes.endEverything();
  }

  readonly run: Run = (query) =>
    this.#client ? runOn(this.#client)(query) : Promise.reject(new Error("This transaction has ended."));

  protected async commit(batch: QueuedWrite[]): Promise<void> {
    const settlements: (() => void)[] = [];
    let failed = false;
    try {
      this.#client = this.held ?? (await connect(this.#pool));
      let pending = this.held ? "" : `${beginWrite}; ${readEpoch}`;
      for (const write of batch) {
        const results = await this.run({ text: `${pending}; savepoint job` });
        if (write === batch[0] && !this.held) this.noteEpoch(epochIn(results) ?? Number.NaN);
        try {
          const result = await write.work();
          settlements.push(() => write.resolve(result));
          pending = "release job";
        } catch (error) {
          settlements.push(() => write.reject(error));
          pending = "rollback to job; release job";
        }
      }
      const results = await this.run({ text: this.held ? pending : `${pending}; ${endWrite}` });
      const committed = this.held ? undefined : epochIn(results);
      if (committed === this.epoch + 1) this.epoch = committed;
    } catch (error) {
      failed = true;
      for (const write of batch) write.reject(error);
    }
    this.#changes.settle();
    // Closing a connection rolls back whatever it has open.
    if (!this.held) this.#client?.release(failed);
    this.#client = undefined;
    if (!failed) for (const settle of settlements) settle();
  }
}
