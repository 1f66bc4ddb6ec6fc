import { type Expression, sql } from "kysely";
import { Invalid } from "../../../kernel/errors.ts";
import type { Cursors } from "../../../kernel/http/handler.ts";
import type { Page, Select } from "../../../platform/db/paging.ts";
import { decodeCursor, encodeCursor, type Sort } from "../advisories/cursor.ts";

export interface AlertOrder {
  /** Names the cursors. The value is a time, or a whole number if the name starts with `epss`. It is never null. */
  sort: Sort;
  value: Expression<string | number>;
  /** Breaks ties. */
  idColumn: string;
  direction: "asc" | "desc";
}

/**
 * One page of a query that has no order yet, by the cursors `before` and `after`. An empty cursor is none.
 * An operation that declares `page` uses `paginate` instead.
 */
export async function pageOfAlerts<Row extends { id: number }>(
  alerts: Select<Row>,
  { sort, value, idColumn, direction }: AlertOrder,
  { query: { before, after }, page }: { query: { before?: string; after?: string }; page: Page },
): Promise<{ shown: Row[]; links: Cursors }> {
  if (before && after) throw new Invalid({ field: "before", message: 'Send "before" or "after", not both.' });
  const [cursor, id] = [before || after, sql.ref(idColumn)];
  const walk = (direction === "asc") === !before ? "asc" : "desc";
  const start = cursor ? decodeCursor(sort, cursor, before ? "before" : "after") : undefined;
  const beyond = sql.raw(walk === "asc" ? ">" : "<");
  const rest = start ? alerts.where(sql<boolean>`(${value}, ${id}) ${beyond} (${start.value}, ${start.id})`) : alerts;
  const rows = (await rest
    .select(sql`${value}`.as("sort_value"))
    .orderBy(value, walk)
    .orderBy(id, walk)
    .limit(page.size + 1)
    .execute()) as (Row & { sort_value: string | number })[];
  const shown = before ? rows.slice(0, page.size).reverse() : rows.slice(0, page.size);
  const [first, last, hasMore] = [shown[0], shown.at(-1), rows.length > page.size];
  const cursorAt = (row: (typeof rows)[number]): string => encodeCursor(sort, { value: row.sort_value, id: row.id });
  const links: Cursors = {};
  if (last && (before || hasMore)) links.next = { after: cursorAt(last), before: undefined };
  if (first && (before ? hasMore : after)) links.prev = { before: cursorAt(first), after: undefined };
  return { shown, links };
}
