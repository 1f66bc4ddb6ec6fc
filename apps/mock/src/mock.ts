import { type Dialect, type Route, routes } from "@forgeline/contract";
import {
  type Call,
  contract,
  createCounter,
  createLogger,
  health,
  imageRoutes,
  type Logger,
  parseTarget,
  preflightHeaders,
  readParams,
  resolveAlias,
  storelessCall,
  type Target,
} from "@forgeline/server/conventions";
import { type Context, Hono } from "hono";
import { TrieRouter } from "hono/router/trie-router";
import { findDownload, serveDownload } from "./downloads.ts";
import { type MockServices, serve } from "./pipeline.ts";
import { Prism } from "./prism.ts";

export interface MockOptions {
  dialect?: Dialect;
  logger?: Logger;
}

export interface Mock {
  fetch(request: Request): Response | Promise<Response>;
}

type Env = { Bindings: Target };

function preflight(dialect: Dialect): Response {
  const headers = new Headers(preflightHeaders(dialect));
  headers.append("Access-Control-Allow-Headers", "Prefer");
  return new Response(null, { status: 204, headers });
}

/** Uses the server's route table: Prism's router lacks `/api/v3`, id aliases, dialects and slashes in parameters. */
export function createMock({ dialect = "service", logger = createLogger("error") }: MockOptions = {}): Mock {
  const services: MockServices = { prism: new Prism(dialect), meter: createCounter(), logger };
  const callOf = (c: Context<Env>, route?: Route): Call => storelessCall(dialect, c.req.raw, c.env, route);
  const app = new Hono<Env>({ router: new TrieRouter(), getPath: (_, options) => options?.env?.routed ?? "/" });

  app.options("*", () => preflight(dialect));
  // `mock` tells a page that it may send `Prefer`, which the server's CORS rules do not allow.
  app.get("/healthz", (c) => Response.json({ status: "ok", mock: true }, health(callOf(c))));
  app.get("/openapi.json", (c) => contract(callOf(c)));
  for (const route of Object.values(routes)) {
    app.on(route.method, route.routingPaths, (c, next) =>
      readParams(route, c.req.param(), undefined) ? serve(services, callOf(c, route)) : next().then(() => c.res),
    );
  }
  for (const image of imageRoutes)
    app.get(image.path, (c) => image.serve(callOf(c)).catch(() => serve(services, callOf(c))));
  // A pull request's `diff_url` and `patch_url` give what its media types do.
  app.get("/:owner/:repo/pull/:file{\\d+\\.(?:diff|patch)}", async (c) => {
    const { owner, repo, file } = c.req.param();
    const [number, variant] = file.split(".");
    const url = `${c.env.origin}/repos/${encodeURIComponent(owner)}/${encodeURIComponent(repo)}/pulls/${number}`;
    const request = new Request(url, { headers: { Accept: `application/vnd.service.${variant}` } });
    const response = await app.fetch(request, parseTarget(url));
    if (response.ok) response.headers.set("Content-Type", "text/plain; charset=utf-8");
    return response;
  });
  app.notFound((c) => {
    const download = findDownload(c.env.path);
    if (download && ["GET", "HEAD"].includes(c.req.method)) return serveDownload(download);
    const alias = resolveAlias(c.env);
    return alias ? app.fetch(c.req.raw, alias) : serve(services, callOf(c));
  });

  return { fetch: (request) => app.fetch(request, parseTarget(request.url)) };
}
