import { type RawBuilder, sql } from "kysely";
import { reachesRepo, type Sight } from "../access/sight.ts";
import type { Flag } from "../db.ts";
import { securityManager } from "../organization-roles.ts";

/** The caller is a security manager of the owner of the current row of `repos`, and the token's grant extends to it. */
export function managesSecurityOf(sight: Sight): RawBuilder<Flag> {
  if (sight.userId === null) return sql`0`;
  const role = sql.lit(securityManager.id);
  // The sub-select does not depend on the row, so a list runs it once.
  return sql`(case when repos.owner_id in (
      select ru.org_id from org_role_users ru where ru.user_id = ${sight.userId} and ru.role_id = ${role}
      union all select rt.org_id from team_members tm join team_lineage l on l.team_id = tm.team_id
        join org_role_teams rt on rt.team_id = l.ancestor_id where tm.user_id = ${sight.userId} and rt.role_id = ${role}
    ) and ${reachesRepo(sight)} then 1 else 0 end)`;
}
