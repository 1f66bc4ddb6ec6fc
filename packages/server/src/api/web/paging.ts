import type { Page, Paged } from "../../platform/db/paging.ts";
import { pageLinks } from "../rest/paging.ts";
import type { PageContext } from "./context.ts";
import type { Listed } from "./operations.ts";

/** For a list that no operation pages. */
export function askedPage({ query }: PageContext, size: number): Page {
  const text = query.get("page") ?? "";
  return { number: /^[1-9]\d{0,8}$/.test(text) ? Number(text) : 1, size };
}

export const pagingOf = (page: Page, total: number): Pick<Listed<unknown>, "links"> => ({
  links: pageLinks(page, total),
});

/** Like `page.list`, for a module's own read. */
export async function readRows<Row>(
  page: PageContext,
  read: (asked: Page) => Promise<Paged<Row>>,
): Promise<Paged<Row> & Pick<Listed<unknown>, "links">> {
  const asked = askedPage(page, 30);
  const paged = await read(asked);
  return { ...paged, ...pagingOf(asked, paged.total) };
}
