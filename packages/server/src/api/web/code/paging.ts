import type { Page } from "../../../platform/db/paging.ts";
import { pageLinks } from "../../rest/paging.ts";
import type { PageContext } from "../context.ts";
import type { Listed } from "../operations.ts";

/** For a list that no operation pages. */
export function askedPage({ query }: PageContext, size: number): Page {
  const text = query.get("page") ?? "";
  return { number: /^[1-9]\d{0,8}$/.test(text) ? Number(text) : 1, size };
}

export const pagingOf = (page: Page, total: number): Pick<Listed<unknown>, "links"> => ({
  links: pageLinks(page, total),
});
