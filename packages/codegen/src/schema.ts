import { componentName } from "./document.ts";
import type { Document, Schema } from "./openapi.ts";
import type { Shape } from "./runtime/index.ts";
import { ContractError } from "./source.ts";

export const mapValues = <A, B>(record: Record<string, A>, change: (value: A, key: string) => B): Record<string, B> =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]));

/** A copy with `change` applied to each schema directly inside this one. */
export function mapSubschemas(schema: Schema, change: (child: Schema, keyword: string) => Schema): Schema {
  const copy = { ...schema };
  if (schema.properties) copy.properties = mapValues(schema.properties, (child) => change(child, "properties"));
  for (const keyword of ["items", "additionalProperties", "propertyNames"] as const) {
    const child = schema[keyword];
    if (typeof child === "object") copy[keyword] = change(child, keyword);
  }
  for (const keyword of ["allOf", "oneOf", "anyOf"] as const) {
    const children = schema[keyword];
    if (children) copy[keyword] = children.map((child) => change(child, keyword));
  }
  return copy;
}

function merge(base: Schema, addition: Schema): Schema {
  const merged = { ...base, ...addition };
  if (base.required && addition.required) merged.required = [...new Set([...base.required, ...addition.required])];
  if (base.properties && addition.properties) {
    const refined = mapValues(addition.properties, (child, name) => merge(base.properties?.[name] ?? {}, child));
    merged.properties = { ...base.properties, ...refined };
  }
  return merged;
}

/** The schema on its own: references are replaced by their targets, and `allOf` is merged. */
export function inline(document: Document, schema: Schema, within: string[] = []): Schema {
  const { $ref, ...rest } = schema;
  const { allOf = [], ...own } = mapSubschemas(rest, (child) => inline(document, child, within));
  if ($ref) {
    const name = componentName($ref);
    if (within.includes(name)) {
      throw new ContractError(`The schema ${name} contains itself. Give the nested one a schema of its own.`);
    }
    allOf.unshift(inline(document, document.components.schemas[name] ?? {}, [...within, name]));
  }
  return [...allOf, own].reduce(merge);
}

/** An inlined schema without the keywords that validation ignores. */
export function withoutAnnotations(schema: Schema): Schema {
  const entries = Object.entries(mapSubschemas(schema, withoutAnnotations));
  return Object.fromEntries(entries.filter(([keyword]) => !/^(x-.*|description|title|examples?)$/.test(keyword)));
}

function mergeShapes(base: Shape, addition: Shape): Shape {
  const merged = { ...base, ...addition };
  for (const part of ["items", "values"] as const) {
    if (base[part] && addition[part]) merged[part] = mergeShapes(base[part], addition[part]);
  }
  if (base.properties && addition.properties) {
    const shared = mapValues(addition.properties, (child, name) => mergeShapes(base.properties?.[name] ?? {}, child));
    merged.properties = { ...base.properties, ...shared };
  }
  return merged;
}

/** The shape of an inlined schema. The branches of a union are merged. */
export function shapeOf(schema: Schema): Shape {
  const shape: Shape = {};
  if (schema.properties) shape.properties = mapValues(schema.properties, shapeOf);
  if (schema.items) shape.items = shapeOf(schema.items);
  const values = schema.additionalProperties;
  if (typeof values === "object")
    shape.values = Object.keys(withoutAnnotations(values)).length === 0 ? { whole: true } : shapeOf(values);
  if (schema.format === "date-time") shape.time = true;
  if (schema["x-validation"]) shape.validation = schema["x-validation"];
  if (schema["x-github-name"]) shape.githubName = schema["x-github-name"];
  if (schema["x-github-values"]) shape.githubValues = schema["x-github-values"];
  if (schema.propertyNames?.["x-github-values"]) shape.githubKeys = schema.propertyNames["x-github-values"];
  const { type, absent, single } = schema["x-github"] ?? {};
  if (schema.type === "string" && (type === "integer" || type === "number")) shape.githubType = type;
  if (absent) shape.githubAbsent = true;
  if (single) shape.githubSingle = true;
  return [...(schema.oneOf ?? []), ...(schema.anyOf ?? [])].map(shapeOf).reduce(mergeShapes, shape);
}

/** Only the branches of a shape that lead to a difference between the dialects. */
export function differencesIn(shape: Shape | undefined): Shape | undefined {
  if (!shape) return undefined;
  const properties = Object.entries(mapValues(shape.properties ?? {}, differencesIn)).filter(([, child]) => child);
  const parts = Object.entries({
    ...shape,
    whole: undefined,
    time: undefined,
    validation: undefined,
    properties: properties.length > 0 ? Object.fromEntries(properties) : undefined,
    items: differencesIn(shape.items),
    values: differencesIn(shape.values),
  }).filter(([, part]) => part);
  return parts.length > 0 ? Object.fromEntries(parts) : undefined;
}
