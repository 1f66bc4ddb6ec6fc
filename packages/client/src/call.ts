import { type Client as FetchClient, type HeadersOptions, mergeHeaders, type ParseAs } from "openapi-fetch";
import type { paths } from "./contract.ts";
import { errorBodyOf } from "./errors.ts";
import { rawTypeOf } from "./raw-bodies.ts";
import type { Method, Result } from "./types.ts";

/** A call's options as the code behind the typed methods sees them. */
export interface CallOptions {
  params?: { path?: object; query?: object; header?: object };
  headers?: HeadersOptions;
  body?: unknown;
  bodySerializer?: (body: unknown) => unknown;
  accept?: string;
  parseAs?: ParseAs;
  signal?: AbortSignal | null;
  pathSerializer?: () => string;
}

export type UntypedCall = (path: string, options?: CallOptions) => Promise<Result<unknown>>;

type UntypedRequest = (method: Method, path: string, options: CallOptions) => Promise<Result<string | undefined>>;

function parse(text: string | undefined, { headers }: Response): unknown {
  if (!headers.get("content-type")?.includes("json")) return text || undefined;
  return text ? JSON.parse(text) : undefined;
}

function withDefaults(given: HeadersOptions | undefined, type?: string, accept?: string): HeadersOptions | undefined {
  if (!type && !accept) return given;
  return mergeHeaders({ "Content-Type": type }, given, { Accept: accept && `application/vnd.service.${accept}+json` });
}

/** Adds to openapi-fetch the `accept` option, files as bodies, reading by `Content-Type`, and an `error` that is always there. */
export function createCall(client: FetchClient<paths>, method: Method): UntypedCall {
  const request = client.request as UntypedRequest;
  return async (path, { accept, parseAs, headers, params, ...options } = {}) => {
    const rawType = options.bodySerializer ? undefined : rawTypeOf(path, options.body);
    const { data, error, response } = await request(method, path, {
      ...options,
      ...(rawType && { bodySerializer: (body) => body }),
      // Without `path`, openapi-fetch would send the template unfilled.
      params: { ...params, path: params?.path ?? {} },
      headers: withDefaults(headers, rawType, accept),
      parseAs: parseAs ?? "text",
    });
    if (!response.ok) return { error: errorBodyOf(error, response), response };
    return { data: parseAs ? data : parse(data, response), response };
  };
}
