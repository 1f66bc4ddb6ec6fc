import { readFileSync } from "node:fs";
import {
  type Document,
  inline,
  listOperations,
  mapSubschemas,
  mediaVariant,
  type Operation,
  type Schema,
  withoutAnnotations,
} from "@forgeline/codegen";
import type { Dialect } from "@forgeline/contract";
import { contractFile } from "@forgeline/contract/documents";
import { Ajv2020, type ValidateFunction } from "ajv/dist/2020.js";
import addFormats from "ajv-formats";
import { bodyVariants } from "../api/rest/rendered-bodies.ts";

export function createAjv(): Ajv2020 {
  const ajv = new Ajv2020({ strict: false, allErrors: true, validateSchema: false, code: { optimize: false } });
  addFormats.default(ajv);
  return ajv;
}

/** The published schemas allow more fields, so that clients keep working when one is added. Our answers may not. */
function closed(schema: Schema): Schema {
  const copy = mapSubschemas(schema, closed);
  return copy.properties ? { additionalProperties: false, ...copy } : copy;
}

export interface Exchange {
  operationId: string | undefined;
  method: string;
  status: number;
  headers: Headers;
  text: string;
}

/** One dialect of the contract, able to judge an answer. */
export class Contract {
  readonly document: Document;
  readonly operations: Map<string, Operation>;
  readonly #ajv = createAjv();
  readonly #bySchema = new Map<string, ValidateFunction>();

  constructor(dialect: Dialect) {
    this.document = JSON.parse(readFileSync(contractFile(dialect), "utf8"));
    this.operations = new Map(listOperations(this.document).map((operation) => [operation.id, operation]));
  }

  /** How the answer breaks the contract, if it does. */
  faultIn({ operationId, method, status, headers, text }: Exchange): string | undefined {
    const operation = this.operations.get(operationId ?? "");
    const response = operation ? operation.responses[status] : this.document.components.responses.NotFound;
    if (!response) return `the status ${status} is not declared`;
    if (!response.content || method === "HEAD") return text === "" ? undefined : "it has a body, and none is declared";

    const named = /param=([a-z-]+)/.exec(
      headers.get("x-service-media-type") ?? headers.get("x-github-media-type") ?? "",
    )?.[1];
    // These only add fields, which the plain JSON declares.
    const addsFields =
      bodyVariants.includes(named ?? "") && headers.get("content-type")?.startsWith("application/json");
    const variant = addsFields ? undefined : named;
    const [type = "", media] = Object.entries(response.content).find(([name]) => mediaVariant(name) === variant) ?? [];
    const expectedType = type.endsWith("json") && variant !== "sarif" ? "application/json" : type;
    if (!media || !headers.get("content-type")?.startsWith(expectedType))
      return `its Content-Type is not ${expectedType}`;
    const validate = this.#validator(media.schema);
    if (validate(type.endsWith("json") ? JSON.parse(text) : text)) return undefined;
    return validate.errors
      ?.map((error) => `body${error.instancePath} ${error.message} ${JSON.stringify(error.params)}`)
      .join("; ");
  }

  #validator(schema: Schema): ValidateFunction {
    const key = JSON.stringify(schema);
    const validate =
      this.#bySchema.get(key) ?? this.#ajv.compile(closed(withoutAnnotations(inline(this.document, schema))));
    this.#bySchema.set(key, validate);
    return validate;
  }
}

const contracts: Partial<Record<Dialect, Contract>> = {};

export function contractOf(dialect: Dialect): Contract {
  contracts[dialect] ??= new Contract(dialect);
  return contracts[dialect];
}
