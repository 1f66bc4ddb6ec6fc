import { type SelectQueryBuilder, sql } from "kysely";
import type { Page } from "../../platform/db/paging.ts";
import { Invalid } from "../errors.ts";
import type { Cursors } from "./handler.ts";

/** One page of a query in the order of its ids, which are the cursors. */
export async function pageByCursor<Tables, From extends keyof Tables, Row extends { id: number }>(
  rows: SelectQueryBuilder<Tables, From, Row>,
  idColumn: string,
  { query: { before, after }, page }: { query: { before?: string; after?: string }; page: Page },
  direction: "asc" | "desc" = "asc",
): Promise<{ shown: Row[]; links: Cursors }> {
  if (before && after) throw new Invalid({ field: "before", message: 'Send "before" or "after", not both.' });
  const id = sql.ref<number>(idColumn);
  const [cursor, rises] = [before ?? after, (direction === "asc") === !before];
  const rest = cursor === undefined ? rows : rows.where(id, rises ? ">" : "<", Number(cursor));
  const walk = rest.orderBy(id, rises ? "asc" : "desc");
  const found = (await walk.limit(page.size + 1).execute()) as Row[];
  const shown = found.slice(0, page.size);
  if (before) shown.reverse();
  const goesOn = found.length > page.size;
  const [hasPrev, hasNext] = before ? [goesOn, true] : [after !== undefined, goesOn];
  if (shown.length === 0) return { shown, links: {} };
  return {
    shown,
    links: {
      ...(hasPrev && { prev: { before: shown[0]?.id, after: undefined } }),
      ...(hasNext && { next: { after: shown.at(-1)?.id, before: undefined } }),
    },
  };
}
