import { type Client as FetchClient, type HeadersOptions, mergeHeaders, type ParseAs } from "openapi-fetch";
import type { paths } from "./contract.ts";
import { errorBodyOf } from "./errors.ts";
import type { Method, Result } from "./types.ts";

/** A call's options as the code behind the typed methods sees them. */
export interface CallOptions {
  params?: { path?: object; query?: object; header?: object };
  headers?: HeadersOptions;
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

/** Adds to openapi-fetch the `accept` option, reading by `Content-Type`, and an `error` that is always there. */
export function createCall(client: FetchClient<paths>, method: Method): UntypedCall {
  const request = client.request as UntypedRequest;
  return async (path, { accept, parseAs, headers, params, ...options } = {}) => {
    const { data, error, response } = await request(method, path, {
      ...options,
      // Without `path`, openapi-fetch would send the template unfilled.
      params: { ...params, path: params?.path ?? {} },
      headers: accept ? mergeHeaders(headers, { Accept: `application/vnd.service.${accept}+json` }) : headers,
      parseAs: parseAs ?? "text",
    });
    if (!response.ok) return { error: errorBodyOf(error, response), response };
    return { data: parseAs ? data : parse(data, response), response };
  };
}
