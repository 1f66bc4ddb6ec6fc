import type { Compilable, CompiledQuery, Kysely, QueryResult, RawBuilder } from "kysely";
import { LRUCache } from "lru-cache";
import { isPostgres } from "./dialect.ts";

class Placeholder {
  readonly name: string;

  constructor(name: string) {
    this.name = name;
  }

  [Symbol.toPrimitive](): never {
    throw new Error(`The argument ${this.name} is bound later. Pass it to the query whole, or list it as a choice.`);
  }
}

export type Argument = string | number | boolean | null | undefined | Buffer;
export type Arguments<Args> = { [Key in keyof Args]: Argument };

type Build<Tables, Args, Row> = (db: Kysely<Tables>, args: Args) => Compilable<Row>;
type Run<Tables, Args, Row> = (db: Kysely<Tables>, args: Args) => Promise<Row[]>;

/** A node in the trie of compiled queries. A path is the dialect, then each argument's name and, for a choice, its value. */
interface Branch<Args> {
  next: Map<unknown, Branch<Args>>;
  compiled?: CompiledQuery;
}

function follow<Args>({ next }: Branch<Args>, step: unknown): Branch<Args> {
  let branch = next.get(step);
  if (!branch) {
    branch = { next: new Map() };
    next.set(step, branch);
  }
  return branch;
}

function compiledRunner<Tables, Args extends Arguments<Args>, Row>(
  build: Build<Tables, Args, Row>,
  choices: readonly (keyof Args)[],
): (db: Kysely<Tables>, args: Args) => Promise<QueryResult<Row>> {
  const root: Branch<Args> = { next: new Map() };
  const isChoice = (name: keyof Args, value: Argument): boolean =>
    value === null || value === undefined || typeof value === "boolean" || choices.includes(name);

  function compile(db: Kysely<Tables>, args: Args): CompiledQuery {
    const standIns = { ...args };
    for (const name in args)
      if (!isChoice(name, args[name])) Object.assign(standIns, { [name]: new Placeholder(name) });
    return build(db, standIns).compile();
  }

  return (db, args) => {
    let branch = follow(root, isPostgres(db));
    for (const name in args) {
      const value = args[name];
      branch = follow(follow(branch, name), isChoice(name, value) ? value : Placeholder);
    }
    branch.compiled ??= compile(db, args);
    const { compiled } = branch;
    const query: CompiledQuery<Row> = {
      sql: compiled.sql,
      query: compiled.query,
      queryId: compiled.queryId,
      parameters: compiled.parameters.map((value) =>
        value instanceof Placeholder ? args[value.name as keyof Args] : value,
      ),
    };
    return db.getExecutor().executeQuery(query);
  };
}

const rowsFrom =
  <Tables, Args, Row>(run: (db: Kysely<Tables>, args: Args) => Promise<QueryResult<Row>>): Run<Tables, Args, Row> =>
  async (db, args) =>
    (await run(db, args)).rows;

/**
 * Builds and compiles a hot query once, since that costs more than running it.
 *
 * `build` may branch on arguments that are booleans, null or undefined, and on those listed in `choices`: each
 * combination is compiled separately. Every other argument reaches it as a placeholder, to be bound on each run.
 */
export const compileOnce = <Tables, Args extends Arguments<Args>, Row>(
  build: Build<Tables, Args, Row>,
  choices: readonly (keyof Args)[] = [],
): Run<Tables, Args, Row> => rowsFrom(compiledRunner(build, choices));

/** `compileOnce` for a query by a list of ids, which is compiled once for each length. No ids give no rows. */
export function compileForIds<Tables, Row>(
  build: (db: Kysely<Tables>, ids: number[]) => Compilable<Row>,
): (db: Kysely<Tables>, ids: number[]) => Promise<Row[]> {
  const queries = new LRUCache<string, CompiledQuery<Row>>({
    maxSize: 2000,
    sizeCalculation: ({ parameters }) => parameters.length,
  });
  return async (db, ids) => {
    if (ids.length === 0) return [];
    const key = `${isPostgres(db)} ${ids.length}`;
    let compiled = queries.get(key);
    if (!compiled) {
      compiled = build(db, ids.map((_, index) => new Placeholder(String(index))) as never).compile();
      queries.set(key, compiled);
    }
    const parameters = compiled.parameters.map((value) =>
      value instanceof Placeholder ? ids[Number(value.name)] : value,
    );
    return (await db.getExecutor().executeQuery<Row>({ ...compiled, parameters })).rows;
  };
}

/** `compileOnce` for a write in plain SQL. It tells whether any row was changed. */
export function compileWrite<Args extends Arguments<Args>>(
  build: (args: Args) => RawBuilder<unknown>,
): <Tables>(db: Kysely<Tables>, args: Args) => Promise<boolean> {
  const run = compiledRunner((db: Kysely<never>, args: Args) => ({ compile: () => build(args).compile(db) }), []);
  return async (db, args) => Boolean((await run(db as never, args)).numAffectedRows);
}

const inserts = new LRUCache<string, CompiledQuery>({ max: 50 });

/** Inserts rows whose `values` stand one after another. Building a query for each batch would cost more than running it. */
export async function insertValues<Tables, Table extends keyof Tables & string>(
  db: Kysely<Tables>,
  table: Table,
  columns: (keyof Tables[Table] & string)[],
  values: unknown[],
): Promise<void> {
  const key = `${isPostgres(db)} ${table} ${columns} ${values.length}`;
  let compiled = inserts.get(key);
  if (!compiled) {
    const row = Object.fromEntries(columns.map((column) => [column, 0]));
    compiled = db
      .insertInto(table)
      .values(Array(values.length / columns.length).fill(row))
      .compile();
    inserts.set(key, compiled);
  }
  await db.getExecutor().executeQuery({ ...compiled, parameters: values });
}
