import * as z from "zod";
import { isReadOnly, type Operation } from "./document.ts";
import type { Document } from "./openapi.ts";
import { parentsOf } from "./route-facts.ts";
import {
  type AccessRule,
  type PermissionInfo,
  type PermissionNeed,
  roles,
  runnerTokenKinds,
  storedTokenKinds,
  tokenKinds,
  userTokenKinds,
} from "./runtime/index.ts";
import { mapValues } from "./schema.ts";
import { operationError } from "./source.ts";

const grants = z.array(z.record(z.string(), z.enum(["read", "write", "admin"]))).min(1);

const declarationSchema = z.strictObject({
  tokens: z.preprocess(
    (value) =>
      value === "any" ? storedTokenKinds : value === "users" ? userTokenKinds : value === "none" ? [] : value,
    z.array(z.enum(tokenKinds), "expected `any`, `users`, `none` or a list of token kinds"),
  ),
  scopes: z.array(z.string()).default([]),
  permissions: z.union([z.strictObject({ allOf: grants }), z.strictObject({ anyOf: grants })]).optional(),
  role: z.enum(roles),
  public: z.boolean().default(false),
  orRoleWith: z.array(z.string()).min(1).optional(),
  orSelf: z.boolean().optional(),
  orForkRun: z.boolean().optional(),
  whenArchived: z.boolean().optional(),
});

export type AccessDeclaration = z.infer<typeof declarationSchema>;

export function readAccess(operation: Operation): AccessDeclaration {
  const result = declarationSchema.safeParse(operation.node["x-access"]);
  if (result.success) return result.data;
  const problems = result.error.issues.map(({ path, message }) => `${["x-access", ...path].join(".")}: ${message}`);
  throw operationError(operation.id, problems.join("; "));
}

/** Maps each scope to itself and all the scopes that it includes. */
export function scopeTable(document: Document): Record<string, string[]> {
  const expand = (scope: string): string[] => [scope, ...(document["x-scopes"][scope] ?? []).flatMap(expand)];
  return mapValues(document["x-scopes"], (_, scope) => expand(scope));
}

export function permissionTable(document: Document): Record<string, PermissionInfo> {
  return mapValues(document["x-permissions"], ({ title, target, workflow = false, admin = false, ...entry }, name) => ({
    title,
    target,
    workflow,
    admin,
    githubName: entry["x-github-name"] ?? name,
  }));
}

/** Says why a well-formed rule could not be enforced, or would allow more callers than its author meant. */
function findRuleProblem(operation: Operation, rule: AccessRule): string | undefined {
  const parents = parentsOf(operation);
  const guarded = !isReadOnly(operation) || !["none", "repo-read"].includes(rule.role);
  const takes = (...kinds: string[]): boolean => rule.tokens.some((kind) => kinds.includes(kind));
  const standsAlone = rule.tokens.length === 0 || takes("oauth-client", ...runnerTokenKinds);
  if (standsAlone && (rule.tokens.length > 1 || rule.role !== "none" || rule.public)) {
    return "`none`, `oauth-client`, `runner` and `runner-enrolment` each stand alone, with the role `none`";
  }
  if (rule.role.startsWith("repo-") && !parents.includes("repo"))
    return "a repository role needs {owner}/{repo} in the path";
  if (rule.role.startsWith("org-") && !parents.includes("org")) return "an organization role needs {org} in the path";
  if (rule.role.startsWith("team-") && !parents.includes("team")) return "a team role needs a team in the path";
  if (rule.role === "enterprise-admin" && !parents.includes("enterprise")) {
    return "an enterprise role needs {enterprise} in the path";
  }
  if (rule.orRoleWith.length > 0 && !parents.some((parent) => ["enterprise", "org", "repo"].includes(parent))) {
    return "`orRoleWith` needs {enterprise}, {org} or {owner}/{repo} in the path";
  }
  if (rule.orSelf && !parents.includes("account")) return "`orSelf` needs {username} in the path";
  if (guarded && rule.public)
    return "only a GET, or an `x-read-only` operation, with the role `none` or `repo-read` can be `public`";
  if (guarded && takes("classic", "oauth") && rule.scopes.length === 0) {
    return "without `scopes`, a token that has none would be let in";
  }
  if (guarded && takes("fine-grained", "app-user", "installation", "workflow") && rule.permissions.length === 0) {
    return "without `permissions`, a token that has none would be let in";
  }
  return undefined;
}

export function accessRule(document: Document, operation: Operation): AccessRule {
  const { tokens, scopes, permissions, role, orSelf = false, whenArchived = false, ...rest } = readAccess(operation);
  const catalogue = permissionTable(document);
  const included = scopeTable(document);
  const unknownScope = scopes.find((scope) => !Object.hasOwn(included, scope));
  if (unknownScope) throw operationError(operation.id, `the scope ${unknownScope} is not in spec/shared/scopes.yaml`);

  const toNeeds = (grant: Record<string, PermissionNeed["level"]>): PermissionNeed[] =>
    Object.entries(grant).map(([name, level]) => {
      const target = catalogue[name]?.target;
      if (!target) throw operationError(operation.id, `the permission ${name} is not in spec/shared/permissions.yaml`);
      return { name, level, target };
    });
  const alternatives = !permissions
    ? []
    : "allOf" in permissions
      ? [permissions.allOf.flatMap(toNeeds)]
      : permissions.anyOf.map(toNeeds);
  const header = (spell: (name: string) => string | undefined): string =>
    alternatives.map((needs) => needs.map(({ name, level }) => `${spell(name)}=${level}`).join(",")).join("; ") ||
    "allows_permissionless_access=true";

  const rule: AccessRule = {
    tokens,
    scopes: Object.keys(included)
      .filter((scope) => included[scope]?.some((child) => scopes.includes(child)))
      .sort(),
    permissions: alternatives,
    acceptedPermissions: { service: header((name) => name), github: header((name) => catalogue[name]?.githubName) },
    role,
    orRoleWith: rest.orRoleWith ?? [],
    public: rest.public,
    orSelf,
    ...(rest.orForkRun && { orForkRun: true }),
    whenArchived,
  };
  const problem = findRuleProblem(operation, rule);
  if (problem) throw operationError(operation.id, `x-access: ${problem}`);
  return rule;
}
