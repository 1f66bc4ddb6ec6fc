import { bodyOf, listOperations, type Operation } from "../document.ts";
import type { Document, Schema } from "../openapi.ts";
import { rateLimitOf } from "../rate-limit.ts";
import { filtersOf, routeFacts } from "../route-facts.ts";
import { differencesIn, inline, mapValues, shapeOf, withoutAnnotations } from "../schema.ts";

const preamble = `import type { RouteFacts, Shape } from "@forgeline/codegen/runtime";
import { createRoute, type RouteConfig, z } from "@hono/zod-openapi";
import type { OperationId } from "./signatures.ts";

export interface Route extends RouteFacts {
  id: OperationId;
  /** One for each spelling of the path. */
  mounts: (RouteConfig & { getRoutingPath(): string })[];
  validators: { query?: () => z.ZodType; body?: () => z.ZodType };
}

/** Built on first use, so that start-up does not pay for operations that are never called. */
function validator(schema: string): () => z.ZodType {
  let built: z.ZodType | undefined;
  return () => (built ??= z.fromJSONSchema(JSON.parse(schema)));
}

function route(id: OperationId, paths: string[], facts: RouteFacts, validators: Route["validators"]): Route {
  const mounts = paths.map((path) => createRoute({ operationId: id, method: facts.method, path, responses: {} }));
  return { id, ...facts, mounts, validators };
}
`;

/** Orders routes so that a literal segment wins over a parameter, and a route with a suffix over one without. */
export function precedence(path: string): string {
  return `${path
    .split("/")
    .map((segment) => (segment.startsWith("{") ? "1" : "0"))
    .join("")}2`;
}

function mountPaths({ path, githubPath, parameters }: Operation): string[] {
  const spanning = parameters.filter((parameter) => parameter["x-multi-segment"]);
  // `minLength: 0` lets the last parameter be left out, with or without its slash.
  const optional = spanning.find(({ name, schema }) => schema.minLength === 0 && path.endsWith(`/{${name}}`));
  return [...new Set([path, githubPath])].flatMap((template) => {
    const whole = spanning.reduce((text, { name }) => text.replace(`{${name}}`, `{${name}}{.+}`), template);
    const stem = template.slice(0, template.lastIndexOf("/"));
    return optional ? [whole, stem, `${stem}/`] : [whole];
  });
}

function querySchema(operation: Operation): Schema | undefined {
  const filters = filtersOf(operation);
  if (filters.length === 0) return undefined;
  return {
    type: "object",
    required: filters.filter(({ required }) => required).map(({ name }) => name),
    properties: Object.fromEntries(filters.map(({ name, schema }) => [name, schema])),
  };
}

function emitRoute(document: Document, operation: Operation): string {
  const body = bodyOf(operation);
  const schemas = { query: querySchema(operation), body: body?.kind === "bytes" ? undefined : body?.media.schema };
  const validators = Object.entries(schemas).flatMap(([part, schema]) => {
    if (!schema) return [];
    return `${part}: validator(${JSON.stringify(JSON.stringify(withoutAnnotations(inline(document, schema))))})`;
  });
  const declared = { ...routeFacts(document, operation), rateLimit: rateLimitOf(document, operation) };
  const facts = [operation.id, mountPaths(operation), declared].map((fact) => JSON.stringify(fact));
  return `  ${operation.id}: route(${facts.join(", ")}, { ${validators.join(", ")} }),`;
}

export function emitRoutes(document: Document): string {
  const operations = listOperations(document).sort((a, b) => precedence(a.path).localeCompare(precedence(b.path)));
  const shapes = mapValues(document.components.schemas, (schema) => differencesIn(shapeOf(inline(document, schema))));
  return `${preamble}
/** In the order in which they must be mounted. */
export const routes: Record<OperationId, Route> = {
${operations.map((operation) => emitRoute(document, operation)).join("\n")}
};

export const schemaShapes: Record<string, Shape> = ${JSON.stringify(shapes)};

export const apiVersions: readonly string[] = ${JSON.stringify(document.components.parameters.ApiVersion?.schema.enum)};
`;
}
