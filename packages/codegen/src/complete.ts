import { type AccessDeclaration, permissionTable, readAccess } from "./access.ts";
import { listOperations, type Operation, successesOf } from "./document.ts";
import { addRenderedFields } from "./markdown.ts";
import type { Document } from "./openapi.ts";
import { filtersOf, pagingOf } from "./route-facts.ts";
import { inline } from "./schema.ts";
import { ContractError, operationError } from "./source.ts";

const sources = ["documented", "inferred", "extension"];

/** The answers that the pipeline can give for this operation, whatever its handler does. */
function pipelineResponses(operation: Operation): Record<string, string> {
  const { method, path, body } = operation;
  const reads = method === "get";
  return {
    ...(path.includes("{owner}/{repo}") && { [reads ? 301 : 307]: "Moved" }),
    ...(reads && "200" in operation.responses && { 304: "NotModified" }),
    400: "BadRequest",
    401: "Unauthorized",
    403: "Forbidden",
    ...(path.includes("{") && { 404: "NotFound" }),
    ...(body && { 413: "TooLarge" }),
    ...((body || filtersOf(operation).length > 0) && { 422: "ValidationFailed" }),
    429: "TooManyRequests",
    503: "Unavailable",
  };
}

/** True for a list that is meant to be polled, and for a single record with `updated_at`. */
function hasLastModified(document: Document, { method, responses }: Operation): boolean {
  if (responses[200]?.headers?.["X-Poll-Interval"]) return true;
  const schema = method === "get" && responses[200]?.content?.["application/json"]?.schema;
  const record = schema ? inline(document, schema) : {};
  return [record, ...(record.oneOf ?? record.anyOf ?? [])].some(({ properties }) => properties?.updated_at);
}

function addHeaders(document: Document, operation: Operation): void {
  const names = Object.keys(document.components.headers ?? {}).filter((name) => name.startsWith("X-RateLimit-"));
  if (operation.method === "get") names.push("ETag");
  if (hasLastModified(document, operation)) names.push("Last-Modified");
  if (pagingOf(document, operation)) names.push("Link");
  const headers = Object.fromEntries(names.map((name) => [name, { $ref: `#/components/headers/${name}` }]));
  for (const [, response] of successesOf(operation)) response.headers = { ...headers, ...response.headers };
}

function securityOf({ security }: Document, access: AccessDeclaration): object[] {
  if (access.tokens.length === 0) return [{}];
  if (access.tokens.includes("oauth-client")) return [{ basic: [] }];
  return access.public ? [...security, {}] : security;
}

/** Copies GitHub's permission names onto the schema `PermissionName`, so that spec/ lists them only once. */
function addGithubPermissionNames(document: Document): void {
  const schema = document.components.schemas.PermissionName;
  const spellings = Object.entries(permissionTable(document)).map(([name, { githubName }]) => [name, githubName]);
  if (schema) schema["x-github-values"] = Object.fromEntries(spellings.filter(([ours, theirs]) => ours !== theirs));
}

/** The contract as it is published: each operation also declares what the pipeline accepts and answers for it. */
export function completeContract(bundle: Document): Document {
  // Through JSON, so that operations that shared a YAML anchor no longer share an object.
  const { "x-pipeline": pipeline, ...document }: Document = JSON.parse(JSON.stringify(bundle));
  if (!pipeline) throw new ContractError("spec/openapi.yaml: `x-pipeline` is missing.");
  document.components.headers = { ...document.components.headers, ...pipeline.headers };
  document.components.parameters = { ...document.components.parameters, ApiVersion: pipeline.versionParameter };
  document["x-validation"] = pipeline.validation;
  addGithubPermissionNames(document);
  addRenderedFields(document, pipeline.renderedFields);

  for (const operation of listOperations(document)) {
    const { node } = operation;
    if (!sources.includes(node["x-source"])) {
      throw operationError(operation.id, `x-source is one of ${sources.join(", ")}`);
    }
    const access = readAccess(operation);
    node["x-access"] = access;
    node.security = securityOf(document, access);
    node.parameters = [...(node.parameters ?? []), { $ref: "#/components/parameters/ApiVersion" }];
    addHeaders(document, operation);
    for (const [status, name] of Object.entries(pipelineResponses(operation))) {
      node.responses[status] ??= { $ref: `#/components/responses/${name}` };
    }
  }
  return document;
}
