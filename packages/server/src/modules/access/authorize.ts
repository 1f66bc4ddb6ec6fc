import type { Permission, PermissionLevel, Scope } from "@forgeline/contract";
import type { Db } from "../../kernel/db.ts";
import { Forbidden } from "../../kernel/errors.ts";
import { compileOnce } from "../../platform/db/compiled-query.ts";
import { holdsLevel } from "./grants.ts";
import type { Viewer } from "./viewer.ts";
import { coversAccount, type Visibility } from "./visibility.ts";

export function notAccessible({ kind }: Viewer): Forbidden {
  const personal = kind === "fine-grained" || kind === "classic";
  return new Forbidden(`Resource not accessible by ${personal ? "personal access token" : "integration"}`);
}

const coveredAccount = compileOnce((db: Db, { id, ...visibility }: Visibility & { id: number }) =>
  db
    .selectFrom("accounts")
    .select("id")
    .where("id", "=", id)
    .where((eb) => coversAccount(visibility, eb.ref("accounts.id"))),
);

/** Whether the token covers this account. */
export const covers = async (db: Db, { visibility }: Viewer, id: number): Promise<boolean> =>
  (await coveredAccount(db, { ...visibility, id })).length > 0;

export const archivedRefusal = (): Forbidden => new Forbidden("Repository was archived so is read-only.");
export const lockedRefusal = (): Forbidden => new Forbidden("Repository has been locked for migration.");
export const suspendedRefusal = (): Forbidden =>
  new Forbidden("This fork is suspended, so it can only be read or deleted.");

/**
 * Whether the token has a scope, or a permission on an account. For what `x-access` cannot say, because it
 * depends on the body or decides only which fields are shown.
 */
export async function tokenGrants(
  db: Db,
  viewer: Viewer,
  grant: { scope: Scope; permission: Permission; level: PermissionLevel; accountId: number },
): Promise<boolean> {
  if (viewer.scopes) return viewer.scopes.has(grant.scope);
  return holdsLevel(viewer.permissions ?? {}, grant.permission, grant.level) && covers(db, viewer, grant.accountId);
}
