import { type Body, type Document, follow, listOperations, type Operation } from "@forgeline/codegen";
import { createAjv } from "@forgeline/server/test-support";
import { readPublicDescription, routeKey } from "./public-routes.ts";

/** Rewrites the two OpenAPI 3.0 habits that JSON Schema reads differently, and drops examples that look like ids. */
function reviver(key: string, value: unknown): unknown {
  if (key === "example" || key === "examples") return undefined;
  if (typeof value !== "object" || value === null) return value;
  const { nullable, discriminator: _, ...schema } = value as Record<string, unknown>;
  if (nullable === true) return { anyOf: [schema, { type: "null" }] };
  return nullable === false ? schema : value;
}

class Description {
  readonly #ajv = createAjv();
  readonly #document: Document;
  readonly #operations: Map<string, Operation>;

  constructor(name: string) {
    this.#document = readPublicDescription(name);
    this.#operations = new Map(listOperations(this.#document).map((operation) => [routeKey(operation), operation]));
    this.#ajv.addSchema(
      { components: { schemas: JSON.parse(JSON.stringify(this.#document.components.schemas), reviver) } },
      "public",
    );
  }

  find(operation: Operation): Operation | undefined {
    return this.#operations.get(routeKey(operation));
  }

  complaints(response: Body, body: unknown, variant: string | undefined): string[] {
    const { content = {} } = follow(this.#document, response);
    const media =
      content[`application/vnd.github.v3.${variant}+json`] ??
      content[`application/json+${variant}`] ??
      Object.values(content)[0];
    if (!media?.schema) return body === undefined ? [] : ["a body is not expected"];
    const validate = this.#ajv.compile(
      JSON.parse(JSON.stringify(media.schema).replaceAll('"#/', '"public#/'), reviver),
    );
    validate(body);
    return (validate.errors ?? []).map(
      ({ instancePath, message, params }) => `body${instancePath} ${message} ${JSON.stringify(params)}`,
    );
  }
}

const descriptions = new Map<string, Description>();

/** How an answer departs from GitHub's description. That of github.com is tried first. */
export function publicComplaints(operation: Operation, status: number, body: unknown, variant?: string): string[] {
  for (const name of ["api.github.com", "ghes-3.19", "ghec"]) {
    const description = descriptions.get(name) ?? new Description(name);
    descriptions.set(name, description);
    const theirs = description.find(operation);
    if (!theirs) continue;
    const response = theirs.responses[status];
    return response ? description.complaints(response, body, variant) : [`the status ${status} is not listed`];
  }
  return ["the operation is not described"];
}
