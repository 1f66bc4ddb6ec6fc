import { type Kysely, type RawBuilder, sql } from "kysely";
import { isPostgres } from "./dialect.ts";
import { postgresTextIndex } from "./postgres-text-index.ts";
import type { AnyDb } from "./schema-builder.ts";
import { sqliteTextIndex } from "./sqlite-text-index.ts";
import type { TextEntry, TextIndexDialect, TextQuery } from "./text-index-dialect.ts";

export type { TextQuery };

const dialectOf = <Tables>(db: Kysely<Tables>): TextIndexDialect =>
  isPostgres(db) ? postgresTextIndex : sqliteTextIndex;

/** An index of the rows of `table`, by their ids. An entry is deleted with its row. */
export const createTextIndex = (db: AnyDb, index: string, table: string, columns: string[]): Promise<void> =>
  dialectOf(db).create(db, index, table, columns);

/** Adds a trigger that deletes a row of `table` once no row of `users` references it in `column`. */
export const deleteWhenUnused = (db: AnyDb, table: string, users: string, column: string): Promise<void> =>
  dialectOf(db).deleteWhenUnused(db, table, users, column);

export async function addToTextIndex<Tables>(db: Kysely<Tables>, index: string, entries: TextEntry[]): Promise<void> {
  if (entries[0]) await dialectOf(db).add(db, index, Object.keys(entries[0].words), entries);
}

export async function removeFromTextIndex<Tables>(db: Kysely<Tables>, index: string, ids: number[]): Promise<void> {
  if (ids.length === 0) return;
  const key = sql.raw(isPostgres(db) ? "id" : "rowid");
  const keys = sql.join(ids.map((id) => sql`cast(${id} as bigint)`));
  await sql`delete from ${sql.id(index)} where ${key} in (${keys})`.execute(db);
}

export async function clearTextIndex<Tables>(db: Kysely<Tables>, index: string): Promise<void> {
  await sql`delete from ${sql.id(index)}`.execute(db);
}

/** A subquery for the `id` of each match in a range. A query ordered by that alone stops at its limit. */
export const textMatches = <Tables>(
  db: Kysely<Tables>,
  index: string,
  query: TextQuery,
  first: number,
  last: number,
): RawBuilder<{ id: number }> => dialectOf(db).matches(index, query, first, last);
