import { type Route, routeGroups, routes } from "@forgeline/contract";
import { OpenAPIHono } from "@hono/zod-openapi";
import type { Context, Next } from "hono";
import { TrieRouter } from "hono/router/trie-router";
import { type Call, createCall, type RawRoute, type RequestEnv } from "../../kernel/http/call.ts";
import { withoutAccountPrefix } from "../../kernel/http/page-paths.ts";
import { resolveAlias } from "../../kernel/http/target.ts";
import { once } from "../../platform/shared-calls.ts";
import { readParams } from "../rest/path-parameters.ts";
import { type HandlerOf, serve } from "../rest/pipeline.ts";
import { mayBeForPage } from "./browsers.ts";
import { preflightHeaders } from "./cors.ts";
import { metricsPage } from "./metrics-page.ts";
import { serveRawRoute } from "./serve-raw-route.ts";
import { contract, health, readiness } from "./server-routes.ts";

type Env = { Bindings: RequestEnv };
export type Router = OpenAPIHono<Env>;

const getPath = (_: Request, options?: { env?: Partial<RequestEnv> }): string => options?.env?.target?.routed ?? "/";

// Only the trie router can match a parameter that holds slashes and has a suffix after it, or take routes at any time.
const emptyRouter = (): Router => new OpenAPIHono<Env>({ router: new TrieRouter(), getPath });

/**
 * Mounts a definition without its `request`, which the pipeline applies after it has checked access. Given it, the
 * library would validate a stranger's body first, and answer 415 to one that is not labelled as JSON.
 */
function mount(router: Router, route: Route, handlerOf: HandlerOf): void {
  const { method, responses } = route;
  const handler = (c: Context<Env>, next: Next): Promise<Response> => {
    const params = readParams(route, c.req.param(), c.env.target.ids);
    return params ? serve(createCall(c.env, c.req.raw, route, params), handlerOf) : next().then(() => c.res);
  };
  for (const path of route.routingPaths) router.openapi({ method, path, responses }, handler);
}

/** The raw routes are loaded for the first request that no operation takes, and the pages for the first that is left. */
export function createRouter(handlerOf: HandlerOf, loadRawRoutes: () => Promise<readonly RawRoute[]>): Router {
  const router = emptyRouter();
  const loadPages = once(() => import("../web/router.ts"));
  const servePage = async (call: Call): Promise<Response | undefined> =>
    (await loadPages()).routeToPage(call, handlerOf);

  router.get("/healthz", (c) => health(createCall(c.env, c.req.raw)));
  router.get("/readyz", (c) => readiness(createCall(c.env, c.req.raw)));
  router.get("/metrics", (c) => serveRawRoute(createCall(c.env, c.req.raw), "/metrics", metricsPage));
  router.get("/openapi.json", (c) => contract(createCall(c.env, c.req.raw)));
  router.get("/docs/*", async (c) => (await import("./reference.ts")).reference(createCall(c.env, c.req.raw)));
  // The one address at which a page comes before an operation.
  router.get("/", async (c, next) => {
    const call = createCall(c.env, c.req.raw);
    return (mayBeForPage(call) && (await servePage(call))) || next();
  });
  router.options("*", (c) => new Response(null, { status: 204, headers: preflightHeaders(c.env.services.dialect) }));

  // Building and mounting all the routes would add 30 ms to each start, so each group waits for its first request.
  const unmounted = new Map(routeGroups);
  function mountGroup(method: string, path: string): boolean {
    const group = `${method === "HEAD" ? "GET" : method} /${path.split("/", 2)[1]}`;
    for (const id of unmounted.get(group) ?? []) mount(router, routes[id], handlerOf);
    return unmounted.delete(group);
  }

  async function byAlias({ env, req }: Context<Env>): Promise<Response> {
    const target = resolveAlias(env.target);
    if (target) return router.fetch(req.raw, { ...env, target });
    const call = createCall(env, req.raw);
    return (mayBeForPage(call) && (await servePage(call))) || serve(call, handlerOf);
  }
  const rawRouter = once(async () => {
    const raw = emptyRouter().notFound(byAlias);
    for (const { method, path, serve } of await loadRawRoutes()) {
      raw.on(method, path, (c) => serveRawRoute(createCall(c.env, c.req.raw), path, serve));
      // Tools add `.git` or `.diff` to an `html_url`, which may have the prefix.
      if (path.startsWith("/:owner/"))
        raw.on(method, path.replace("/:owner", "/-/:owner{@[\\w-]+}"), ({ env, req }) =>
          serveRawRoute(createCall({ ...env, target: withoutAccountPrefix(env.target) }, req.raw), path, serve),
        );
    }
    return raw;
  });
  // In place of Hono's plain text, as when the raw routes cannot be loaded.
  router.onError((error, c) => serveRawRoute(createCall(c.env, c.req.raw), "unmatched", () => Promise.reject(error)));
  return router.notFound(async (c) => {
    const { prefix, ids, routed } = c.env.target;
    if (mountGroup(c.req.method, routed)) return router.fetch(c.req.raw, c.env);
    return prefix === "" && !ids ? (await rawRouter()).fetch(c.req.raw, c.env) : byAlias(c);
  });
}
