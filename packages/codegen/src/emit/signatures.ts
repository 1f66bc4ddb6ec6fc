import { readAccess } from "../access.ts";
import { bodyOf, isReadOnly, listOperations, mediaVariant, type Operation, successesOf } from "../document.ts";
import type { Document } from "../openapi.ts";
import { filtersOf, pagingOf, parentsOf } from "../route-facts.ts";
import { userTokenKinds } from "../runtime/index.ts";
import { inline } from "../schema.ts";

const union = (names: readonly string[]): string => names.map((name) => JSON.stringify(name)).join(" | ") || "never";

export function callerOf(operation: Operation): string {
  const access = readAccess(operation);
  if (access.public || access.tokens.length === 0) return "anyone";
  if (access.tokens.includes("oauth-client")) return "client";
  if (access.tokens.every((kind) => kind === "app-jwt")) return "app";
  if (access.tokens.includes("runner")) return "runner";
  if (access.tokens.includes("runner-enrolment")) return "enrolment";
  return access.tokens.every((kind) => userTokenKinds.some((user) => user === kind)) ? "user" : "actor";
}

function replyOf(operation: Operation, base: string): string {
  const replies = successesOf(operation).flatMap(([status, { content }]) => {
    if (!content) return `{ status: ${status}; body?: never }`;
    return Object.keys(content).map((type) => {
      const variant = mediaVariant(type);
      const body = `${base}["responses"][${status}]["content"]["${type}"]`;
      return `{ status: ${status}; body: ${body}; ${variant ? `variant: "${variant}"` : "variant?: never"} }`;
    });
  });
  return replies.join(" | ");
}

function bodyTypeOf(document: Document, operation: Operation, base: string): string {
  const body = bodyOf(operation);
  if (!body) return "undefined";
  if (body.kind === "bytes") return "UploadedFile";
  const properties = Object.entries(inline(document, body.media.schema).properties ?? {});
  const defaults = properties.filter(([, schema]) => "default" in schema).map(([name]) => name);
  return `Filled<NonNullable<${base}["requestBody"]>["content"]["${body.type}"], ${union(defaults)}>`;
}

function signatureOf(document: Document, operation: Operation): string {
  const base = `operations["${operation.id}"]`;
  const filters = filtersOf(operation);
  const queryDefaults = filters.filter(({ schema }) => "default" in inline(document, schema)).map(({ name }) => name);
  const query = `Pick<NonNullable<${base}["parameters"]["query"]>, ${union(filters.map(({ name }) => name))}>`;
  return `  ${operation.id}: {
    method: "${operation.method}";
    readOnly: ${isReadOnly(operation)};
    params: ${operation.path.includes("{") ? `${base}["parameters"]["path"]` : "Record<never, never>"};
    query: ${filters.length > 0 ? `Filled<${query}, ${union(queryDefaults)}>` : "Record<never, never>"};
    body: ${bodyTypeOf(document, operation, base)};
    parents: ${union(parentsOf(operation))};
    caller: "${callerOf(operation)}";
    paging: "${pagingOf(document, operation)?.style ?? "none"}";
    reply: ${replyOf(operation, base)};
  };`;
}

/** What each handler is given and may return. */
export function emitSignatures(document: Document): string {
  return `import type { components, operations } from "./types.ts";

/** The validators have filled in the defaults of the keys K. */
type Filled<T, K extends keyof T> = [K] extends [never] ? T : T & Required<Pick<T, K>>;

/** A body of bytes, which is in the store by the time a handler runs. */
export interface UploadedFile {
  id: number;
  size: number;
  sha256: string;
}

export type Schemas = components["schemas"];
export type OperationId = keyof Signatures;

export interface Signatures {
${listOperations(document)
  .map((operation) => signatureOf(document, operation))
  .join("\n")}
}
`;
}
