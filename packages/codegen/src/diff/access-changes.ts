import { accessRule } from "../access.ts";
import { listOperations } from "../document.ts";
import type { Document } from "../openapi.ts";
import type { AccessRule, PermissionNeed, Role } from "../runtime/index.ts";

const roleHierarchies: Role[][] = [
  ["repo-read", "repo-triage", "repo-write", "repo-maintain", "repo-admin"],
  ["org-member", "org-owner"],
  ["team-read", "team-maintainer", "org-owner"],
];

function roleIncludes(granted: Role, needed: Role): boolean {
  const hierarchy = roleHierarchies.find((roles) => roles.includes(granted) && roles.includes(needed));
  return (
    needed === "none" ||
    granted === needed ||
    (hierarchy !== undefined && hierarchy.indexOf(granted) > hierarchy.indexOf(needed))
  );
}

function permissionsInclude(granted: readonly PermissionNeed[], needs: readonly PermissionNeed[]): boolean {
  const withMetadata = [...granted, { name: "metadata", level: "read" }];
  return needs.every((need) =>
    withMetadata.some(({ name, level }) => name === need.name && [need.level, "write"].includes(level)),
  );
}

/** The callers that the old rule allowed and the new one refuses. */
function newlyRefused(before: AccessRule, after: AccessRule): string[] {
  const lost = (old: readonly string[], current: readonly string[]): string =>
    old.filter((item) => !current.includes(item)).join(", ");
  const tokens = lost(before.tokens, after.tokens);
  const scopes = after.scopes.length > 0 && (before.scopes.length > 0 ? lost(before.scopes, after.scopes) : "none");
  const enterprisePermissions = lost(before.orRoleWith, after.orRoleWith);
  const stillOpens = (granted: readonly PermissionNeed[]): boolean =>
    after.permissions.length === 0 || after.permissions.some((needs) => permissionsInclude(granted, needs));
  const grants = before.permissions.length > 0 ? before.permissions : [[]];
  return [
    tokens && `no longer takes these tokens: ${tokens}`,
    scopes && `no longer takes these scopes: ${scopes}`,
    !grants.every(stillOpens) &&
      `needs ${after.acceptedPermissions.service} instead of ${before.acceptedPermissions.service}`,
    enterprisePermissions && `no longer takes an enterprise role with: ${enterprisePermissions}`,
    !roleIncludes(before.role, after.role) && `needs the role ${after.role} instead of ${before.role}`,
    ...(["public", "orSelf", "orForkRun", "whenArchived"] as const).map(
      (key) => before[key] && !after[key] && `is no longer \`${key}\``,
    ),
  ].flatMap((change) => change || []);
}

/** The breaking changes in `x-access`, which Redocly's diff does not read. */
export function accessChanges(before: Document, after: Document): string[] {
  const current = new Map(listOperations(after).map((operation) => [operation.id, operation]));
  const narrowed = listOperations(before).flatMap((old) => {
    const operation = current.get(old.id);
    return operation
      ? newlyRefused(accessRule(before, old), accessRule(after, operation)).map((change) => `${old.id} ${change}.`)
      : [];
  });
  const removed = (["x-scopes", "x-permissions"] as const).flatMap((list) =>
    Object.keys(before[list]).flatMap((name) => (name in after[list] ? [] : `\`${name}\` was removed from ${list}.`)),
  );
  return [...narrowed, ...removed];
}
