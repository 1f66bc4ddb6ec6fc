import { type ExceededLimit, exceededLimit } from "./limits.ts";
import type { ErrorBody, Result, Success } from "./types.ts";

/** An answer that is not a success. A request that got no answer fails with the error of `fetch` instead. */
export class ApiError extends Error {
  override readonly name = "ApiError";
  readonly status: number;
  readonly body: ErrorBody;
  /** Set when a rate limit refused the request. */
  readonly limit: ExceededLimit | undefined;
  readonly response: Response;

  constructor(response: Response, body: ErrorBody) {
    super(`${response.status}: ${body.message}`);
    this.status = response.status;
    this.body = body;
    this.limit = exceededLimit(response, body);
    this.response = response;
  }
}

/** A proxy may refuse with a page or with nothing, and `error` must still be what its type says. */
export function errorBodyOf(body: unknown, { status, statusText }: Response): ErrorBody {
  if (typeof (body as Partial<ErrorBody> | null | undefined)?.message === "string") return body as ErrorBody;
  return { message: statusText || `HTTP ${status}`, documentation_url: "", status: String(status) };
}

export function successOf<Data>(result: Result<Data>): Success<Data> {
  if (result.error) throw new ApiError(result.response, result.error);
  return result;
}

/** The `data` of a call. Throws an `ApiError` where the call would return `error`. */
export async function unwrap<Data>(call: Result<Data> | Promise<Result<Data>>): Promise<Data> {
  return successOf(await call).data;
}
