import { readFile } from "node:fs/promises";
import { contractFile } from "@forgeline/contract/documents";
import type { Call } from "./call.ts";
import { corsHeaders } from "./cors.ts";

// The pages beside the API. They need no token and count against no limit.

function jsonPage({ services }: Call, value: unknown): Response {
  return Response.json(value, { headers: { ...corsHeaders(services.dialect), "Cache-Control": "no-cache" } });
}

export const health = (call: Call): Response => jsonPage(call, { status: "ok" });

export async function contract(call: Call): Promise<Response> {
  const document = JSON.parse(await readFile(contractFile(call.services.dialect), "utf8"));
  return jsonPage(call, { ...document, servers: [{ url: call.api }] });
}
