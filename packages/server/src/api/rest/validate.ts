import { bodySchemaOf, fromEitherDialect, type QueryTexts, type Route, type Shape } from "@forgeline/contract";
import type { z } from "zod";
import { Invalid } from "../../kernel/errors.ts";
import { refusalForBrokenText, refusalForIssues } from "../../kernel/http/validation-errors.ts";
import { parseBody, parseText } from "../http/body.ts";

/** Validation of a larger body stops at the first error, since a list of them all could fill the memory. */
const maxBytesCheckedWhole = 16 * 1024;

/** A NUL or half a surrogate pair cannot be stored as it was sent. */
function findUnstorable(value: unknown): string[] | undefined {
  if (typeof value === "string") return /[\0\p{Cs}]/u.test(value) ? [] : undefined;
  if (typeof value !== "object" || value === null) return undefined;
  for (const [key, item] of Object.entries(value)) {
    const path = findUnstorable(key) ?? findUnstorable(item);
    if (path) return [key, ...path];
  }
  return undefined;
}

export function assertStorable(value: unknown): void {
  const path = findUnstorable(value);
  if (path) throw refusalForBrokenText(path);
}

/** The validator would drop this key from a map, such as a gist's files, without a word. */
function assertNoReservedKey(value: unknown, shape: Shape | undefined, path: string[]): void {
  if (!shape || shape.whole || typeof value !== "object" || value === null) return;
  for (const [key, item] of Object.entries(value)) {
    if (key === "__proto__") {
      throw new Invalid([{ code: "invalid", field: path.join("."), message: "The name __proto__ cannot be used." }]);
    }
    if (typeof item === "object")
      assertNoReservedKey(item, shape.items ?? shape.values ?? shape.properties?.[key], [...path, key]);
  }
}

function check(schema: z.ZodType, value: unknown, shape: Shape = {}, abortEarly = false): unknown {
  const options = { reportInput: true, abortEarly };
  const result = schema.safeParse(value, options);
  if (!result.success) throw refusalForIssues(result.error.issues, shape);
  assertStorable(result.data);
  return result.data;
}

/** The declared fields of a body in the service spelling, whatever its `Content-Type`. They are not validated yet. */
export function decodeBody({ body }: Route, bytes: Uint8Array): unknown {
  return body?.kind === "json" ? fromEitherDialect(parseBody(bytes, body), body.shape) : parseText(bytes);
}

export function validateBody(route: Route, bytes: Uint8Array | undefined): unknown {
  const schema = bodySchemaOf(route);
  if (!schema || !bytes) return undefined;
  const body = decodeBody(route, bytes);
  assertNoReservedKey(body, route.body?.shape, []);
  return check(schema, body, route.body?.shape, bytes.length > maxBytesCheckedWhole);
}

export function queryTexts(search: URLSearchParams): QueryTexts {
  const texts: Record<string, string[]> = Object.create(null);
  for (const [name, text] of search) {
    texts[name] ??= [];
    texts[name].push(text);
  }
  return texts;
}

export const validateQuery = ({ request: { query } }: Route, search: URLSearchParams): unknown =>
  query ? check(query, queryTexts(search)) : {};
