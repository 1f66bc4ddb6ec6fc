export type { CacheOptions } from "./cache.ts";
export { type Client, type ClientOptions, createClient } from "./client.ts";
export type { paths } from "./contract.ts";
export { ApiError, unwrap } from "./errors.ts";
export type { ExceededLimit } from "./limits.ts";
export type { RetryOptions } from "./retry.ts";
export type { ErrorBody, Result, Schemas } from "./types.ts";
