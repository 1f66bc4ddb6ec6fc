// `x-markdown` on a record's `body` gives it the `html`, `text` and `full` media types, in every operation that answers with it.
import type { Document, Schema } from "./openapi.ts";
import { mapSubschemas, mapValues } from "./schema.ts";

const hasMarkdown = ({ properties }: Schema): boolean => properties?.body?.["x-markdown"] === true;

/** Declares the fields that those media types add. */
export function addRenderedFields({ components }: Document, fields: Record<string, Schema>): void {
  function complete(schema: Schema): Schema {
    const copy = mapSubschemas(schema, complete);
    return hasMarkdown(copy) ? { ...copy, properties: { ...copy.properties, ...fields } } : copy;
  }
  components.schemas = mapValues(components.schemas, complete);
}

/** The properties that lead to each such record in an inlined schema. An array adds no step. */
export function markdownPaths(schema: Schema): string[][] {
  const { properties = {}, items, oneOf = [], anyOf = [] } = schema;
  const paths = [
    ...(hasMarkdown(schema) ? [[]] : []),
    ...[...(items ? [items] : []), ...oneOf, ...anyOf].flatMap(markdownPaths),
    ...Object.entries(properties).flatMap(([name, child]) => markdownPaths(child).map((path) => [name, ...path])),
  ];
  return [...new Map(paths.map((path) => [path.join(), path])).values()];
}
