import { type Kysely, type RawBuilder, sql } from "kysely";
import { isPostgres } from "./dialect.ts";
import type { Store } from "./store.ts";

// Does what the foreign keys would do on a deletion, but from the leaves up and in many short transactions. It reads
// the keys from the schema, so a new table needs no code here.

export interface ForeignKey {
  table: string;
  column: string;
  parent: string;
  action: "CASCADE" | "SET NULL";
}

/** What differs between the databases. */
const catalogues = {
  sqlite: {
    keys: sql<ForeignKey>`select child.name as "table", key."from" as "column", key."table" as parent, key.on_delete as action
      from sqlite_schema child, pragma_foreign_key_list(child.name) key where child.type = 'table' and key."to" = 'id'`,
    triggered: sql<{ name: string }>`select tbl_name as name from sqlite_schema where type = 'trigger'`,
    longColumns: (table: string) =>
      sql<{ name: string }>`select name from pragma_table_info(${table}) where lower(type) in ('text', 'blob')`,
    address: sql`rowid`,
    isAt: (addresses: unknown[]) => sql`rowid in (select value from json_each(${JSON.stringify(addresses)}))`,
  },
  postgres: {
    keys: sql<ForeignKey>`select conrelid::regclass::text as "table", attname::text as "column",
      confrelid::regclass::text as parent, case confdeltype when 'c' then 'CASCADE' else 'SET NULL' end as action
      from pg_constraint join pg_attribute on attrelid = conrelid and attnum = conkey[1]
      where contype = 'f' and cardinality(conkey) = 1 and pg_table_is_visible(conrelid)`,
    triggered: sql<{ name: string }>`select tgrelid::regclass::text as name from pg_trigger where not tgisinternal`,
    longColumns: (table: string) => sql<{ name: string }>`select attname::text as name from pg_attribute
      where attrelid = ${table}::regclass and atttypid in ('text'::regtype, 'bytea'::regtype)`,
    address: sql`ctid::text`,
    isAt: (addresses: unknown[]) => sql`ctid = any(${`{"${addresses.join('","')}"}`}::tid[])`,
  },
};

const catalogueOf = <Tables>(db: Kysely<Tables>) => catalogues[isPostgres(db) ? "postgres" : "sqlite"];

/** The foreign keys that reference an `id` column. */
export const foreignKeysOf = async <Tables>(db: Kysely<Tables>): Promise<ForeignKey[]> =>
  (await catalogueOf(db).keys.execute(db)).rows;

type Reference = Omit<ForeignKey, "parent">;

/** Deletes the rows that meet the condition, or sets their column to null, as the key's ON DELETE action says. */
export async function applyKey<Tables>(db: Kysely<Tables>, key: Reference, where: RawBuilder<unknown>): Promise<void> {
  const table = sql.table(key.table);
  const change =
    key.action === "CASCADE" ? sql`delete from ${table}` : sql`update ${table} set ${sql.ref(key.column)} = null`;
  await sql`${change} where ${where}`.execute(db);
}

const rowsPerSlice = 500;
/** A deletion from a table with a trigger may reach a text index, where FTS5 merges pages for each row that goes. */
export const rowsPerSliceWithTrigger = 40;
const bytesPerSlice = 16 * 2 ** 20;

/** Call it outside any transaction. After a crash or an abort, calling it again goes on where it stopped. */
export async function deleteInSlices<Tables>(
  store: Store<Tables>,
  root: { table: string; ids: number[] },
  signal: AbortSignal,
): Promise<void> {
  const { address, isAt, longColumns, triggered } = catalogueOf(store.read);
  const keys = await foreignKeysOf(store.read);
  // A row that only shares its parent's id, such as the mark of a deletion, must last as long as the parent. It goes with it.
  const isMark = ({ table, column }: ForeignKey): boolean =>
    column === "id" && !keys.some(({ parent }) => parent === table);
  const keysTo = (table: string): ForeignKey[] => keys.filter((key) => key.parent === table && !isMark(key));
  const withTrigger = new Set((await triggered.execute(store.read)).rows.map(({ name }) => name));
  const limitFor = (table: string): number => (withTrigger.has(table) ? rowsPerSliceWithTrigger : rowsPerSlice);
  const sizes = new Map<string, RawBuilder<unknown>>();

  async function rowSizeIn(table: string): Promise<RawBuilder<unknown>> {
    const known = sizes.get(table);
    if (known) return known;
    const { rows } = await longColumns(table).execute(store.read);
    const lengths = rows.map(({ name }) => sql`coalesce(octet_length(${sql.ref(name)}), 0)`);
    const size = sql.join([sql`0`, ...lengths], sql` + `);
    sizes.set(table, size);
    return size;
  }

  const someRows = ({ table, column }: Reference, ids: number[]): RawBuilder<unknown> =>
    sql`from ${sql.table(table)} where ${sql.ref(column)} in (${sql.join(ids)}) limit ${sql.lit(limitFor(table))}`;

  async function applyInSlices(key: Reference, ids: number[]): Promise<void> {
    while ((await sql`select 1 as found ${someRows(key, ids)}`.execute(store.read)).rows.length > 0) {
      signal.throwIfAborted();
      const size = await rowSizeIn(key.table);
      await store.write(async (db) => {
        const some = sql<{ at: unknown; size: number }>`select ${address} as at, ${size} as size ${someRows(key, ids)}`;
        let bytes = 0;
        const slice = (await some.execute(db)).rows.filter(({ size }, index) => {
          bytes += size;
          return index === 0 || bytes <= bytesPerSlice;
        });
        if (slice.length > 0) await applyKey(db, key, isAt(slice.map(({ at }) => at)));
      });
    }
  }

  async function follow(key: Reference, parentIds: number[]): Promise<void> {
    const below = key.action === "CASCADE" ? keysTo(key.table) : [];
    if (below.length === 0) return applyInSlices(key, parentIds);
    for (;;) {
      const { rows } = await sql<{ id: number }>`select id ${someRows(key, parentIds)}`.execute(store.read);
      if (rows.length === 0) return;
      const ids = rows.map(({ id }) => id);
      for (const child of below) await follow(child, ids);
      await applyInSlices({ ...key, column: "id" }, ids);
    }
  }

  for (let start = 0; start < root.ids.length; start += rowsPerSlice) {
    await follow({ table: root.table, column: "id", action: "CASCADE" }, root.ids.slice(start, start + rowsPerSlice));
  }
}
