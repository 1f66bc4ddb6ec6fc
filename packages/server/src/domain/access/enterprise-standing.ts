import { sql } from "kysely";
import { type Db, nameKey } from "../db.ts";
import type { Enterprise } from "../enterprises.ts";
import { coversAccount, type Sight } from "./sight.ts";

/** An enterprise, with what one viewer is in it. */
export interface ViewedEnterprise extends Enterprise {
  /** The token's grant extends to it: through one of its organizations, or as the user's own token. */
  covered: boolean;
  viewerIsAdmin: boolean;
  /** From the roles that the viewer holds, directly and through teams. */
  viewerPermissions: string[];
}

async function isCovered(db: Db, sight: Sight, enterpriseId: number): Promise<boolean> {
  if (!sight.granted || sight.userId === null) return false;
  if (sight.onlyWhereInstalledAppId === null && [null, sight.userId].includes(sight.onlyAccountId)) return true;
  const orgs = db.selectFrom("organizations").select("id").where("enterprise_id", "=", enterpriseId);
  return (
    (await orgs
      .where(coversAccount(sight, sql.ref("organizations.id")))
      .limit(1)
      .executeTakeFirst()) !== undefined
  );
}

async function heldPermissions(db: Db, enterpriseId: number, userId: number): Promise<string[]> {
  const direct = db.selectFrom("enterprise_role_users").select("role_id").where("user_id", "=", userId);
  const throughTeams = db
    .selectFrom("enterprise_role_teams")
    .innerJoin("enterprise_team_members", "enterprise_team_members.team_id", "enterprise_role_teams.team_id")
    .select("role_id")
    .where("user_id", "=", userId);
  const roles = await db
    .selectFrom("enterprise_roles")
    .select("permissions")
    .where("enterprise_id", "=", enterpriseId)
    .where((eb) => eb("id", "in", direct).or("id", "in", throughTeams))
    .execute();
  return roles.flatMap(({ permissions }): string[] => JSON.parse(permissions));
}

/** By slug or, where no enterprise has that slug, by id. */
export async function findEnterprise(db: Db, sight: Sight, slugOrId: string): Promise<ViewedEnterprise | undefined> {
  const all = db.selectFrom("enterprises").selectAll();
  const enterprise =
    (await all.where("slug", "=", nameKey(slugOrId)).executeTakeFirst()) ??
    (/^\d{1,15}$/.test(slugOrId) ? await all.where("id", "=", Number(slugOrId)).executeTakeFirst() : undefined);
  if (!enterprise) return undefined;
  const { userId } = sight;
  if (userId === null || !(await isCovered(db, sight, enterprise.id))) {
    return { ...enterprise, covered: false, viewerIsAdmin: false, viewerPermissions: [] };
  }
  const admins = db.selectFrom("enterprise_admins").select("user_id").where("enterprise_id", "=", enterprise.id);
  const viewerIsAdmin = (await admins.where("user_id", "=", userId).executeTakeFirst()) !== undefined;
  return {
    ...enterprise,
    covered: true,
    viewerIsAdmin,
    viewerPermissions: await heldPermissions(db, enterprise.id, userId),
  };
}
