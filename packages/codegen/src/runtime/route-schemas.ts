// The helpers that the generated routes build their zod schemas with.

import { readFileSync } from "node:fs";
import * as z from "zod";
import type { QueryParameter } from "./model.ts";
import { serviceSpelling } from "./shape.ts";
import { respellTime } from "./time.ts";

/** Typed as a pipe because the types of `createRoute` refuse a `ZodLazy` for parameters, although it works at run time. */
export type LazySchema<Output> = z.ZodPipe<z.ZodType<unknown, Output>, z.ZodType<Output>>;

/** A schema that is built on first use. Building them all would add half a second to each start. */
export const lazy = <Output>(build: () => z.ZodType): LazySchema<Output> =>
  z.lazy(build) as unknown as LazySchema<Output>;

export const fromJson = (schema: string): z.ZodType => z.fromJSONSchema(JSON.parse(schema));

/** The same, for a schema that refers to the components of the contract in `file`. */
export function fromJsonIn(file: URL, schema: string): z.ZodType {
  const parse = (text: string) => JSON.parse(text.replaceAll("#/components/schemas/", "#/$defs/"));
  return z.fromJSONSchema({ ...parse(schema), $defs: parse(readFileSync(file, "utf8")).components.schemas });
}

// Only the type of a path parameter is checked. A name that is too long, say, is simply not found.

export const pathInteger = (): z.ZodType =>
  z
    .string()
    .regex(/^\d{1,15}$/)
    .transform(Number);

export const pathText = (): z.ZodType =>
  z
    .string()
    .regex(/^[^\0]*$/)
    .default("");

export const pathEnum = (values: string[], githubValues?: Record<string, string>): z.ZodType =>
  z.preprocess((text: string) => serviceSpelling(githubValues, text), z.enum(values));

/** A query as Hono gives it to a validator: a repeated name has a list. */
export type QueryTexts = Record<string, string | string[] | undefined>;

const booleans = new Map([
  ["true", true],
  ["1", true],
  ["false", false],
  ["0", false],
]);

/** Text that is not of the declared type stays text, for the schema to refuse. */
function coerce(text: string, { type, githubValues }: QueryParameter): unknown {
  if (type === "number") return /^-?\d+(\.\d+)?$/.test(text) ? Number(text) : text;
  if (type === "boolean") return booleans.get(text.toLowerCase()) ?? text;
  return type === "time" ? respellTime(text) : serviceSpelling(githubValues, text);
}

/** The declared parameters of a query, each converted to its type and the service spelling. */
export function coerceQuery(parameters: readonly QueryParameter[], sent: QueryTexts): Record<string, unknown> {
  const query: Record<string, unknown> = {};
  for (const parameter of parameters) {
    const { name, list } = parameter;
    const given = [sent[name] ?? [], (list && sent[`${name}[]`]) ?? []].flat();
    const texts = list ? given.flatMap((text) => text.split(",").map((item) => item.trim())) : given;
    const values = texts.filter((text) => text !== "" || parameter.allowsEmpty).map((text) => coerce(text, parameter));
    if (values.length > 0) query[name] = list ? values : values.at(-1);
  }
  return query;
}

export const fromQuery = (parameters: readonly QueryParameter[], schema: string): z.ZodType =>
  z.preprocess((sent: QueryTexts) => coerceQuery(parameters, sent), fromJson(schema));
