import { type Expression, type RawBuilder, type SqlBool, sql } from "kysely";
import { countRows, type Select } from "../../platform/db/paging.ts";
import {
  Connection,
  maxPageSize,
  type PageArguments,
  type Placed,
  type Position,
  type PositionKind,
  type Window,
  windowOf,
} from "./connection.ts";
import type { Batching, GraphqlContext } from "./context.ts";
import { groupBy } from "./loaders.ts";

/** A column or an expression to sort by. It must never be null. */
export interface SortKey {
  value: Expression<unknown>;
  kind: PositionKind;
}

const sortKey =
  (kind: PositionKind) =>
  (value: string | Expression<unknown>): SortKey => ({
    kind,
    value: typeof value === "string" ? sql.ref(value) : value,
  });

export const byText = sortKey("text");
/** Whole numbers only. */
export const byNumber = sortKey("number");

/** A condition for an argument such as `query`: one of the columns holds the text, in any case. */
export function containing(text: string, ...columns: string[]): RawBuilder<SqlBool> {
  const pattern = `%${text.replace(/[!%_]/g, "!$&")}%`;
  const matches = columns.map((column) => sql`lower(${sql.ref(column)}) like lower(${pattern}) escape '!'`);
  return sql`(${sql.join(matches, sql` or `)})`;
}

export interface Listing<Row> {
  /** Selects each column name once, and has no limit or grouping. */
  query: Select<Row>;
  /** The last key must be unique. */
  order: SortKey[];
  direction?: "ASC" | "DESC" | null;
}

const kindsOf = (order: SortKey[]): PositionKind[] => order.map(({ kind }) => kind);

function beyond(order: SortKey[], position: Position, descending: boolean): RawBuilder<SqlBool> {
  const bounds = position.map((value) => (typeof value === "number" ? sql`cast(${value} as bigint)` : sql`${value}`));
  return sql`(${sql.join(order.map(({ value }) => value))}) ${sql.raw(descending ? "<" : ">")} (${sql.join(bounds)})`;
}

/** The rows between the cursors, with their positions, and the order in which the page takes them. */
function between<Row>({ query, order, direction }: Listing<Row>, { after, before, backward }: Window) {
  const descending = direction === "DESC";
  let rows = query.clearOrderBy().select(order.map(({ value }, at) => sql`${value}`.as(`position_${at}`)));
  if (after) rows = rows.where(beyond(order, after, descending));
  if (before) rows = rows.where(beyond(order, before, !descending));
  const way = sql.raw(descending === backward ? "asc" : "desc");
  return { rows: rows as Select<Row>, sorting: sql.join(order.map(({ value }) => sql`${value} ${way}`)) };
}

const placed = <Row>(node: Row, order: SortKey[]): Placed<Row> => ({
  node,
  position: order.map(({ kind }, at) =>
    (kind === "text" ? String : Number)(Reflect.get(Object(node), `position_${at}`)),
  ),
});

async function readPage<Row>(listing: Listing<Row>, window: Window): Promise<Placed<Row>[]> {
  const { rows, sorting } = between(listing, window);
  const page = await rows
    .orderBy(sorting)
    .limit(window.size + 1)
    .execute();
  return page.map((row) => placed(row as Row, listing.order));
}

/** A page of one query. Under a type that comes in lists, use `batchedConnection`. */
export function queryConnection<Row>(args: PageArguments, listing: Listing<Row>): Connection<Row> {
  const window = windowOf(args, kindsOf(listing.order));
  return new Connection(
    window,
    () => readPage(listing, window),
    () => countRows(listing.query),
  );
}

/** The children of all parents. `parent` is the column that holds a parent's id. */
export type ListingByParent<Row> = Listing<Row> & { parent: string };

const ofParents = <Row>(listing: ListingByParent<Row>, ids: number[]): Select<Row> =>
  listing.query.where(sql.ref(listing.parent), "in", ids);

async function readPages<Row>(
  { db }: GraphqlContext,
  listing: ListingByParent<Row>,
  window: Window,
  ids: number[],
): Promise<Placed<Row>[][]> {
  const narrowed = { ...listing, query: ofParents(listing, ids) };
  // A limit can stop early on an index, and a window function cannot.
  if (ids.length === 1) return [await readPage(narrowed, window)];
  const { rows, sorting } = between(narrowed, window);
  const parent = sql.ref(listing.parent);
  const numbered = rows.select([
    parent.as("page_parent"),
    sql`row_number() over (partition by ${parent} order by ${sorting})`.as("page_place"),
  ]);
  const pages = await sql<Row & { page_parent: number }>`select * from ${numbered} as numbered
    where page_place <= ${window.size + 1} order by page_place`.execute(db);
  return groupBy(ids, pages.rows, (row) => row.page_parent).map((page) =>
    page.map((row) => placed(row, listing.order)),
  );
}

async function countEach<Row>(listing: ListingByParent<Row>, ids: number[]): Promise<number[]> {
  const parent = sql.ref<number>(listing.parent);
  const counts = await ofParents(listing, ids)
    .clearSelect()
    .clearOrderBy()
    .select([parent.as("parent"), sql<number>`count(*)`.as("total")])
    .groupBy(parent)
    .execute();
  const totals = new Map(counts.map((row) => [row.parent, row.total]));
  return ids.map((id) => totals.get(id) ?? 0);
}

interface Asked<Args> {
  id: number;
  args: Args;
  /** The arguments as text. */
  variant: string;
}

/** Runs `read` once for all parents that were asked with the same arguments. */
function byArguments<Args, Value>(
  read: (context: GraphqlContext, args: Args, ids: number[]) => Promise<Value[]>,
): Batching<Asked<Args>, Value> {
  return {
    size: 2 * maxPageSize,
    cacheKey: ({ id }) => id,
    groupOf: ({ variant }) => variant,
    batch: (context, keys) =>
      read(
        context,
        keys[0]?.args as Args,
        keys.map(({ id }) => id),
      ),
  };
}

/** Defines a connection whose pages take one query for any number of parents, and whose counts take another. */
export function batchedConnection<Row, Args extends PageArguments = PageArguments>(
  list: (context: GraphqlContext, args: Args) => ListingByParent<Row>,
): (context: GraphqlContext, parentId: number, args: Args) => Connection<Row> {
  const pages = byArguments((context, args: Args, ids) => {
    const listing = list(context, args);
    return readPages(context, listing, windowOf(args, kindsOf(listing.order)), ids);
  });
  const counts = byArguments((context, args: Args, ids) => countEach(list(context, args), ids));
  return (context, id, args) => {
    // The query is built here only to check a cursor, so that a bad one fails its own field and not the whole batch.
    const window = windowOf(args, args.after || args.before ? kindsOf(list(context, args).order) : []);
    const key = { id, args, variant: JSON.stringify(args) };
    return new Connection(
      window,
      () => context.load(pages, key),
      () => context.load(counts, key),
    );
  };
}
