// The parts of SARIF 2.1.0 that are read. Tools stray from the standard, so null is taken for any optional field.

import * as z from "zod";

const [text, whole] = [z.string().nullish(), z.number().nullish()];
const part = <Shape extends z.ZodRawShape>(shape: Shape) => z.object(shape).nullish();
/** Its items are checked when they are read, so that a long list of faults costs nothing. */
const list = z.custom<unknown[]>(Array.isArray, "Expected an array").nullish();
const map = z
  .custom<Record<string, unknown>>((value) => typeof value === "object" && !Array.isArray(value), "Expected an object")
  .nullish();

const level = z.enum(["none", "note", "warning", "error"]).nullish();
const prose = part({ text, markdown: text });

export const artifactLocation = z.object({ uri: text, uriBaseId: text, index: whole });
export const artifact = z.object({ location: artifactLocation.nullish() });
export const messageString = prose;

export const rule = z.object({
  id: text,
  name: text,
  shortDescription: prose,
  fullDescription: prose,
  help: prose,
  helpUri: text,
  messageStrings: map,
  defaultConfiguration: part({ level }),
  properties: map,
});

export const component = z.object({ name: text, version: text, semanticVersion: text, guid: text, rules: list });

export const location = z.object({
  physicalLocation: part({
    artifactLocation: artifactLocation.nullish(),
    region: part({ startLine: whole, endLine: whole, startColumn: whole, endColumn: whole, snippet: prose }),
  }),
});

export const suppression = z.object({ status: text, state: text });

export const result = z.object({
  ruleId: text,
  ruleIndex: whole,
  rule: part({ id: text, index: whole, toolComponent: part({ index: whole, name: text }) }),
  kind: text,
  level,
  baselineState: text,
  message: z.object({ text, markdown: text, id: text, arguments: list }),
  locations: list,
  suppressions: list,
  fingerprints: map,
  partialFingerprints: map,
  properties: map,
});

export const invocation = z.object({
  executionSuccessful: z.boolean().nullish(),
  workingDirectory: artifactLocation.nullish(),
});

export const run = z.object({
  tool: z.object({ driver: component, extensions: list }),
  automationDetails: part({ id: text }),
  originalUriBaseIds: map,
  artifacts: list,
  invocations: list,
  results: list,
});

export const log = z.object({ version: z.literal("2.1.0"), runs: list.unwrap().unwrap() });

export type Run = z.infer<typeof run>;
export type Result = z.infer<typeof result>;

/** What is wrong with a file, in words for whoever uploaded it. */
export class SarifError extends Error {}

/** `at` is where the value is in the file, as in `runs[0]`. */
export function checked<Output>(schema: z.ZodType<Output>, value: unknown, at: string): Output {
  const { data, error } = schema.safeParse(value);
  if (!error) return data;
  const [{ path = [], message = "" } = {}] = error.issues;
  throw new SarifError(`${[at, ...path].filter(Boolean).join(".") || "The file"} is not valid SARIF: ${message}.`);
}

export function atMost<Item>(items: Item[] | null | undefined, limit: number, at: string): Item[] {
  if (items && items.length > limit)
    throw new SarifError(`${at} has ${items.length} items, and may have at most ${limit}.`);
  return items ?? [];
}

/** Text that any database takes: without NUL, and without half of a surrogate pair. */
export const storable = (value: string, length: number): string =>
  Buffer.from(value.slice(0, length).replaceAll("\0", "")).toString();
