import { routes } from "@forgeline/contract";
import { Unauthorized } from "../../kernel/errors.ts";
import type { GraphqlPart } from "../../kernel/graphql/resolvers.ts";
import type { Call, RawRoute } from "../../kernel/http/call.ts";
import { jsonType } from "../../kernel/http/json.ts";
import { once } from "../../platform/shared-calls.ts";
import { parseBody } from "../http/body.ts";
import { commonHeaders, writeTokenHeaders } from "../http/response-headers.ts";
import { serveCaller } from "../http/serve-caller.ts";
import { callerKey } from "../http/write-as-caller.ts";
import type { Endpoint, Meter } from "../rate-limit/meter.ts";
import type { Answer } from "../rest/answer.ts";
import { responseFor, spillIfLarge, withBody } from "../rest/large-bodies.ts";
import { logUnknownNames } from "./unknown-names.ts";

/** Loads the library, the schema and all resolvers. */
async function load(loadParts: () => Promise<GraphqlPart[]>) {
  const [{ graphqlAccess }, { prepare }, { assemble }, parts] = await Promise.all([
    import("@forgeline/contract/graphql-schema"),
    import("./operation.ts"),
    import("./schema.ts"),
    loadParts(),
  ]);
  const executable = assemble(parts);
  return {
    prepare: (body: unknown) => prepare(executable, body),
    createsContent: (mutation: string): boolean =>
      graphqlAccess[`Mutation.${mutation}`]?.some((id) => routes[id].rateLimit.createsContent) ?? false,
  };
}

/** A query has the points of a GET, and each mutation those of a POST. */
const endpointFor = (method: "get" | "post", createsContent = false, free = false): Endpoint => ({
  id: "graphql",
  method,
  rateLimit: { resource: "graphql", free, createsContent },
});

/** A mutation that is refused answers 200 too, so the status does not tell whether content was created. */
async function settling<Result>(meter: Meter, write: () => Promise<Result>): Promise<Result> {
  let status = 422;
  try {
    const result = await write();
    status = 200;
    return result;
  } finally {
    await meter.settle(status);
  }
}

const refuse = ({ status, body, headers }: Answer): Response => new Response(body, { status, headers });

function serve(call: Call, loaded: () => ReturnType<typeof load>): Promise<Response> {
  const headers = commonHeaders(call);
  return serveCaller(call, { headers, refuse }, async ({ request, services }, viewer, meterFor) => {
    writeTokenHeaders(headers, call, viewer);
    let meter = meterFor(endpointFor("get"));
    if (viewer.kind === "anonymous" || viewer.kind === "oauth-client") throw new Unauthorized();
    // Charged as a query before the body is read, so that a caller who is over a limit costs no parsing.
    await meter.charge();
    const sending = { request, limit: services.settings.max_body_bytes, caller: callerKey(call, viewer) };
    const result = await withBody(sending, async (bytes) => {
      const { prepare, createsContent } = await loaded();
      const operation = await meter.time(prepare, parseBody(bytes, { objectOnly: true, shape: {} }));
      const [first] = operation.mutations;
      if (first) {
        await meter.refund();
        meter = meterFor(endpointFor("post", createsContent(first)));
        await meter.charge();
      }
      let started = 0;
      // The request has paid for its first mutation. Each other one pays the secondary limits when its turn comes.
      async function metered<Result>(name: string, write: () => Promise<Result>): Promise<Result> {
        if (started++ === 0 && name === first) return settling(meter, write);
        const own = services.limiter.meter(call, viewer.budget, endpointFor("post", createsContent(name), true));
        await own.charge();
        return settling(own, write);
      }
      return meter.time(() => operation.run(call, viewer, metered), undefined);
    });
    logUnknownNames(call, result);
    const answer = await spillIfLarge({ status: 200, body: JSON.stringify(result), headers: {} });
    return responseFor(request, answer, { "Content-Type": jsonType });
  });
}

export function graphqlRoutes(loadParts: () => Promise<GraphqlPart[]>): RawRoute[] {
  const loaded = once(() => load(loadParts));
  return ["/graphql", "/api/graphql"].map((path) => ({ method: "post", path, serve: (call) => serve(call, loaded) }));
}
