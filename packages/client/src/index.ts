import type { components, paths } from "@forgeline/contract/types";
import createFetchClient, { type Client as FetchClient } from "openapi-fetch";

export type { paths };
export type Schemas = components["schemas"];
export type Client = FetchClient<paths, "application/json">;

export interface ClientOptions {
  /** The server's URL, with or without `/api/v3`. */
  baseUrl: string;
  token?: string;
  fetch?: (request: Request) => Promise<Response>;
}

export function createClient({ baseUrl, token, fetch }: ClientOptions): Client {
  const headers = { Accept: "application/vnd.service+json", ...(token && { Authorization: `Bearer ${token}` }) };
  return createFetchClient({ baseUrl, fetch, headers });
}
