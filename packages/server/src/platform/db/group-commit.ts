import type Database from "better-sqlite3";
import { StoreBusy } from "./store.ts";
import { type QueuedWrite, WriteQueue } from "./write-queue.ts";

/** Called right after a transaction has begun, and right after it has ended in any way. */
type Hooks = Record<"begun" | "ended", () => void>;

/**
 * Runs the writes that arrive together in one transaction, so that they share one sync of the disk. Each has its own
 * savepoint, and none is settled before the commit: even a refusal may depend on an earlier, uncommitted write.
 */
export class GroupCommit extends WriteQueue {
  #database: Database.Database;
  readonly #statements = new Map<string, Database.Statement>();
  readonly #hooks: Hooks;

  constructor(database: Database.Database, hooks: Hooks) {
    super();
    this.#hooks = hooks;
    this.#database = database;
  }

  /** Call it only from work that was submitted with `alone`. */
  switchTo(database: Database.Database): void {
    this.#database = database;
    this.#statements.clear();
  }

  protected async commit(batch: QueuedWrite[]): Promise<void> {
    const settlements: (() => void)[] = [];
    // A store in memory keeps one transaction open from its mark or its latest image on.
    const marked = this.#database.inTransaction;
    try {
      if (!marked) this.#run("BEGIN IMMEDIATE");
      this.#hooks.begun();
      for (const job of this.whileThereIsTime(batch)) settlements.push(await this.#attempt(job));
      if (!marked) this.#run("COMMIT");
    } catch (error) {
      if (this.#database.inTransaction) this.#run("ROLLBACK");
      const failure = Object(error).code === "SQLITE_BUSY" ? new StoreBusy() : error;
      for (const job of batch) job.reject(failure);
      return;
    } finally {
      this.#hooks.ended();
    }
    for (const settle of settlements) settle();
  }

  async #attempt(job: QueuedWrite): Promise<() => void> {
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
