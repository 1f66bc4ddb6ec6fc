import { type PermissionLevel, permissionTable } from "@forgeline/contract";
import type { Permissions } from "../../access/index.ts";
import { asMap, type Json } from "./model.ts";

/** Those that a file names but a workflow token cannot have here, such as `models`, are left out. */
function grant(levelOf: (name: string) => Json | undefined): Permissions {
  const granted: Permissions = {};
  for (const [name, { workflow }] of Object.entries(permissionTable)) {
    const level = levelOf(name.replaceAll("_", "-"));
    if (workflow && (level === "read" || level === "write")) granted[name] = level;
  }
  return { ...granted, metadata: "read" };
}

/** All that a workflow token can have, at one level. */
export const everyPermission = (level: PermissionLevel): Permissions => grant(() => level);

/** Beside the token's permissions, `id_token` says that the job may ask for OIDC tokens. No default grants it. */
export function readPermissions(declared: Json | undefined): Permissions | null {
  if (declared === undefined) return null;
  const levelOf = (name: string): Json | undefined =>
    typeof declared === "string" ? declared.replace("-all", "") : asMap(declared)[name];
  return levelOf("id-token") === "write" ? { ...grant(levelOf), id_token: "write" } : grant(levelOf);
}

/** For a job that declares none, by the policy's `default_workflow_permissions`. */
export const defaultPermissions = (level: "read" | "write"): Permissions =>
  level === "write" ? everyPermission("write") : { metadata: "read", contents: "read", packages: "read" };
