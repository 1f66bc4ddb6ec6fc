import { type Db, nameKey } from "../../kernel/db.ts";
import { Invalid } from "../../kernel/errors.ts";
import { compileOnce } from "../../platform/db/compiled-query.ts";
import { orgRoleOf, type RepoRole, type Visibility } from "../access/index.ts";
import type { Account, AccountRef } from "../accounts/index.ts";
import type { OrgRole } from "./tables.ts";

export interface Org extends Account {
  enterprise_id: number | null;
  default_role: RepoRole;
  /** The caller's role. Null also if their token does not cover the organization. */
  viewer_role: OrgRole | null;
}

declare module "../../kernel/http/handler.ts" {
  interface Parents {
    org?: Org;
  }
}

export const selectOrgs = (db: Db, visibility: Visibility) =>
  db
    .selectFrom("accounts")
    .innerJoin("organizations", "organizations.id", "accounts.id")
    .selectAll("accounts")
    .select(["enterprise_id", "default_role", orgRoleOf(visibility).as("viewer_role")]);

const lookUp = compileOnce(
  (db: Db, { id, key, ...visibility }: Visibility & { id: number | null; key: string | null }) =>
    selectOrgs(db, visibility).where((eb) => (key === null ? eb("accounts.id", "=", id) : eb("login_key", "=", key))),
);

export async function findOrg(db: Db, visibility: Visibility, loginOrId: string | number): Promise<Org | undefined> {
  const by = typeof loginOrId === "number" ? { id: loginOrId, key: null } : { id: null, key: nameKey(loginOrId) };
  return (await lookUp(db, { ...visibility, ...by }))[0];
}

export async function findOrgRole(db: Db, orgId: number, userId: number): Promise<OrgRole | undefined> {
  const query = db.selectFrom("org_members").select("role").where("org_id", "=", orgId).where("user_id", "=", userId);
  return (await query.executeTakeFirst())?.role;
}

export async function assertOrgMember(db: Db, org: AccountRef, user: AccountRef, field: string): Promise<void> {
  if (await findOrgRole(db, org.id, user.id)) return;
  throw new Invalid({ field, message: `${user.login} is not a member of ${org.login}.` });
}
