import type Database from "better-sqlite3";
import {
  type CompiledQuery,
  type DatabaseConnection,
  type Driver,
  Kysely,
  type LimitNode,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from "kysely";
import { LRUCache } from "lru-cache";

type Run = (parameters: readonly unknown[]) => QueryResult<unknown>;

function prepare(database: Database.Database, sql: string): Run {
  const statement = database.prepare<[readonly unknown[]], unknown[]>(sql);
  if (!statement.reader) {
    return (parameters) => ({ rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) });
  }
  // Filling a copy of one blank row is about twice as fast as the objects that the addon builds.
  const names = statement.columns().map(({ name }) => name);
  const blank: Record<string, unknown> = Object.fromEntries(names.map((name) => [name, null]));
  const toRow = (values: unknown[]): Record<string, unknown> => {
    const row = { ...blank };
    for (let index = 0; index < names.length; index++) row[names[index] as string] = values[index];
    return row;
  };
  statement.raw(true);
  return (parameters) => ({ rows: statement.all(parameters).map(toRow) });
}

class QueryCompiler extends SqliteQueryCompiler {
  // SQLite plans a statement again on every run if its LIMIT is a bare parameter.
  protected override visitLimit(node: LimitNode): void {
    super.visitLimit(node);
    this.append(" + 0");
  }
}

const unsupported = (what: string) => (): never => {
  throw new Error(what);
};

/**
 * Kysely on one SQLite connection, with prepared statements kept. Unlike the stock dialect it holds no lock, as the
 * store decides who may use the connection. `blockedBy` returns what a query must wait for, if anything.
 */
export function connectKysely<Tables>(
  current: () => Database.Database,
  blockedBy: () => Promise<void> | undefined = () => undefined,
): Kysely<Tables> {
  let database = current();
  const statements = new LRUCache<string, Run>({ max: 1000, memoMethod: (sql) => prepare(database, sql) });
  const connection: DatabaseConnection = {
    async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
      for (let wait = blockedBy(); wait; wait = blockedBy()) await wait;
      if (database !== current()) {
        database = current();
        statements.clear();
      }
      return (statements.get(sql) ?? statements.memo(sql))(parameters) as QueryResult<Row>;
    },
    streamQuery: unsupported("Read large results in pages."),
  };
  const noTransactions = unsupported("Transactions come from store.write().");
  const driver: Driver = {
    init: async () => {},
    destroy: async () => {},
    acquireConnection: async () => connection,
    releaseConnection: async () => {},
    beginTransaction: noTransactions,
    commitTransaction: noTransactions,
    rollbackTransaction: noTransactions,
  };
  return new Kysely<Tables>({
    dialect: {
      createDriver: () => driver,
      createAdapter: () => new SqliteAdapter(),
      createQueryCompiler: () => new QueryCompiler(),
      createIntrospector: (db) => new SqliteIntrospector(db),
    },
  });
}
