import { respellTime } from "@forgeline/contract";
import { z } from "zod";

// The kinds of value in a seed, read as leniently as is unambiguous.

/** YAML reads a login such as 1234 as a number. */
export const text = z.preprocess(
  (value) => (typeof value === "number" || typeof value === "boolean" ? String(value) : value),
  z.string().refine((value) => !/[\0\p{Cs}]/u.test(value), "Text cannot hold a NUL character or broken Unicode."),
);

export const name = text.pipe(z.string().trim().min(1, "This cannot be empty."));

export const truth = z.preprocess((value) => {
  if (typeof value !== "string") return value;
  return /^(true|yes|on)$/i.test(value) ? true : /^(false|no|off)$/i.test(value) ? false : value;
}, z.boolean());

export const listOf = <Item extends z.ZodType>(item: Item): z.ZodDefault<z.ZodArray<Item>> => z.array(item).default([]);

export const names = listOf(name);

export const oneOf = <const Value extends string>(values: readonly Value[]): z.ZodType<Value> =>
  z.preprocess((value) => (typeof value === "string" ? value.trim().toLowerCase() : value), z.enum(values));

export const role = oneOf(["pull", "triage", "push", "maintain", "admin", "read", "write"]);

export const permissions = z.record(z.string(), oneOf(["read", "write"]));

/** A file with nothing after its colon is empty. */
export const files = z.record(
  z.string(),
  z.preprocess((value) => value ?? "", text),
);

/** A date, or a time. Without an offset it is UTC. */
export const time = name
  .transform(respellTime)
  .pipe(z.iso.datetime({ offset: true, error: "Expected a time such as 2027-01-31 or 2027-01-31T12:00:00Z." }));
