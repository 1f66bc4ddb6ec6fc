// Define a loader once, at the top of a file. Its calls from all items of a list then share one query.

import type { Batch, GraphqlContext } from "./context.ts";

export type Loader<Key, Value> = (context: GraphqlContext, key: Key) => Promise<Value>;

/** `batch` gives one value for each key, in their order. Keys that are objects need a `cacheKey`. */
export function loader<Key, Value>(
  batch: Batch<Key, Value>,
  cacheKey?: (key: Key) => string | number,
): Loader<Key, Value> {
  const batching = { batch, cacheKey, size: 500 };
  return (context, key) => context.load(batching, key);
}

/** Rows by their `id`. A null id gives no row. */
export function rowLoader<Row extends { id: number }>(
  select: Batch<number, Row>,
): Loader<number | null, Row | undefined> {
  const load = loader(async (context, ids: number[]) => {
    const rows = new Map((await select(context, ids)).map((row) => [row.id, row]));
    return ids.map((id) => rows.get(id));
  });
  return async (context, id) => (id === null ? undefined : load(context, id));
}

export function groupBy<Key, Row>(keys: Key[], rows: Row[], keyOf: (row: Row) => Key): Row[][] {
  const groups = new Map(keys.map((key): [Key, Row[]] => [key, []]));
  for (const row of rows) groups.get(keyOf(row))?.push(row);
  return keys.map((key) => groups.get(key) ?? []);
}

/** All rows of each parent, for lists that are known to be short. */
export const groupLoader = <Row>(select: Batch<number, Row>, parentOf: (row: Row) => number): Loader<number, Row[]> =>
  loader(async (context, ids: number[]) => groupBy(ids, await select(context, ids), parentOf));
