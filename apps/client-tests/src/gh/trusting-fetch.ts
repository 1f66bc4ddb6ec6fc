import { once } from "node:events";
import { readFileSync } from "node:fs";
import type { IncomingMessage } from "node:http";
import { request } from "node:https";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import type { Server } from "../server.ts";

/** A `fetch` that trusts the server's CA, for the typed client. */
export function trustingFetch({ data }: Server): (outgoing: Request) => Promise<Response> {
  const ca = readFileSync(join(data, "tls", "ca.pem"));
  return async (outgoing) => {
    const options = { method: outgoing.method, headers: Object.fromEntries(outgoing.headers), ca, agent: false };
    const payload = Buffer.from(await outgoing.arrayBuffer());
    const [incoming] = (await once(request(outgoing.url, options).end(payload), "response")) as [IncomingMessage];
    const body = await buffer(incoming);
    const headers = Object.entries(incoming.headers).map(([name, value]): [string, string] => [name, String(value)]);
    return new Response(body.length > 0 ? body : null, { status: incoming.statusCode, headers });
  };
}
