import { type Kysely, type RawBuilder, sql } from "kysely";
import type { AnyDb } from "./schema-builder.ts";

// All that is particular to SQLite's FTS5. Callers split text into words themselves, so every database finds the same.
// A word is in lower case, and has no ASCII character but letters and digits.

export type TextQuery =
  | { phrase: readonly string[]; columns: readonly string[] }
  | { all: TextQuery[] }
  | { any: TextQuery[] }
  | { keep: TextQuery; without: TextQuery };

/** An index of the rows of `table`, by their ids. It keeps no copy of the text, and an entry goes with its row. */
export async function createTextIndex(db: AnyDb, index: string, table: string, columns: string[]): Promise<void> {
  await sql`create virtual table ${sql.id(index)} using fts5(${sql.join(columns.map((name) => sql.id(name)))},
    content = '', contentless_delete = 1, tokenize = 'ascii')`.execute(db);
  await sql`create trigger ${sql.id(`${index}_follows`)} after delete on ${sql.id(table)}
    begin delete from ${sql.id(index)} where rowid = old.id; end`.execute(db);
}

/** Deletes a row of `table` with the last row of `users` that names it in `column`, even if that goes by cascade. */
export async function deleteWhenUnused(db: AnyDb, table: string, users: string, column: string): Promise<void> {
  const used = sql.id(column);
  await sql`create trigger ${sql.id(`${table}_unused`)} after delete on ${sql.id(users)}
    when not exists (select 1 from ${sql.id(users)} where ${used} = old.${used})
    begin delete from ${sql.id(table)} where id = old.${used}; end`.execute(db);
}

// The driver binds every number as a float, which FTS5 does not take for an id.
const asId = (id: number): RawBuilder<number> => sql`cast(${id} as integer)`;

export async function addToTextIndex<Tables, Column extends string>(
  db: Kysely<Tables>,
  index: string,
  entries: { id: number; words: Record<Column, string[]> }[],
): Promise<void> {
  if (!entries[0]) return;
  const columns = Object.keys(entries[0].words) as Column[];
  const rows = entries.map(
    ({ id, words }) => sql`(${asId(id)}, ${sql.join(columns.map((column) => words[column].join(" ")))})`,
  );
  await sql`insert into ${sql.id(index)} (rowid, ${sql.join(columns.map((name) => sql.id(name)))})
    values ${sql.join(rows)}`.execute(db);
}

function render(query: TextQuery): string {
  if ("all" in query) return `(${query.all.map(render).join(" AND ")})`;
  if ("any" in query) return `(${query.any.map(render).join(" OR ")})`;
  if ("keep" in query) return `(${render(query.keep)} NOT ${render(query.without)})`;
  return `{${query.columns.join(" ")}}: "${query.phrase.join(" ").replaceAll('"', '""')}"`;
}

/** A subquery for the `id` of each match in a range. A query ordered by that alone stops at its limit, without sorting. */
export function textMatches(index: string, query: TextQuery, first: number, last: number): RawBuilder<{ id: number }> {
  return sql`(select rowid as id from ${sql.id(index)}
    where ${sql.id(index)} match ${render(query)} and rowid between ${asId(first)} and ${asId(last)})`;
}
