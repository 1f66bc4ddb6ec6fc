import type { PermissionTarget, RouteFacts, ValidationOverride } from "./runtime/index.ts";

// The part of OpenAPI 3.1 that the contract uses, with our extensions.

export interface Schema {
  $ref?: string;
  type?: string | string[];
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: Schema | boolean;
  propertyNames?: Schema;
  items?: Schema;
  allOf?: Schema[];
  oneOf?: Schema[];
  anyOf?: Schema[];
  enum?: unknown[];
  default?: unknown;
  "x-github-name"?: string;
  "x-github-values"?: Record<string, string>;
  "x-github"?: Schema & { absent?: true; single?: true };
  "x-markdown"?: true;
  "x-page-limit"?: number;
  "x-validation"?: ValidationOverride;
  [keyword: string]: unknown;
}

export interface Reference {
  $ref: string;
}

export interface Parameter {
  name: string;
  in: "path" | "query" | "header";
  required?: boolean;
  allowEmptyValue?: boolean;
  description?: string;
  schema: Schema;
  example?: unknown;
  "x-multi-segment"?: boolean;
  "x-github-name"?: string;
}

export interface Example {
  summary?: string;
  value: unknown;
}

export interface Media {
  schema: Schema;
  example?: unknown;
  examples?: Record<string, Example | Reference>;
}

export interface Body {
  description?: string;
  required?: boolean;
  headers?: Record<string, object>;
  content?: Record<string, Media>;
}

export interface OperationObject {
  operationId: string;
  summary: string;
  description?: string;
  tags: string[];
  parameters?: (Parameter | Reference)[];
  requestBody?: Body | Reference;
  responses: Record<string, Body | Reference>;
  security?: object[];
  "x-access": unknown;
  "x-source": string;
  "x-rate-limit"?: unknown;
  [extension: `x-${string}`]: unknown;
}

export type Method = RouteFacts["method"];
export const methods: readonly Method[] = ["get", "post", "put", "patch", "delete"];

export type PathItem = Partial<Record<Method, OperationObject>> & {
  parameters?: (Parameter | Reference)[];
  "x-github-path"?: string;
};

export interface PermissionEntry {
  title: string;
  target: PermissionTarget;
  workflow?: boolean;
  admin?: boolean;
  "x-github-name"?: string;
}

export interface Document {
  openapi: string;
  info: { title: string; version: string; description?: string };
  servers: { url: string; description?: string }[];
  security: object[];
  tags: { name: string; description: string; "x-resource"?: string }[];
  paths: Record<string, PathItem>;
  components: {
    schemas: Record<string, Schema>;
    responses: Record<string, Body>;
    parameters: Record<string, Parameter>;
    headers?: Record<string, object>;
  };
  "x-scopes": Record<string, string[]>;
  "x-permissions": Record<string, PermissionEntry>;
  "x-pipeline"?: {
    versionParameter: Parameter;
    headers: Record<string, object>;
    renderedFields: Record<string, Schema>;
    validation: object;
  };
  "x-validation"?: object;
}
