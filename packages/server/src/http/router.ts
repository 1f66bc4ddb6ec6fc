import { routes } from "@forgeline/contract";
import { OpenAPIHono } from "@hono/zod-openapi";
import { TrieRouter } from "hono/router/trie-router";
import { type Arrival, type Call, createCall } from "./call.ts";
import { preflightHeaders } from "./cors.ts";
import type { AnyHandler } from "./execute.ts";
import type { Handlers } from "./handler.ts";
import { metricsPage } from "./metrics-page.ts";
import { readParams } from "./path-parameters.ts";
import { serve } from "./pipeline.ts";
import { servePage } from "./serve-page.ts";
import { contract, health, readiness, reference } from "./site.ts";
import { resolveAlias } from "./target.ts";

type Env = { Bindings: Arrival };
export type Router = OpenAPIHono<Env>;

/** A feature's page beside the API, at the root of the host. It is outside the contract and the pipeline. */
export interface Page {
  method: "get" | "post" | "put";
  path: string;
  serve(call: Call): Promise<Response>;
}

const getPath = (_: Request, options?: { env?: Partial<Arrival> }): string => options?.env?.target?.routed ?? "/";

export function createRouter(handlers: Handlers, pages: readonly Page[]): Router {
  // Only the trie router can match a parameter that holds slashes and has a suffix after it.
  const router = new OpenAPIHono<Env>({ router: new TrieRouter(), getPath });

  router.get("/healthz", (c) => health(createCall(c.env, c.req.raw)));
  router.get("/readyz", (c) => readiness(createCall(c.env, c.req.raw)));
  router.get("/metrics", (c) => servePage(createCall(c.env, c.req.raw), "/metrics", metricsPage));
  router.get("/openapi.json", (c) => contract(createCall(c.env, c.req.raw)));
  router.get("/docs/*", (c) => reference(createCall(c.env, c.req.raw)));
  router.options("*", (c) => new Response(null, { status: 204, headers: preflightHeaders(c.env.services.dialect) }));

  for (const page of pages) {
    router.on(page.method, page.path, (c, next) =>
      c.env.target.prefix === ""
        ? servePage(createCall(c.env, c.req.raw), page.path, page.serve)
        : next().then(() => c.res),
    );
  }

  for (const route of Object.values(routes)) {
    // The signatures have checked each handler against its operation; from here on all are treated alike.
    const handler = handlers[route.id] as unknown as AnyHandler;
    for (const mount of route.mounts) {
      router.on(mount.method, mount.getRoutingPath(), (c, next) => {
        const params = readParams(route, c.req.param(), c.env.target.ids);
        return params ? serve(createCall(c.env, c.req.raw, route, params), handler) : next().then(() => c.res);
      });
    }
  }

  router.notFound((c) => {
    const target = resolveAlias(c.env.target);
    return target ? router.fetch(c.req.raw, { ...c.env, target }) : serve(createCall(c.env, c.req.raw), undefined);
  });
  return router;
}
