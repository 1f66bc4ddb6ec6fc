import { bodyOf, isReadOnly, mediaVariant, type Operation, successesOf } from "./document.ts";
import { markdownPaths } from "./markdown.ts";
import type { Document, Parameter, Schema } from "./openapi.ts";
import type { Paging, Parent, QueryParameter, RouteFacts } from "./runtime/index.ts";
import { differencesIn, inline, shapeOf } from "./schema.ts";
import { operationError } from "./source.ts";

/** The records named in the path that the pipeline loads before the handler runs. */
export function parentsOf({ path }: Operation): Parent[] {
  const patterns: [Parent, RegExp][] = [
    ["repo", /\{owner\}\/\{repo\}|^\/repositories\/\{repository_id\}/],
    ["org", /\{org\}|^\/teams\/\{team_id\}/],
    ["team", /\{org\}.*\{team_slug\}|^\/teams\/\{team_id\}/],
    ["enterprise", /\{enterprise\}/],
    ["account", /\{username\}|\{account_id\}/],
  ];
  return patterns.filter(([, pattern]) => pattern.test(path)).map(([parent]) => parent);
}

/** The query parameters that a handler reads itself, which leaves out paging. */
export const filtersOf = ({ parameters }: Operation): Parameter[] =>
  parameters.filter((parameter) => parameter.in === "query" && !["page", "per_page"].includes(parameter.name));

export function pagingOf(document: Document, operation: Operation): Paging | undefined {
  const perPage = operation.parameters.find(({ name }) => name === "per_page");
  if (!perPage) return undefined;
  const schema = inline(document, perPage.schema);
  const sizeOf = ({ default: size, "x-page-limit": limit }: Schema): Paging["size"]["service"] => {
    if (typeof size === "number" && limit) return { default: size, limit };
    throw operationError(operation.id, "`per_page` needs a `default` and an `x-page-limit`");
  };
  return {
    style: operation.parameters.some(({ name }) => name === "page") ? "page" : "cursor",
    size: { service: sizeOf(schema), github: sizeOf({ ...schema, ...schema["x-github"] }) },
  };
}

function queryParameter(name: string, schema: Schema, allowsEmpty?: boolean): QueryParameter {
  const { type, format, "x-github-values": githubValues } = schema.items ?? schema;
  const textType = format === "date-time" ? "time" : "string";
  return {
    name,
    type: type === "integer" || type === "number" ? "number" : type === "boolean" ? "boolean" : textType,
    ...(schema.items && { list: true }),
    ...(allowsEmpty && { allowsEmpty }),
    ...(githubValues && { githubValues }),
  };
}

function repliesOf(document: Document, operation: Operation): RouteFacts["replies"] {
  const replies: RouteFacts["replies"] = {};
  for (const [status, { content = {} }] of successesOf(operation)) {
    for (const [type, { schema }] of Object.entries(content)) {
      const variant = mediaVariant(type);
      const whole = inline(document, schema);
      const [shape, markdown] = [differencesIn(shapeOf(whole)), markdownPaths(whole)];
      replies[variant ? `${status}:${variant}` : status] = {
        type,
        ...(shape && { shape }),
        ...(markdown.length > 0 && { markdown }),
      };
    }
  }
  return replies;
}

export function routeFacts(document: Document, operation: Operation): Omit<RouteFacts, "rateLimit" | "routingPaths"> {
  const [tag = ""] = operation.node.tags;
  const sent = bodyOf(operation);
  const body = sent && inline(document, sent.media.schema);
  const paging = pagingOf(document, operation);
  return {
    method: operation.method,
    path: operation.path,
    ...(operation.githubPath !== operation.path && { githubPath: operation.githubPath }),
    tag,
    resource: document.tags.find(({ name }) => name === tag)?.["x-resource"] ?? tag,
    parents: parentsOf(operation),
    queryParameters: filtersOf(operation).map(({ name, schema, allowEmptyValue }) =>
      queryParameter(name, inline(document, schema), allowEmptyValue),
    ),
    ...(paging && { paging }),
    ...(body && isReadOnly(operation) && { readOnly: true }),
    ...(body && { body: { kind: sent.kind, shape: shapeOf(body), objectOnly: body.type === "object" } }),
    ...(operation.responses[200]?.headers?.["Last-Modified"] && { lastModified: true }),
    replies: repliesOf(document, operation),
  };
}
