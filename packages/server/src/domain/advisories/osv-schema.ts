import * as z from "zod";
import { asMeant } from "../../platform/input-values.ts";
import { writtenTime as time } from "../written-time.ts";
import { cwePattern } from "./model.ts";

// The part of https://ossf.github.io/osv-schema/ that is read. Other keys are allowed, and null means left out.

const text = z
  .string()
  .refine((value) => !/[\0\p{Cs}]/u.test(value), "Text cannot hold a NUL character or broken Unicode");
const name = text.trim().min(1).max(512);
const lenient = <Schema extends z.ZodType>(schema: Schema): z.ZodType<z.output<Schema>> =>
  z.preprocess((value) => asMeant(schema, value), schema);
const list = <Item extends z.ZodType>(item: Item): z.ZodType<z.output<Item>[]> =>
  z
    .array(item)
    .nullish()
    .transform((items) => items ?? []);

const event = z
  .object({ introduced: name, fixed: name, last_affected: name, limit: name })
  .partial()
  .refine((keys) => Object.keys(keys).length === 1, "Expected one of introduced, fixed, last_affected and limit");

const range = z
  .object({ type: lenient(z.enum(["SEMVER", "ECOSYSTEM", "GIT"])), events: z.array(event) })
  .refine(({ events }) => events.some(({ introduced }) => introduced), "A range needs an introduced event");

const severities = list(z.object({ type: text, score: text }));

const affected = z.object({
  package: z.object({ ecosystem: name, name }).nullish(),
  severity: severities,
  ranges: list(range),
  versions: list(name),
  ecosystem_specific: z.object({ affected_functions: list(text) }).nullish(),
  database_specific: z.object({ last_known_affected_version_range: name.nullish() }).nullish(),
});

export const osvSchema = z.object({
  id: z.string().regex(/^[A-Za-z][\w.:-]{0,127}$/, "Expected an id such as GHSA-2c3f-4g5h-6j7m"),
  modified: time,
  published: time.nullish(),
  withdrawn: time.nullish(),
  aliases: list(text),
  summary: text.nullish(),
  details: text.nullish(),
  severity: severities,
  affected: list(affected),
  references: list(z.object({ type: text.nullish(), url: text })),
  credits: list(z.object({ name: text, type: text.nullish() })),
  database_specific: z
    .object({
      github_reviewed: lenient(z.boolean()).nullish(),
      github_reviewed_at: time.nullish(),
      nvd_published_at: time.nullish(),
      severity: text.nullish(),
      cwe_ids: list(z.string().regex(cwePattern, "Expected an id such as CWE-79")),
    })
    .nullish(),
});

export type OsvRecord = z.infer<typeof osvSchema>;
export type OsvAffected = z.infer<typeof affected>;
export type OsvEvent = z.infer<typeof event>;
