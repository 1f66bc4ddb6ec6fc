import { TrieRouter } from "hono/router/trie-router";
import { NotFound } from "../../kernel/errors.ts";
import type { Call } from "../../kernel/http/call.ts";
import { isBrowser } from "../http/browsers.ts";
import { serveRawRoute } from "../http/serve-raw-route.ts";
import type { HandlerOf } from "../rest/pipeline.ts";
import { routes as code } from "./code/routes.ts";
import { routes as diffs } from "./diffs/routes.ts";
import { routes as gists } from "./gists/routes.ts";
import { routes as issues } from "./issues/routes.ts";
import { routes as markdown } from "./markdown/routes.ts";
import { routes as people } from "./people/routes.ts";
import { routes as pulls } from "./pulls/routes.ts";
import { get, type PageRoute } from "./route.ts";
import { routes as runs } from "./runs/routes.ts";
import { routes as security } from "./security/routes.ts";
import { servePage } from "./serve.tsx";
import { routes as shell } from "./shell/routes.ts";

/** Sorts a literal segment first, then a parameter with a pattern, a plain one, and one that takes slashes. */
const rankOf = ({ path }: PageRoute): string =>
  `${path
    .split("/")
    .map((segment) => (/\{\.[+*]|^\*/.test(segment) ? 3 : !segment.startsWith(":") ? 0 : segment.includes("{") ? 1 : 2))
    .join("")}9`;

const trie = new TrieRouter<PageRoute>();
export const pageRoutes: readonly PageRoute[] = [
  shell,
  markdown,
  code,
  diffs,
  gists,
  issues,
  pulls,
  runs,
  security,
  people,
]
  .flat()
  .sort((a, b) => rankOf(a).localeCompare(rankOf(b)));
for (const route of pageRoutes) trie.add(route.method, route.path, route);

const absent = get("unmatched", () => {
  throw new NotFound();
});

export function matchPage(
  method: string,
  address: string,
): { route: PageRoute; params: Record<string, string> } | undefined {
  const path = address.replace(/^\/-(?=\/|$)/, "").replace(/\/$/, "") || "/";
  const [found] = trie.match(method === "HEAD" ? "get" : method.toLowerCase(), path)[0];
  if (!found || path.includes("%00")) return undefined;
  const [route, texts] = found;
  const account = /^\/:(\w+)/.exec(route.path)?.[1];
  try {
    const params = Object.entries(texts).map(([name, text]) => [
      name,
      decodeURIComponent(name === account ? String(text).replace(/^@/, "") : String(text)),
    ]);
    return { route, params: Object.fromEntries(params) };
  } catch {
    // A broken escape names nothing.
    return undefined;
  }
}

/** Undefined if there is no such page and the caller is no browser: it then gets the API's answer. */
export async function routeToPage(call: Call, handlerOf: HandlerOf): Promise<Response | undefined> {
  const { route = absent, params = {} } = matchPage(call.request.method, call.target.path) ?? {};
  const serve = (): Promise<Response> => servePage({ ...call, params }, route, handlerOf);
  if (isBrowser(call.request)) return serveRawRoute(call, route.path, serve);
  if (route === absent) return undefined;
  const response = await serveRawRoute(call, route.path, serve);
  const isMiss = response.status === 404 || (response.status === 401 && call.request.headers.has("authorization"));
  return isMiss ? undefined : response;
}
