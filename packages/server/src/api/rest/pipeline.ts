import type { Route } from "@forgeline/contract";
import { NotFound } from "../../kernel/errors.ts";
import type { Call } from "../../kernel/http/call.ts";
import { headerNames } from "../../kernel/http/header-names.ts";
import { UnknownRoute } from "../../kernel/http/sub-routes.ts";
import { writeWarnings } from "../../kernel/http/warnings.ts";
import { answerForFailure } from "../http/failure.ts";
import { identify } from "../http/identify.ts";
import { commonHeaders, writeTokenHeaders } from "../http/response-headers.ts";
import { logMiss } from "../http/unknown-routes.ts";
import type { Meter } from "../rate-limit/meter.ts";
import type { Answer } from "./answer.ts";
import { answerConditionally, assertValidIfModifiedSince } from "./conditional.ts";
import { type AnyHandler, execute } from "./execute.ts";
import { responseFor } from "./large-bodies.ts";
import { selectVersion } from "./negotiate.ts";

export type HandlerOf = (route: Route) => Promise<AnyHandler | undefined>;

/** The steps that every API request goes through, in order. docs/architecture.md follows one. */
export async function serve(call: Call, handlerOf: HandlerOf): Promise<Response> {
  const { request, route, services } = call;
  const names = headerNames[services.dialect];
  const headers = commonHeaders(call);
  const began = services.metrics.begin();
  let meter: Meter | undefined;
  let answer: Answer;
  try {
    const caller = await identify(call);
    writeTokenHeaders(headers, call, caller);
    meter = services.limiter.meter(call, caller.budget);
    headers[names.selectedVersion] = selectVersion(call);
    await meter.charge();
    if (!route) throw new UnknownRoute();
    const handler = await handlerOf(route);
    if (!handler) throw new NotFound();
    answer = await execute(call, route, meter.timed(handler), caller);
    assertValidIfModifiedSince(request.headers, route.id);
    if (route.method === "get") answer = await answerConditionally(call, caller, answer);
  } catch (error) {
    if (error instanceof UnknownRoute) logMiss(call, headers[names.requestId]);
    answer = answerForFailure(call, error, services.logger, headers[names.requestId]);
  }
  await meter?.settle(answer.status);
  meter?.writeHeaders(headers);
  writeWarnings(headers, call.request.headers);
  services.logger.debug("request", {
    request_id: headers[names.requestId],
    method: request.method,
    path: call.target.path,
    operation: route?.id,
    status: answer.status,
    duration_ms: services.metrics.end(began, route?.id ?? "unmatched", answer.status),
  });
  // While shutting down, close the connection so that the client's next request goes to another replica.
  if (services.draining?.aborted) headers.Connection = "close";
  return responseFor(request, answer, Object.assign(headers, answer.headers));
}
