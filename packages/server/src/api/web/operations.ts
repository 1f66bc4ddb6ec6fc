// Runs the API's operations for a page: the same admission, validation and handler, without HTTP.

import { type OperationId, pathIn, type Route, routes, type Signatures } from "@forgeline/contract";
import { NotFound, Refusal } from "../../kernel/errors.ts";
import type { Call } from "../../kernel/http/call.ts";
import type { Cursors } from "../../kernel/http/handler.ts";
import { encodeJson } from "../../kernel/http/json.ts";
import type { Viewer } from "../../modules/access/index.ts";
import { type AnyHandler, type Outcome, perform } from "../rest/execute.ts";
import { pageLinks } from "../rest/paging.ts";
import { readParams } from "../rest/path-parameters.ts";
import type { HandlerOf } from "../rest/pipeline.ts";

export type ReadId = { [Id in OperationId]: Signatures[Id]["method"] extends "get" ? Id : never }[OperationId];
export type WriteId = Exclude<OperationId, ReadId>;

export type Variant<Id extends OperationId> = Signatures[Id]["reply"] extends infer Reply
  ? Reply extends { variant: infer Name extends string }
    ? Name
    : never
  : never;

type BodyIn<Reply, Name> = Reply extends { variant: infer Own extends string }
  ? Own extends Name
    ? Reply extends { body: infer Body }
      ? Body
      : never
    : never
  : [Name] extends [never]
    ? Reply extends { body: infer Body }
      ? Body
      : undefined
    : never;

/** The body of an operation's success, in the service spelling. */
export type BodyOf<Id extends OperationId, Name = never> = BodyIn<Signatures[Id]["reply"], Name>;

export interface Input<Id extends OperationId, Name = never> {
  params?: Signatures[Id]["params"];
  /** Undefined and empty values are left out. */
  query?: Partial<Signatures[Id]["query"]> & { page?: number; per_page?: number };
  body?: Partial<Signatures[Id]["body"]>;
  /** A vendor media type, such as `object`. */
  variant?: Name;
  /** For a search that the page makes by itself, which the budget for searches does not count. */
  free?: boolean;
}

export interface Listed<Body> {
  status: number;
  body: Body;
  /** The number of items on all pages, if the operation counts them. */
  total: number | undefined;
  /** The changes to the query that lead to the neighbouring pages. */
  links: Cursors & { last?: Cursors["next"] };
  /** Those that the handler set, such as the `Location` of a download. */
  headers: Record<string, string>;
}

export interface AnyInput {
  params?: unknown;
  query?: object;
  body?: unknown;
  variant?: unknown;
  free?: boolean;
}

/** The request that an API client would have sent. */
export function callFor(page: Call, id: OperationId, { params = {}, query = {}, body, variant }: AnyInput): Call {
  const route: Route = routes[id];
  const texts = Object.fromEntries(Object.entries(params as object).map(([name, value]) => [name, String(value)]));
  const checked = Object.values(texts).some((text) => text.includes("\0"))
    ? undefined
    : readParams(route, texts, undefined);
  if (!checked) throw new NotFound();
  const path = pathIn(page.services.dialect, route).replace(/\{(\w+)\}/g, (_, name) =>
    encodeURIComponent(texts[name] ?? ""),
  );
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== "");
  const search = new URLSearchParams(given.map(([name, value]): [string, string] => [name, String(value)]));
  const headers = new Headers(variant ? { Accept: `application/vnd.service.${variant}` } : {});
  for (const name of ["x-forwarded-for", "user-agent"]) {
    const value = page.request.headers.get(name);
    if (value) headers.set(name, value);
  }
  const request = new Request(page.target.origin, {
    method: route.method.toUpperCase(),
    headers,
    body: route.body && (typeof body === "string" ? body : JSON.stringify(body ?? {})),
  });
  // Shared, since a request that follows another's signal adds a listener to it.
  Object.defineProperty(request, "signal", { get: () => page.request.signal });
  const target = { ...page.target, path, routed: path, query: String(search) };
  return { ...page, request, target, route, params: checked, spelling: "service" };
}

/** Users and repositories in a presenter's result are JSON already. */
export const plainBody = (body: unknown): unknown =>
  typeof body === "object" ? JSON.parse(String(encodeJson(body).body)) : body;

/** Steps that run in a write's own transaction, so that a refusal by either undoes all. */
export interface Steps<Context> {
  before?(context: Context): Promise<void>;
  after?(context: Context): Promise<void>;
}

export const withSteps =
  (handlerOf: HandlerOf, { before, after }: Steps<never>): HandlerOf =>
  async (route) => {
    const handler = await handlerOf(route);
    if (!handler) return undefined;
    const run: AnyHandler = async (context) => {
      await before?.(context as never);
      const reply = await handler(context);
      await after?.(context as never);
      return reply;
    };
    return Object.assign(run, handler);
  };

function present({ reply, page }: Outcome): Listed<unknown> {
  const { status, body, total, large, headers = {} } = reply;
  if (large) {
    large.file.close();
    throw new Refusal(413, "This is too large to show.");
  }
  const links = page && total !== undefined ? pageLinks(page, total) : (reply.links ?? {});
  return { status, body: plainBody(body), total, links, headers };
}

/** A write or a search counts against the token's limits as it does in the API. Any other read is part of its page. */
export async function runOperation(
  call: Call,
  viewer: Viewer,
  handlerOf: HandlerOf,
  free = false,
): Promise<Listed<unknown>> {
  const { route, services } = call;
  const handler = route && (await handlerOf(route));
  if (!route || !handler) throw new NotFound();
  if (route.method === "get" && (free || route.rateLimit.resource === "core"))
    return perform(call, route, handler, viewer, present);
  const meter = services.limiter.meter(call, viewer.budget);
  let status = 500;
  try {
    await meter.charge();
    const result = await perform(call, route, handler, viewer, present);
    status = result.status;
    return result;
  } finally {
    await meter.settle(status);
  }
}
