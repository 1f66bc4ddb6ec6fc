import type { Selectable } from "kysely";
import { assertLogin } from "./accounts.ts";
import { type Db, nameKey, stamps, type Timestamped } from "./db.ts";
import { Invalid } from "./errors.ts";
import { slugOf } from "./slug.ts";

interface EnterprisesTable extends Timestamped {
  slug: string;
  name: string;
}

interface EnterpriseTeamsTable extends Timestamped {
  enterprise_id: number;
  name: string;
  slug: string;
}

interface EnterpriseRolesTable extends Timestamped {
  enterprise_id: number;
  name: string;
  name_key: string;
  description: string | null;
  /** A JSON array of names. */
  permissions: string;
}

declare module "./db.ts" {
  interface Tables {
    enterprises: EnterprisesTable;
    enterprise_admins: { enterprise_id: number; user_id: number };
    enterprise_teams: EnterpriseTeamsTable;
    enterprise_team_members: { team_id: number; user_id: number };
    enterprise_roles: EnterpriseRolesTable;
    enterprise_role_users: { role_id: number; user_id: number };
    enterprise_role_teams: { role_id: number; team_id: number };
  }
}

export type Enterprise = Selectable<EnterprisesTable>;
export type EnterpriseTeam = Selectable<EnterpriseTeamsTable>;
export type EnterpriseRole = Selectable<EnterpriseRolesTable>;

const taken = (field: string, value: string) => (): Invalid =>
  new Invalid({ field, code: "already_exists", message: `The ${field} "${value}" is taken.` });

export function createEnterprise(
  db: Db,
  { slug, name = slug }: { slug: string; name?: string },
  now: string,
): Promise<Enterprise> {
  assertLogin(slug, "slug");
  return db
    .insertInto("enterprises")
    .values({ slug: nameKey(slug), name, ...stamps(now) })
    .onConflict((conflict) => conflict.doNothing())
    .returningAll()
    .executeTakeFirstOrThrow(taken("slug", slug));
}

export async function addEnterpriseAdmin(db: Db, enterpriseId: number, userId: number): Promise<void> {
  const row = { enterprise_id: enterpriseId, user_id: userId };
  await db
    .insertInto("enterprise_admins")
    .values(row)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Puts the organization on the enterprise plan. */
export async function addEnterpriseOrg(db: Db, enterpriseId: number, orgId: number): Promise<void> {
  await db
    .updateTable("organizations")
    .set({ enterprise_id: enterpriseId })
    .where("id", "=", orgId)
    .where((eb) => eb("enterprise_id", "is", null).or("enterprise_id", "=", enterpriseId))
    .returning("id")
    .executeTakeFirstOrThrow(
      () => new Invalid({ field: "organizations", message: "An organization belongs to one enterprise only." }),
    );
}

export function createEnterpriseTeam(db: Db, enterpriseId: number, name: string, now: string): Promise<EnterpriseTeam> {
  return db
    .insertInto("enterprise_teams")
    .values({ enterprise_id: enterpriseId, name, slug: slugOf(name), ...stamps(now) })
    .onConflict((conflict) => conflict.doNothing())
    .returningAll()
    .executeTakeFirstOrThrow(taken("name", name));
}

export async function addEnterpriseTeamMember(db: Db, teamId: number, userId: number): Promise<void> {
  const row = { team_id: teamId, user_id: userId };
  await db
    .insertInto("enterprise_team_members")
    .values(row)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export interface NewEnterpriseRole {
  name: string;
  description?: string;
  permissions: string[];
}

export function createEnterpriseRole(
  db: Db,
  enterpriseId: number,
  role: NewEnterpriseRole,
  now: string,
): Promise<EnterpriseRole> {
  const { name, description } = role;
  const permissions = JSON.stringify([...new Set(role.permissions)]);
  return db
    .insertInto("enterprise_roles")
    .values({ enterprise_id: enterpriseId, name, name_key: nameKey(name), description, permissions, ...stamps(now) })
    .onConflict((conflict) => conflict.doNothing())
    .returningAll()
    .executeTakeFirstOrThrow(taken("name", name));
}
