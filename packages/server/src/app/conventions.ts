// How the server speaks HTTP, for the mock to speak it too. Nothing here may load the database.
import { coerceQuery, type Dialect, type Route } from "@forgeline/contract";
import { readBody } from "../api/http/body.ts";
import { RateLimiter } from "../api/rate-limit/limiter.ts";
import type { Meter } from "../api/rate-limit/meter.ts";
import { decodeBody, queryTexts, validateBody, validateQuery } from "../api/rest/validate.ts";
import { type Call, createCall } from "../kernel/http/call.ts";
import type { Target } from "../kernel/http/target.ts";
import type { Services } from "../kernel/services.ts";
import { systemClock } from "../platform/clock.ts";
import { settingsSchema } from "../platform/settings.ts";

export { parseAuthorization } from "../api/http/authorization-header.ts";
export { preflightHeaders } from "../api/http/cors.ts";
export { answerForFailure } from "../api/http/failure.ts";
export { commonHeaders } from "../api/http/response-headers.ts";
export { contract, health } from "../api/http/server-routes.ts";
export { imageRoutes } from "../api/images/routes.ts";
export type { Answer } from "../api/rest/answer.ts";
export { matchesTag, notModified } from "../api/rest/conditional.ts";
export { mediaTypeHeader, selectVariant, selectVersion } from "../api/rest/negotiate.ts";
export { linkHeader, pageLinks, readPage } from "../api/rest/paging.ts";
export { readParams } from "../api/rest/path-parameters.ts";
export { NotFound, Refusal, Unauthorized } from "../kernel/errors.ts";
export { headerNames } from "../kernel/http/header-names.ts";
export { jsonType } from "../kernel/http/json.ts";
export { escapeUrl, parseTarget, resolveAlias } from "../kernel/http/target.ts";
export { sha256 } from "../platform/crypto/crypto.ts";
export { createLogger, type Logger } from "../platform/logger.ts";
export { UserError } from "../platform/user-error.ts";
export { type Listener, listen } from "./listen.ts";
export type { Call, Target };

const settings = settingsSchema.parse({});

/** A call for the functions above, which read no service but the dialect. */
export function storelessCall(dialect: Dialect, request: Request, target: Target, route?: Route): Call {
  return createCall({ services: { dialect } as Services, target, peer: () => "127.0.0.1" }, request, route);
}

/** Counts requests against the default limits and refuses none. All tokens share one user's budget. */
export function createCounter(): (call: Call, hasToken: boolean) => Meter {
  const limiter = new RateLimiter(settings, {
    enforced: false,
    clock: systemClock,
    stopwatch: () => performance.now(),
  });
  return (call, hasToken) =>
    limiter.meter(call, hasToken ? { tier: "user", id: 1, enterprisePlan: false } : { tier: "anonymous" });
}

export interface Input {
  query: Record<string, unknown>;
  body: unknown;
  /** Throws the 422 that the server gives for it. */
  validate(): void;
}

/** The declared filters and fields as the server reads them, in the service spelling, before any schema judges them. */
export async function readInput({ request, target }: Call, route: Route): Promise<Input> {
  const isRead = route.body && route.body.kind !== "bytes";
  const bytes = isRead ? await readBody(request, settings.max_body_bytes) : undefined;
  const search = new URLSearchParams(target.query);
  return {
    query: coerceQuery(route.queryParameters, queryTexts(search)),
    body: bytes && decodeBody(route, bytes),
    validate() {
      validateQuery(route, search);
      validateBody(route, bytes);
    },
  };
}
