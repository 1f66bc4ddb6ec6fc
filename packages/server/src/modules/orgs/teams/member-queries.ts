import { type RawBuilder, type SelectQueryBuilder, type SqlBool, sql } from "kysely";
import type { Db, Tables } from "../../../kernel/db.ts";
import type { TeamRole, TeamRow } from "../tables.ts";
import { subtreeOf } from "./nesting.ts";

/** The role of the current row of `accounts`, who is in the team. Maintaining a team below it does not count. */
export const memberRole = (team: Record<"id" | "org_id", number | RawBuilder<unknown>>): RawBuilder<TeamRole> =>
  sql`(case when exists (select 1 from team_members
      where team_id = ${team.id} and user_id = accounts.id and role = 'maintainer')
    or exists (select 1 from org_members where org_id = ${team.org_id} and user_id = accounts.id and role = 'admin')
    then 'maintainer' else 'member' end)`;

/** The accounts in the team or in one below it, by id. No column is selected yet. */
export const selectMembers = (
  db: Db,
  team: TeamRow,
  role: TeamRole | "all",
): SelectQueryBuilder<Tables, "accounts", object> =>
  db
    .selectFrom("accounts")
    .where(
      "accounts.id",
      "in",
      db.selectFrom("team_members").select("user_id").where("team_id", "in", subtreeOf(team.id)),
    )
    .$if(role !== "all", (members) => members.where(sql<SqlBool>`${memberRole(team)} = ${role}`))
    .orderBy("accounts.id");
