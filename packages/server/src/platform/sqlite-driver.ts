import type Database from "better-sqlite3";
import {
  type CompiledQuery,
  type Kysely,
  type LimitNode,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from "kysely";
import { LRUCache } from "lru-cache";
import { kyselyOn } from "./dialect.ts";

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

/** Kysely on one SQLite connection, with prepared statements kept. `blockedBy` gives what a query must wait for. */
export function connectKysely<Tables>(
  current: () => Database.Database,
  blockedBy: () => Promise<void> | undefined = () => undefined,
): Kysely<Tables> {
  let database = current();
  const statements = new LRUCache<string, Run>({ max: 1000, memoMethod: (sql) => prepare(database, sql) });
  async function executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    for (let wait = blockedBy(); wait; wait = blockedBy()) await wait;
    if (database !== current()) {
      database = current();
      statements.clear();
    }
    return (statements.get(sql) ?? statements.memo(sql))(parameters) as QueryResult<Row>;
  }
  return kyselyOn(executeQuery, {
    createAdapter: () => new SqliteAdapter(),
    createQueryCompiler: () => new QueryCompiler(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  });
}
