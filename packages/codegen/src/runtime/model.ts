// The shapes of the generated tables. The server reads them at run time, so this folder imports no build tool.

export const dialects = ["service", "github"] as const;
export type Dialect = (typeof dialects)[number];
export type PerDialect<T> = Record<Dialect, T>;

export const userTokenKinds = ["classic", "oauth", "fine-grained", "app-user"] as const;
export const storedTokenKinds = [...userTokenKinds, "installation", "workflow"] as const;
export type StoredTokenKind = (typeof storedTokenKinds)[number];
export const runnerTokenKinds = ["runner", "runner-enrolment"] as const;
export const tokenKinds = [...storedTokenKinds, "app-jwt", "oauth-client", ...runnerTokenKinds] as const;
export type TokenKind = (typeof tokenKinds)[number];

export const roles = [
  "none",
  "repo-read",
  "repo-triage",
  "repo-write",
  "repo-maintain",
  "repo-admin",
  "org-member",
  "org-owner",
  "team-read",
  "team-maintainer",
  "enterprise-admin",
  "site-admin",
] as const;
export type Role = (typeof roles)[number];

export type PermissionLevel = "read" | "write" | "admin";
export type PermissionTarget = "repository" | "organization" | "user" | "enterprise";

export interface PermissionInfo {
  title: string;
  target: PermissionTarget;
  workflow: boolean;
  /** True if the permission has the level `admin` above `write`. */
  admin: boolean;
  githubName: string;
}

export interface PermissionNeed {
  name: string;
  level: PermissionLevel;
  target: PermissionTarget;
}

export interface AccessRule {
  tokens: readonly TokenKind[];
  /** Any one is enough. The scopes that include a declared one are listed too. */
  scopes: readonly string[];
  /** The caller needs all the permissions of any one inner list. */
  permissions: readonly (readonly PermissionNeed[])[];
  acceptedPermissions: PerDialect<string>;
  role: Role;
  /** An enterprise or organization role with any of these permissions stands in for `role`. */
  orRoleWith: readonly string[];
  public: boolean;
  orSelf: boolean;
  /** A fork's job is judged by the permissions that it asked for, which its token lacks. */
  orForkRun?: true;
  whenArchived: boolean;
}

/** What an item of a 422's `errors` says, in place of the defaults. */
export interface ValidationOverride {
  resource?: string;
  field?: string;
  code?: string;
}

/** Where a JSON value has properties, and where the github dialect spells or types it differently. */
export interface Shape {
  properties?: Record<string, Shape>;
  items?: Shape;
  values?: Shape;
  /** Any JSON value, which is kept whole. */
  whole?: true;
  time?: true;
  validation?: ValidationOverride;
  githubName?: string;
  githubKeys?: Record<string, string>;
  githubValues?: Record<string, string>;
  githubType?: "integer" | "number";
  /** The property is left out. */
  githubAbsent?: true;
  /** The array is replaced by its only item, or by null. */
  githubSingle?: true;
}

export type Parent = "repo" | "org" | "team" | "enterprise" | "account";

export interface QueryParameter {
  name: string;
  type: "string" | "time" | "number" | "boolean";
  list?: true;
  /** Without it, an empty value is the same as none. */
  allowsEmpty?: true;
  githubValues?: Record<string, string>;
}

export interface Paging {
  style: "page" | "cursor";
  size: PerDialect<{ default: number; limit: number }>;
}

export const rateLimitResources = ["core", "search", "graphql", "lfs"] as const;
export type RateLimitResource = (typeof rateLimitResources)[number];

export interface RateLimitFacts {
  /** The primary budget that the request counts against, and that its headers report. */
  resource: RateLimitResource;
  /** True if the request does not count against that budget. */
  free: boolean;
  /** Its cost against the secondary limit. The default is the server's cost for a read or a write. */
  points?: number;
  createsContent: boolean;
}

export type BodyKind = "json" | "text" | "bytes";

/** What a `createRoute` definition holds beside its schemas. */
export interface RouteFacts {
  method: "get" | "post" | "put" | "patch" | "delete";
  path: string;
  /** The path in the github dialect, if that differs. */
  githubPath?: string;
  /** Hono's patterns for it: both dialects' paths, with the parameters that may hold slashes marked. */
  routingPaths: string[];
  tag: string;
  resource: string;
  parents: readonly Parent[];
  queryParameters: readonly QueryParameter[];
  paging?: Paging;
  rateLimit: RateLimitFacts;
  body?: { kind: BodyKind; shape: Shape; objectOnly: boolean };
  /** It has a body, and yet runs as a GET does, without a transaction. */
  readOnly?: true;
  /** The 200 response has a `Last-Modified` header. */
  lastModified?: true;
  /** By status, and by `status:variant` for a vendor media type such as `200:star`. `markdown` leads to its `x-markdown` records. */
  replies: Record<string, { type: string; shape?: Shape; markdown?: string[][] }>;
}

export const pathIn = (dialect: Dialect, { path, githubPath = path }: RouteFacts): string =>
  dialect === "github" ? githubPath : path;
