import { Unauthorized } from "../../kernel/errors.ts";
import type { Call, RawRoute } from "../../kernel/http/call.ts";
import { jsonType } from "../../kernel/http/json.ts";
import { parseBody, readBody } from "../http/body.ts";
import { commonHeaders, writeTokenHeaders } from "../http/response-headers.ts";
import { serveCaller } from "../http/serve-caller.ts";
import type { Endpoint } from "../rate-limit/meter.ts";
import type { Answer } from "../rest/answer.ts";
import { createContext } from "./context.ts";
import { logUnknownNames } from "./unknown-names.ts";

const maxBytes = 65_536;

/** A query has the points of a GET, and a mutation those of a POST. */
const endpointFor = (mutation?: string): Endpoint => ({
  id: "graphql",
  method: mutation ? "post" : "get",
  rateLimit: { resource: "graphql", free: false, createsContent: mutation?.startsWith("create") ?? false },
});

const refuse = ({ status, body, headers }: Answer): Response => new Response(body, { status, headers });

function serve(call: Call): Promise<Response> {
  const headers = commonHeaders(call);
  return serveCaller(call, { headers, refuse }, async ({ request, services }, viewer, meterFor) => {
    writeTokenHeaders(headers, call, viewer);
    let meter = meterFor(endpointFor());
    if (viewer.kind === "anonymous" || viewer.kind === "oauth-client") throw new Unauthorized();
    // Charged as a query before the body is read, so that a caller who is over a limit costs no parsing.
    await meter.charge();
    const bytes = await readBody(request, Math.min(maxBytes, services.settings.max_body_bytes));
    const body = parseBody(bytes, { objectOnly: true, shape: {} });
    const { prepare } = await import("./operation.ts");
    const operation = await meter.time(prepare, body);
    if (operation.mutation) {
      await meter.refund();
      meter = meterFor(endpointFor(operation.mutation));
      await meter.charge();
    }
    let wrote = false;
    const context = createContext(call, viewer, () => {
      wrote = true;
    });
    // A mutation that is refused answers 200 too, so the status does not tell whether content was created.
    const result = await meter.time(operation.run, context).finally(() => meter.settle(wrote ? 200 : 422));
    logUnknownNames(call, result);
    return new Response(JSON.stringify(result), { headers: { "Content-Type": jsonType } });
  });
}

export const graphqlRoutes: RawRoute[] = ["/graphql", "/api/graphql"].map((path) => ({ method: "post", path, serve }));
