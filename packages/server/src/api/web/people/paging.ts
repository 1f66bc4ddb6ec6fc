import type { Page, Paged } from "../../../platform/db/paging.ts";
import { pageLinks } from "../../rest/paging.ts";
import type { PageContext } from "../context.ts";
import type { Listed } from "../operations.ts";

export type Rows<Row> = Paged<Row> & Pick<Listed<unknown>, "links">;

/** Like `page.list`, for a module's own read. */
export async function readRows<Row>(
  { query }: PageContext,
  read: (page: Page) => Promise<Paged<Row>>,
): Promise<Rows<Row>> {
  const asked = query.get("page") ?? "";
  const page = { number: /^[1-9]\d{0,5}$/.test(asked) ? Number(asked) : 1, size: 30 };
  const paged = await read(page);
  return { ...paged, links: pageLinks(page, paged.total) };
}

export const searchText = ({ query }: PageContext): string =>
  (query.get("q") ?? "").replaceAll("\0", "").trim().slice(0, 256);
