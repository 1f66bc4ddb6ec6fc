import type { Handler } from "../../kernel/http/handler.ts";
import { pageOfList } from "../../platform/db/paging.ts";
import { yieldIfDue } from "../../platform/pacing.ts";
import { filtersOf } from "./filters.ts";
import { parseQuery } from "./parser.ts";
import { presentFile } from "./presenters.ts";
import { codeVisibility, loadFiles } from "./queries.ts";
import { assertSearchable, assertWithinResults, maxResults } from "./query/limits.ts";
import { scan } from "./scan.ts";

export * from "./records.rest.ts";

export const searchCode: Handler<"searchCode"> = async (context) => {
  const { db, viewer, view, services, variant, query, page } = context;
  const { alternatives, qualifiers } = parseQuery(query.q, view.dialect);
  const filters = filtersOf(qualifiers);
  const visibility = codeVisibility(viewer);
  assertWithinResults(page);
  await assertSearchable(db, visibility, filters.scope);

  const order = query.sort ? query.order : "best";
  const budget = services.settings.search_time_budget_ms;
  const { ids, complete } = await scan(db, { visibility, alternatives, filters, order }, budget);

  const { rows, total } = pageOfList(ids.slice(0, maxResults), page);
  const sought = { terms: alternatives.flatMap(({ wanted }) => wanted), fields: filters.fields };
  const items: ReturnType<typeof presentFile>[] = [];
  for (const file of await loadFiles(db, visibility, rows, variant === "text-match")) {
    // Finding the fragments of a page of large files takes long enough to hold up other requests.
    await yieldIfDue();
    items.push(presentFile(file, view, sought));
  }
  const body = { total_count: ids.length, incomplete_results: !complete, items };
  const reply = { status: 200, body, total, headers: { "Cache-Control": "no-cache" } } as const;
  return variant === "text-match" ? { ...reply, variant } : reply;
};
