import { type ColumnDefinitionBuilder, type CreateTableBuilder, type Kysely, type RawBuilder, sql } from "kysely";
import { sha256 } from "../crypto/crypto.ts";
import { isPostgres } from "./dialect.ts";

// The few column kinds that migrations use, so that what differs between databases stays in this file.

export type AnyDb = Kysely<unknown>;
type Table = CreateTableBuilder<string, string>;
type Refine = (column: ColumnDefinitionBuilder) => ColumnDefinitionBuilder;

export interface Column {
  type: "integer" | "text" | "blob";
  refine: Refine;
}

const required: Refine = (column) => column.notNull();
const optional: Refine = (column) => column;

/** Never reused, even after the newest row is deleted. */
export const id: Column = { type: "integer", refine: (column) => column.primaryKey().autoIncrement() };
export const text: Column = { type: "text", refine: required };
export const optionalText: Column = { type: "text", refine: optional };
export const integer: Column = { type: "integer", refine: required };
export const optionalInteger: Column = { type: "integer", refine: optional };
/** A counter, or a boolean as 0 or 1. */
export const zero: Column = { type: "integer", refine: (column) => column.notNull().defaultTo(0) };
export const times: Record<string, Column> = { created_at: text, updated_at: text };
export const bytes: Column = { type: "blob", refine: required };

/** A foreign key with ON DELETE CASCADE. */
export const childOf = (table: string): Column => ({
  type: "integer",
  refine: (column) => optionalChildOf(table).refine(column.notNull()),
});
export const optionalChildOf = (table: string): Column => ({
  type: "integer",
  refine: (column) => column.references(`${table}.id`).onDelete("cascade"),
});
/** A foreign key with ON DELETE SET NULL. */
export const linkTo = (table: string): Column => ({
  type: "integer",
  refine: (column) => column.references(`${table}.id`).onDelete("set null"),
});

// Text sorts by its bytes, as it does in SQLite.
const postgresTypes = { integer: sql`bigint`, text: sql`text collate "C"`, blob: sql`bytea` };

function definitionOf(db: AnyDb, column: Column): [Column["type"] | RawBuilder<unknown>, Refine] {
  const { type, refine } = column;
  if (!isPostgres(db)) return [type, refine];
  if (column === id) return [postgresTypes.integer, (built) => built.primaryKey().generatedByDefaultAsIdentity()];
  return [
    postgresTypes[type],
    (built) => {
      const refined = refine(built);
      // So that a restore can load the tables in any order.
      return refined.toOperationNode().references ? refined.modifyEnd(sql`deferrable`) : refined;
    },
  ];
}

/** PostgreSQL would cut a longer name, and two could then be the same. */
const indexName = (db: AnyDb, name: string): string =>
  isPostgres(db) && name.length > 63 ? `${name.slice(0, 54)}_${sha256(name).slice(0, 8)}` : name;

export interface Keys {
  primary?: string[];
  /** Halves a table of many small rows on SQLite, which then keeps them in the primary key. `deleteInSlices` cannot delete them. */
  clustered?: true;
  /** Like `childOf`, for a key of several columns, which have the same names in both tables. */
  parent?: { name: string; table: string; columns: string[] };
  unique?: string[][];
  /** Give every foreign key an index that starts with it, or deleting a parent scans the table. */
  indexes?: string[][];
}

export async function createIndexes(db: AnyDb, table: string, { unique = [], indexes = [] }: Keys): Promise<void> {
  for (const columns of [...unique, ...indexes]) {
    const index = db.schema
      .createIndex(indexName(db, `${table}_by_${columns.join("_")}`))
      .on(table)
      .columns(columns);
    await (unique.includes(columns) ? index.unique() : index).execute();
  }
}

export async function createTable(
  db: AnyDb,
  name: string,
  columns: Record<string, Column>,
  keys: Keys = {},
): Promise<void> {
  let table: Table = db.schema.createTable(name);
  for (const [label, column] of Object.entries(columns)) table = table.addColumn(label, ...definitionOf(db, column));
  if (keys.primary) table = table.addPrimaryKeyConstraint(`${name}_key`, keys.primary);
  if (keys.clustered && !isPostgres(db)) table = table.modifyEnd(sql`without rowid`);
  const { parent } = keys;
  if (parent) {
    table = table.addForeignKeyConstraint(parent.name, parent.columns, parent.table, parent.columns, (key) =>
      (isPostgres(db) ? key.deferrable() : key).onDelete("cascade"),
    );
  }
  await table.execute();
  await createIndexes(db, name, keys);
}

export async function addColumns(db: AnyDb, table: string, columns: Record<string, Column>): Promise<void> {
  for (const [name, column] of Object.entries(columns)) {
    await db.schema
      .alterTable(table)
      .addColumn(name, ...definitionOf(db, column))
      .execute();
  }
}

/** A table keyed by its first two columns, with an index for each direction. */
export function createPairs(db: AnyDb, name: string, columns: Record<string, Column>): Promise<void> {
  const [first = "", second = ""] = Object.keys(columns);
  return createTable(db, name, columns, { primary: [first, second], indexes: [[second, first]] });
}

/** Makes the ids of `table` go on after the last that `from` gave out, even if that row was deleted. */
export async function continueIds(db: AnyDb, table: string, from: string): Promise<void> {
  if (isPostgres(db)) {
    await sql`select setval(pg_get_serial_sequence(${table}, 'id'),
      nextval(pg_get_serial_sequence(${from}, 'id')), false)`.execute(db);
    return;
  }
  await sql`delete from sqlite_sequence where name = ${table}`.execute(db);
  await sql`insert into sqlite_sequence (name, seq) select ${table}, seq from sqlite_sequence where name = ${from}`.execute(
    db,
  );
}
