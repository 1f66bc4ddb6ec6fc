import { mounts, routes } from "@forgeline/contract";
import type { Context } from "hono";
import { HonoBase } from "hono/hono-base";
import { TrieRouter } from "hono/router/trie-router";
import { once } from "../platform/shared-calls.ts";
import { type Arrival, type Call, createCall } from "./call.ts";
import { preflightHeaders } from "./cors.ts";
import { metricsPage } from "./metrics-page.ts";
import { readParams } from "./path-parameters.ts";
import { type HandlerOf, serve } from "./pipeline.ts";
import { servePage } from "./serve-page.ts";
import { contract, health, readiness, reference } from "./site.ts";
import { resolveAlias } from "./target.ts";

type Env = { Bindings: Arrival };
export type Router = HonoBase<Env>;

/** A feature's page beside the API, at the root of the host. It is outside the contract and the pipeline. */
export interface Page {
  method: "get" | "post" | "put";
  path: string;
  serve(call: Call): Promise<Response>;
}

const getPath = (_: Request, options?: { env?: Partial<Arrival> }): string => options?.env?.target?.routed ?? "/";

// Only the trie router can match a parameter that holds slashes and has a suffix after it.
const emptyRouter = (): Router => new HonoBase<Env>({ router: new TrieRouter(), getPath });

/** The pages are loaded for the first request that no operation takes. */
export function createRouter(handlerOf: HandlerOf, loadPages: () => Promise<readonly Page[]>): Router {
  const router = emptyRouter();

  router.get("/healthz", (c) => health(createCall(c.env, c.req.raw)));
  router.get("/readyz", (c) => readiness(createCall(c.env, c.req.raw)));
  router.get("/metrics", (c) => servePage(createCall(c.env, c.req.raw), "/metrics", metricsPage));
  router.get("/openapi.json", (c) => contract(createCall(c.env, c.req.raw)));
  router.get("/docs/*", (c) => reference(createCall(c.env, c.req.raw)));
  router.options("*", (c) => new Response(null, { status: 204, headers: preflightHeaders(c.env.services.dialect) }));

  for (const [id, method, paths] of mounts) {
    router.on(method, paths, (c, next) => {
      const route = routes[id];
      const params = readParams(route, c.req.param(), c.env.target.ids);
      return params ? serve(createCall(c.env, c.req.raw, route, params), handlerOf) : next().then(() => c.res);
    });
  }

  function byAlias({ env, req }: Context<Env>): Response | Promise<Response> {
    const target = resolveAlias(env.target);
    return target ? router.fetch(req.raw, { ...env, target }) : serve(createCall(env, req.raw), handlerOf);
  }
  const pageRouter = once(async () => {
    const pages = emptyRouter().notFound(byAlias);
    for (const { method, path, serve } of await loadPages())
      pages.on(method, path, (c) => servePage(createCall(c.env, c.req.raw), path, serve));
    return pages;
  });
  // In place of Hono's plain text, as when the pages cannot be loaded.
  router.onError((error, c) => servePage(createCall(c.env, c.req.raw), "unmatched", () => Promise.reject(error)));
  return router.notFound(async (c) => {
    const { prefix, ids } = c.env.target;
    return prefix === "" && !ids ? (await pageRouter()).fetch(c.req.raw, c.env) : byAlias(c);
  });
}
