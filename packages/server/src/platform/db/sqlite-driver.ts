import type Database from "better-sqlite3";
import {
  type CompiledQuery,
  type FunctionNode,
  type Kysely,
  type LimitNode,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from "kysely";
import { LRUCache } from "lru-cache";
import { type Effect, effectOf } from "../cache/change-tracker.ts";
import { type Execute, kyselyOn } from "./dialect.ts";

export interface Prepared {
  run(parameters: CompiledQuery["parameters"]): QueryResult<unknown>;
  effect: Effect;
}

/** An object literal is several times as fast as the addon's objects, or one that is filled column by column. */
function rowMaker(names: string[]): (values: unknown) => object {
  const fields = names.map((name, index) => `${JSON.stringify(name)}: values${names.length > 1 ? `[${index}]` : ""}`);
  return new Function("values", `return { ${fields.join()} };`) as never;
}

function prepare(database: Database.Database, sql: string): Prepared {
  const statement = database.prepare<[readonly unknown[]], unknown[]>(sql);
  const effect = effectOf(sql);
  if (!statement.reader) {
    return { effect, run: (parameters) => ({ rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) }) };
  }
  const names = statement.columns().map(({ name }) => name);
  const toRow = rowMaker(names);
  if (names.length > 1) statement.raw();
  else statement.pluck();
  return { effect, run: (parameters) => ({ rows: statement.all(parameters).map(toRow) }) };
}

/** One connection's statements, each prepared once. */
export function statementsOf(database: Database.Database): (sql: string) => Prepared {
  const statements = new LRUCache<string, Prepared>({ max: 1000, memoMethod: (sql) => prepare(database, sql) });
  function prepareNew(sql: string): Prepared {
    if (!/^alter /i.test(sql)) return statements.memo(sql);
    // A row is made by the position of its columns, which `select *` would then give in another order.
    statements.clear();
    return prepare(database, sql);
  }
  return (sql) => statements.get(sql) ?? prepareNew(sql);
}

class QueryCompiler extends SqliteQueryCompiler {
  // SQLite plans a statement again on every run if its LIMIT is a bare parameter.
  protected override visitLimit(node: LimitNode): void {
    super.visitLimit(node);
    this.append(" + 0");
  }

  protected override visitFunction(node: FunctionNode): void {
    super.visitFunction(node.func === "greatest" ? { ...node, func: "max" } : node);
  }
}

export const connectKysely = <Tables>(execute: Execute): Kysely<Tables> =>
  kyselyOn(execute, {
    createAdapter: () => new SqliteAdapter(),
    createQueryCompiler: () => new QueryCompiler(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  });
