import {
  type Body,
  type Document,
  type Media,
  type Method,
  methods,
  type OperationObject,
  type Parameter,
  type Reference,
} from "./openapi.ts";
import type { BodyKind } from "./runtime/index.ts";

/** An operation with its references followed and its path's parameters merged in. */
export interface Operation {
  id: string;
  method: Method;
  path: string;
  githubPath: string;
  parameters: Parameter[];
  body: Body | undefined;
  responses: Record<string, Body>;
  node: OperationObject;
}

export const componentName = (reference: string): string => reference.slice(reference.lastIndexOf("/") + 1);

export function follow<T extends object>(document: Document, node: T | Reference): T {
  if (!("$ref" in node) || typeof node.$ref !== "string") return node as T;
  const keys = node.$ref.split("/").slice(1);
  const target = keys.reduce<unknown>((parent, key) => (parent as Record<string, unknown>)[key], document);
  return follow(document, target as T | Reference);
}

export function listOperations(document: Document): Operation[] {
  return Object.entries(document.paths).flatMap(([path, item]) =>
    methods.flatMap((method) => {
      const node = item[method];
      if (!node) return [];
      const parameters = [...(item.parameters ?? []), ...(node.parameters ?? [])];
      const responses = Object.entries(node.responses).map(([status, body]) => [status, follow(document, body)]);
      return {
        id: node.operationId,
        method,
        path,
        githubPath: item["x-github-path"] ?? path,
        parameters: parameters.map((parameter) => follow(document, parameter)),
        body: node.requestBody && follow(document, node.requestBody),
        responses: Object.fromEntries(responses),
        node,
      };
    }),
  );
}

const pipelineRedirects = new Set(["301", "304", "307"]);

/** The responses that a handler returns. Errors are thrown, and the pipeline makes 301, 304 and 307. */
export function successesOf(operation: Operation): [status: string, response: Body][] {
  return Object.entries(operation.responses).filter(
    ([status]) => Number(status) < 400 && !pipelineRedirects.has(status),
  );
}

export const jsonBodyOf = (operation: Operation): Media | undefined => operation.body?.content?.["application/json"];

/** A request's body: JSON, text that is read whole, or bytes of any other type, which are streamed. */
export function bodyOf({ body }: Operation): { kind: BodyKind; type: string; media: Media } | undefined {
  const offered = Object.entries(body?.content ?? {});
  const [type, media] = offered.find(([name]) => name === "application/json") ?? offered[0] ?? [];
  if (!type || !media) return undefined;
  return { kind: type === "application/json" ? "json" : type.startsWith("text/") ? "text" : "bytes", type, media };
}

export function firstExample(document: Document, media: Media): unknown {
  const [named] = Object.values(media.examples ?? {});
  return named ? follow(document, named).value : media.example;
}

/** A GET, or an operation that has a body only to carry its input. */
export const isReadOnly = ({ method, node }: Operation): boolean => method === "get" || node["x-read-only"] === true;

/** `star` for `application/vnd.service.star+json`, and `sarif` for SARIF's own type. */
export const mediaVariant = (type: string): string | undefined =>
  type === "application/sarif+json" ? "sarif" : /^application\/vnd\.(?:service|github)\.([a-z-]+)/.exec(type)?.[1];
