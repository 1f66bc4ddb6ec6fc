import { Unauthorized } from "../../domain/errors.ts";
import type { Answer } from "../../http/answer.ts";
import { parseBody, readBody } from "../../http/body.ts";
import type { Call } from "../../http/call.ts";
import { answerForFailure } from "../../http/failure.ts";
import { identify } from "../../http/identify.ts";
import { jsonType } from "../../http/json.ts";
import type { Endpoint, Meter } from "../../http/rate-limit/meter.ts";
import { commonHeaders, writeTokenHeaders } from "../../http/response-headers.ts";
import type { Page } from "../../http/router.ts";
import { headerNames } from "../../http/wire-names.ts";
import { createContext } from "./context.ts";

const maxBytes = 65_536;

/** A query has the points of a GET, and a mutation those of a POST. */
const endpointFor = (mutation?: string): Endpoint => ({
  id: "graphql",
  method: mutation ? "post" : "get",
  rateLimit: { resource: "graphql", free: false, createsContent: mutation?.startsWith("create") ?? false },
});

async function serve(call: Call): Promise<Response> {
  const { request, services } = call;
  const { limiter, logger, settings, store } = services;
  const headers = commonHeaders(call);
  const request_id = headers[headerNames[services.dialect].requestId];
  let meter: Meter | undefined;
  let answer: Answer;
  let wrote = false;
  try {
    const viewer = await identify(call, await store.version());
    writeTokenHeaders(headers, call, viewer);
    meter = limiter.meter(call, viewer.budget, endpointFor());
    if (viewer.kind === "anonymous" || viewer.kind === "oauth-client") throw new Unauthorized();
    // As a query at first, so that a caller who is over a limit has nothing read or parsed.
    await meter.charge();
    const body = parseBody(await readBody(request, Math.min(maxBytes, settings.max_body_bytes)), {
      objectOnly: true,
      shape: {},
    });
    const { prepare } = await import("./operation.ts");
    const operation = await meter.time(prepare, body);
    if (operation.mutation) {
      await meter.refund();
      meter = limiter.meter(call, viewer.budget, endpointFor(operation.mutation));
      await meter.charge();
    }
    const context = createContext(call, viewer, () => {
      wrote = true;
    });
    const result = await meter.time(operation.run, context);
    answer = { status: 200, body: JSON.stringify(result), headers: { "Content-Type": jsonType } };
  } catch (error) {
    answer = answerForFailure(call, error, logger, request_id);
  }
  // A mutation that is refused answers 200 too, so the status does not tell whether content was created.
  await meter?.settle(wrote ? 200 : 422);
  meter?.writeHeaders(headers);
  return new Response(answer.body, { status: answer.status, headers: Object.assign(headers, answer.headers) });
}

export const graphqlPages: Page[] = ["/graphql", "/api/graphql"].map((path) => ({ method: "post", path, serve }));
