import type Database from "better-sqlite3";
import { StoreBusy } from "./store.ts";

interface Job {
  work(): Promise<unknown>;
  resolve(result: unknown): void;
  reject(error: unknown): void;
  alone: boolean;
}

/**
 * Runs the writes that arrive together in one transaction, so that they share one sync of the disk. Each has its own
 * savepoint, and none is settled before the commit: a refusal too may rest on what an earlier job wrote.
 */
export class GroupCommit {
  /** Set while there is work; resolves when there is none. */
  busy: Promise<void> | undefined;
  /** Set while a transaction is open; resolves when it has ended. */
  open: Promise<void> | undefined;
  #database: Database.Database;
  readonly #statements = new Map<string, Database.Statement>();
  #queue: Job[] = [];

  constructor(database: Database.Database) {
    this.#database = database;
  }

  /** Work that is `alone` takes its turn between two transactions, and is in neither. */
  submit<Result>(work: () => Promise<Result>, alone = false): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.#queue.push({ work, resolve, reject, alone });
      this.busy ??= this.#drain();
    });
  }

  /** Only for work that is alone. */
  switchTo(database: Database.Database): void {
    this.#database = database;
    this.#statements.clear();
  }

  async #drain(): Promise<void> {
    while (this.#queue.length > 0) {
      // One turn of the event loop lets the requests that are already on the sockets join the batch.
      await new Promise(setImmediate);
      const aloneAt = this.#queue.findIndex(({ alone }) => alone);
      const batch = this.#queue.splice(0, aloneAt < 0 ? this.#queue.length : Math.max(1, aloneAt));
      const [first] = batch;
      this.open = Promise.resolve().then(() =>
        first?.alone ? first.work().then(first.resolve, first.reject) : this.#commit(batch),
      );
      await this.open;
      this.open = undefined;
    }
    this.busy = undefined;
  }

  async #commit(batch: Job[]): Promise<void> {
    const settlements: (() => void)[] = [];
    // A store in memory keeps one transaction open from its mark on.
    const marked = this.#database.inTransaction;
    try {
      if (!marked) this.#run("BEGIN IMMEDIATE");
      for (const job of batch) settlements.push(await this.#attempt(job));
      if (!marked) this.#run("COMMIT");
    } catch (error) {
      if (this.#database.inTransaction) this.#run("ROLLBACK");
      const failure = Object(error).code === "SQLITE_BUSY" ? new StoreBusy() : error;
      for (const job of batch) job.reject(failure);
      return;
    }
    for (const settle of settlements) settle();
  }

  async #attempt(job: Job): Promise<() => void> {
    this.#run("SAVEPOINT job");
    try {
      const result = await job.work();
      this.#run("RELEASE job");
      return () => job.resolve(result);
    } catch (error) {
      // Some failures, such as a full disk, end the whole transaction.
      if (!this.#database.inTransaction) throw error;
      this.#run("ROLLBACK TO job");
      this.#run("RELEASE job");
      return () => job.reject(error);
    }
  }

  #run(sql: string): void {
    const statement = this.#statements.get(sql) ?? this.#database.prepare(sql);
    this.#statements.set(sql, statement);
    statement.run();
  }
}
