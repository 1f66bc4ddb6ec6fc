import { fromEitherDialect, type QueryParameter, type Route, respellTime, serviceSpelling } from "@forgeline/contract";
import type { z } from "zod";
import { type Fault, Invalid } from "../domain/errors.ts";
import { parseBody, parseText } from "./body.ts";

const maxFaults = 20;
/** A larger body is checked only up to its first fault, since a record of them all could fill the memory. */
const maxBytesCheckedWhole = 16 * 1024;

/** Of a union's branches, the one that got past the type says most about the mistake. */
function* specificIssues(issue: z.core.$ZodIssue): Generator<z.core.$ZodIssue> {
  const wrongType = ({ code, path }: z.core.$ZodIssue): boolean =>
    code === "invalid_type" ? path.length === 0 : code === "invalid_value" && path.join() === "type";
  const branches = issue.code === "invalid_union" ? issue.errors : [];
  const fitting = branches.find((issues) => !issues.some(wrongType));
  const tags = branches.flat().flatMap((inner) => (inner.code === "invalid_value" && wrongType(inner) ? inner : []));
  if (!fitting && tags[0]) {
    const message = `Expected one of ${tags.flatMap(({ values }) => values).join(", ")}`;
    return yield { ...tags[0], path: [...issue.path, "type"], message };
  }
  const branch = fitting ?? branches[0];
  if (!branch) yield issue;
  for (const inner of branch ?? []) yield* specificIssues({ ...inner, path: [...issue.path, ...inner.path] });
}

function faultOf({ path, message, input }: z.core.$ZodIssue): Fault {
  const field = path.join(".") || "body";
  return input === undefined
    ? { field, code: "missing_field", message: `"${field}" wasn't supplied.` }
    : { field, code: "invalid", message: `"${field}" is not valid. ${message}.` };
}

const invalidRequest = (faults: Fault[]): Invalid =>
  new Invalid(faults, `Invalid request.\n\n${faults.map(({ message }) => message).join("\n")}`);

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

function check(schema: z.ZodType, value: unknown, abortEarly = false): unknown {
  const options = { reportInput: true, abortEarly };
  const result = schema.safeParse(value, options);
  if (!result.success) {
    const issues = result.error.issues.slice(0, maxFaults).flatMap((issue) => [...specificIssues(issue)]);
    throw invalidRequest(issues.slice(0, maxFaults).map(faultOf));
  }
  const path = findUnstorable(result.data);
  if (!path) return result.data;
  const field = path.join(".") || "body";
  throw invalidRequest([{ field, code: "invalid", message: `"${field}" holds a NUL character or broken Unicode.` }]);
}

export function validateBody(route: Route, bytes: Uint8Array | undefined): unknown {
  if (!route.body || !route.validators.body || !bytes) return undefined;
  if (route.body.kind === "text") return check(route.validators.body(), parseText(bytes));
  const value = fromEitherDialect(parseBody(bytes, route.body), route.body.shape);
  return check(route.validators.body(), value, bytes.length > maxBytesCheckedWhole);
}

const booleans = new Map([
  ["true", true],
  ["1", true],
  ["false", false],
  ["0", false],
]);

/** Text that is not of the declared type stays text, for the validator to refuse. */
function coerce(text: string, { type, githubValues }: QueryParameter): unknown {
  if (type === "number") return /^-?\d+(\.\d+)?$/.test(text) ? Number(text) : text;
  if (type === "boolean") return booleans.get(text.toLowerCase()) ?? text;
  return type === "time" ? respellTime(text) : serviceSpelling(githubValues, text);
}

export function validateQuery(route: Route, search: URLSearchParams): unknown {
  if (!route.validators.query) return {};
  const query: Record<string, unknown> = {};
  for (const parameter of route.queryParameters) {
    const { name, list } = parameter;
    const sent = list ? [...search.getAll(name), ...search.getAll(`${name}[]`)] : search.getAll(name);
    const texts = list ? sent.flatMap((text) => text.split(",").map((item) => item.trim())) : sent;
    const values = texts.filter((text) => text !== "").map((text) => coerce(text, parameter));
    if (values.length > 0) query[name] = list ? values : values.at(-1);
  }
  return check(route.validators.query(), query);
}
