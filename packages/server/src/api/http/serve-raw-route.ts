import type { Call } from "../../kernel/http/call.ts";
import { headerNames } from "../../kernel/http/header-names.ts";
import { answerForFailure } from "./failure.ts";

/** Gives a raw route what the pipeline gives an operation: an id, a count, a log line, and an answer to any failure. */
export async function serveRawRoute(
  call: Call,
  name: string,
  serve: (call: Call) => Promise<Response>,
): Promise<Response> {
  const { dialect, draining, logger, metrics } = call.services;
  const began = metrics.begin();
  const response = await serve(call).catch((error) => {
    const { status, body, headers } = answerForFailure(call, error, logger);
    return new Response(body, { status, headers });
  });
  const { status, headers } = response;
  const duration_ms = metrics.end(began, name, status);
  // Only a page has a policy of its own. Whatever any other answer holds, a browser must not run it on this origin.
  if (!headers.has("Content-Security-Policy")) headers.set("Content-Security-Policy", "default-src 'none'; sandbox");
  headers.set("X-Content-Type-Options", "nosniff");
  if (draining?.aborted) headers.set("Connection", "close");
  headers.set(headerNames[dialect].requestId, call.requestId);
  const { requestId: request_id, request, target } = call;
  logger.debug("request", { request_id, method: request.method, path: target.path, page: name, status, duration_ms });
  return response;
}
