import { type Call, createCall } from "../../kernel/http/call.ts";
import { parseTarget } from "../../kernel/http/target.ts";
import type { Viewer } from "../../modules/access/index.ts";
import { answerForFailure } from "../http/failure.ts";
import { identify } from "../http/identify.ts";
import { watchRefusals } from "../http/refusal-notes.ts";
import { commonHeaders } from "../http/response-headers.ts";
import { refusalFor } from "./faults.ts";
import type { Generation } from "./generation.ts";
import { findOperation } from "./matching.ts";
import { assertMayControl } from "./operator.ts";
import { reasonForLog } from "./refusal-reason.ts";
import { controlsPrefix, runControl } from "./routes.ts";
import type { Supervisor } from "./supervisor.ts";
import type { Controls } from "./types.ts";

function responseForFailure(call: Call, error: unknown): Response {
  const { status, body, headers } = answerForFailure(call, error, call.services.logger);
  return new Response(call.request.method === "HEAD" ? null : body, {
    status,
    headers: { ...commonHeaders(call), ...headers },
  });
}

async function serveControl(controls: Controls, generation: Generation, call: Call): Promise<Response> {
  assertMayControl(await generation.track(() => identify(call)));
  const body = await runControl(controls, call);
  const headers = { ...commonHeaders(call), "Cache-Control": "no-store" };
  return body === undefined ? new Response(null, { status: 204, headers }) : Response.json(body, { headers });
}

async function serveLogged(generation: Generation, call: Call): Promise<Response> {
  const entry = generation.log.add(call);
  const fault = generation.faults.take(entry);
  entry.fault = fault !== undefined;
  const reasons = watchRefusals(call.request);
  let caller: Viewer | undefined;

  async function noteCaller(): Promise<void> {
    // The engine will refuse a bad credential.
    caller = await identify(call).catch(() => undefined);
    entry.login = caller?.actor?.login ?? null;
  }

  async function respond(): Promise<Response> {
    if (fault?.delay_ms) await Promise.all([noteCaller(), generation.delay(fault.delay_ms)]);
    return generation.track(async () => {
      await noteCaller();
      const refusal = fault && refusalFor(fault);
      if (refusal) throw refusal;
      return generation.engine.fetch(call.request, call.peer);
    });
  }

  const response = await respond().catch((error) => responseForFailure(call, error));
  entry.reason = await reasonForLog(call, caller, response.status, reasons);
  entry.status = response.status;
  return response;
}

/** Answers the controls' own routes. Any other request is logged, gets its injected fault, and goes to the engine. */
export function serveWithControls(
  supervisor: Supervisor,
  controls: Controls,
  request: Request,
  peer: () => string,
): Promise<Response> {
  const target = parseTarget(request.url);
  const { route, params } = findOperation(request.method, target) ?? {};
  const callIn = ({ engine }: Generation): Call =>
    createCall({ services: engine.services, target, peer }, request, route, params);
  const isControl = target.path.startsWith(controlsPrefix) && request.method !== "OPTIONS";
  return supervisor
    .enter((generation) =>
      isControl ? serveControl(controls, generation, callIn(generation)) : serveLogged(generation, callIn(generation)),
    )
    .catch((error) => responseForFailure(callIn(supervisor.current), error));
}
