import type { Call } from "../../kernel/http/call.ts";
import { writeWarnings } from "../../kernel/http/warnings.ts";
import type { Viewer } from "../../modules/access/index.ts";
import type { Endpoint, Meter } from "../rate-limit/meter.ts";
import type { Answer } from "../rest/answer.ts";
import { answerForFailure } from "./failure.ts";
import { identify } from "./identify.ts";

/** The request counts against the last meter that the route asks for, which also gives the rate-limit headers. */
export type ServeCaller = (call: Call, caller: Viewer, meterFor: (endpoint: Endpoint) => Meter) => Promise<Response>;

interface ErrorFormat {
  /** Added to every response. They are read after it is made, so the route can still add to them. */
  headers: Record<string, string>;
  /** Puts the API's answer to a failure in the form that this route's clients read. */
  refuse(answer: Answer): Response;
}

/** Serves a raw route that takes the API's tokens. */
export async function serveCaller(call: Call, { headers, refuse }: ErrorFormat, serve: ServeCaller): Promise<Response> {
  const { limiter, logger } = call.services;
  let meter: Meter | undefined;
  let response: Response;
  try {
    const caller = await identify(call);
    response = await serve(call, caller, (endpoint) => (meter = limiter.meter(call, caller.budget, endpoint)));
  } catch (error) {
    response = refuse(answerForFailure(call, error, logger));
  }
  const added = { ...headers };
  await meter?.settle(response.status);
  meter?.writeHeaders(added);
  writeWarnings(added, call.request.headers);
  for (const [name, value] of Object.entries(added)) response.headers.set(name, value);
  return response;
}
