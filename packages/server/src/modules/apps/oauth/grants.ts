import { type Permission, type PermissionTarget, permissionTable, type Scope } from "@forgeline/contract";
import { Forbidden, Invalid } from "../../../kernel/errors.ts";
import { checkScopes, type Permissions, type Viewer } from "../../access/index.ts";
import type { Client } from "../clients.ts";
import type { OAuthGrant } from "../tables.ts";
import { OAuthError } from "./errors.ts";

export const scopesIn = ({ scopes }: OAuthGrant): string[] => (scopes ? scopes.split(",") : []);
export const permissionsIn = ({ permissions }: OAuthGrant): Permissions => JSON.parse(permissions ?? "{}");

export function grantAskedBy({ permissions }: Client, scope = ""): OAuthGrant {
  if (permissions !== null) return { scopes: null, permissions };
  try {
    return { scopes: checkScopes(scope.split(/[\s,]+/).filter(Boolean)).join(","), permissions };
  } catch (error) {
    throw error instanceof Invalid ? new OAuthError("invalid_scope", error.faults[0]?.message) : error;
  }
}

const scopeByTarget: Record<PermissionTarget, Scope> = {
  repository: "repo",
  organization: "admin:org",
  user: "user",
  enterprise: "admin:enterprise",
};

/** For the permissions that reach beyond the scope of their target. */
const furtherScopes: Partial<Record<Permission, { read?: Scope[]; write: Scope[] }>> = {
  administration: { write: ["delete_repo"] },
  workflows: { write: ["workflow"] },
  packages: { read: ["read:packages"], write: ["write:packages", "delete:packages"] },
  repository_hooks: { read: ["read:repo_hook"], write: ["admin:repo_hook"] },
  organization_hooks: { read: ["admin:org_hook"], write: ["admin:org_hook"] },
  git_ssh_keys: { read: ["read:public_key"], write: ["admin:public_key"] },
  git_signing_ssh_public_keys: { read: ["read:ssh_signing_key"], write: ["admin:ssh_signing_key"] },
  gists: { read: ["gist"], write: ["gist"] },
  gpg_keys: { read: ["read:gpg_key"], write: ["admin:gpg_key"] },
};

/** The scopes of a classic token that is at least as strong as the grant. */
export function scopesNeededFor(grant: OAuthGrant): string[] {
  const forPermissions = Object.entries(permissionsIn(grant)).flatMap(([name, level = "read"]) => [
    scopeByTarget[permissionTable[name as Permission].target],
    ...(furtherScopes[name as Permission]?.[level === "read" ? "read" : "write"] ?? []),
  ]);
  return [...new Set([...scopesIn(grant), ...forPermissions])].sort();
}

export const scopesLacking = (viewer: Viewer, scopes: readonly string[]): string[] =>
  scopes.filter((scope) => !viewer.scopes?.has(scope));

export function assertHoldsScopes(viewer: Viewer, scopes: readonly string[]): void {
  const lacking = scopesLacking(viewer, scopes);
  if (lacking.length > 0) {
    throw new Forbidden(`A token can grant only what it holds. This one lacks: ${lacking.join(", ")}.`);
  }
}

export const classicTokenRequired = (): Forbidden => new Forbidden("Only a classic token can authorize an app.");

/** Checks that the viewer may give the grant. Returns the columns that record who consented, and with which token. */
export function consentOf(viewer: Viewer, grant: OAuthGrant): { user_id: number; parent_id: number } {
  if (viewer.token?.kind !== "classic") throw classicTokenRequired();
  assertHoldsScopes(viewer, scopesNeededFor(grant));
  return { user_id: viewer.token.actor_id, parent_id: viewer.token.id };
}
