import type Database from "better-sqlite3";

/** A full database loses its open transaction, so one that grows is committed long before SQLite's limit of 1 GiB. */
const maxPages = 16_384;

/**
 * Takes a database in memory back to its latest image by a rollback. That keeps the parsed schema and the prepared
 * statements, which opening the image would lose. The writes since the image are savepoints of one open transaction.
 */
export class Baseline {
  readonly #database: Database.Database;
  readonly #size: Database.Statement<[], number>;
  #held: { image: Buffer; schemaVersion: unknown } | undefined;

  constructor(database: Database.Database) {
    this.#database = database;
    this.#size = database.prepare<[], number>("PRAGMA page_count").pluck();
  }

  /** Call it while the database equals `image` and has no transaction. */
  hold(image: Buffer): void {
    this.#held = { image, schemaVersion: this.#schemaVersion() };
    this.#database.exec("BEGIN");
    this.check();
  }

  /** Commits the writes since the image. */
  release(): void {
    if (this.#held && this.#database.inTransaction) this.#database.exec("COMMIT");
    this.#held = undefined;
  }

  /** Whether SQLite has ended the transaction, as it does when memory runs out. */
  get isLost(): boolean {
    return this.#held !== undefined && !this.#database.inTransaction;
  }

  /** Call it after each batch of writes. */
  check(): void {
    if (this.isLost || (this.#held && Number(this.#size.get()) > maxPages)) this.release();
  }

  /** Tells whether it could. */
  returnTo(image: Buffer | string): boolean {
    if (this.#held?.image !== image || this.#held.schemaVersion !== this.#schemaVersion()) return false;
    this.#database.exec("ROLLBACK; BEGIN");
    return true;
  }

  #schemaVersion(): unknown {
    return this.#database.pragma("schema_version", { simple: true });
  }
}
