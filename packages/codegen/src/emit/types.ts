import openapiTS, { astToString, type OpenAPI3 } from "openapi-typescript";
import { listOperations } from "../document.ts";
import type { Document } from "../openapi.ts";

export async function emitTypes(contract: Document): Promise<string> {
  const document = structuredClone(contract);
  // Nothing reads the types of response headers, and they would be a third of the file.
  for (const { responses } of listOperations(document)) {
    for (const response of Object.values(responses)) delete response.headers;
  }
  // A property with a default stays optional, since a caller may leave it out.
  return astToString(await openapiTS(document as unknown as OpenAPI3, { defaultNonNullable: false, silent: true }));
}
