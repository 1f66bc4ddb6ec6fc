import type { Dialect, Paging } from "@forgeline/contract";
import type { Page } from "../platform/paging.ts";
import type { Call } from "./call.ts";
import type { Cursors } from "./handler.ts";
import { escapeUrl } from "./target.ts";

const lastPossiblePage = 2 ** 31;

/** Paging never fails a request: a value that makes no sense means the default. */
export function readPage(paging: Paging, dialect: Dialect, search: URLSearchParams): Page {
  const positive = (name: string): number | undefined => {
    const text = search.getAll(name).at(-1) ?? "";
    return /^\d+$/.test(text) ? Number(text) || undefined : undefined;
  };
  const { default: usual, limit } = paging.size[dialect];
  return {
    number: Math.min(positive("page") ?? 1, lastPossiblePage),
    size: Math.min(positive("per_page") ?? usual, limit),
  };
}

type Links = Record<string, Cursors["next"]>;

export function pageLinks({ number, size }: Page, total: number): Links {
  const last = Math.max(1, Math.ceil(total / size));
  return {
    ...(number > 1 && { prev: { page: Math.min(number - 1, last) } }),
    ...(number < last && { next: { page: number + 1 } }),
    ...(number !== last && { last: { page: last } }),
    ...(number > 1 && { first: { page: 1 } }),
  };
}

/** Each link keeps the path and the query that were asked for. An undefined value removes its key. */
export function linkHeader({ api, target }: Call, links: Links): string {
  const entries = Object.entries(links).map(([relation, changes = {}]) => {
    const search = new URLSearchParams(target.query);
    for (const [name, value] of Object.entries(changes)) {
      if (value === undefined) search.delete(name);
      else search.set(name, String(value));
    }
    return `<${api}${escapeUrl(target.path)}?${search}>; rel="${relation}"`;
  });
  return entries.join(", ");
}
