import { type RawBuilder, type SqlBool, sql } from "kysely";
import { type Db, type Flag, nameKey } from "../../../kernel/db.ts";
import { isLiveAccount } from "../../../kernel/soft-deletion.ts";
import { reachesRepo, repoRole, repoRoleOf, type Visibility, visibleTo } from "../../access/index.ts";
import type { AccountRef } from "../../accounts/index.ts";
import { inTeam } from "../../orgs/index.ts";
import { managesSecurityOf } from "../../repos/index.ts";
import { findAdvisory } from "../advisories/queries.ts";
import type { Part, RepoAdvisory } from "./tables.ts";

export interface ViewedAdvisory extends RepoAdvisory {
  /** The caller manages it or collaborates on it, and so may see it in any state. */
  viewer_is_insider: Flag;
}

function isInsider(visibility: Visibility): RawBuilder<SqlBool> {
  const manages = sql<SqlBool>`(${repoRoleOf(visibility)} >= ${sql.lit(repoRole.admin)} or ${managesSecurityOf(visibility)} = 1)`;
  const { userId } = visibility;
  if (userId === null) return manages;
  return sql`(${manages} or (${reachesRepo(visibility)} and exists (
    select 1 from repo_advisory_people ap
      where ap.advisory_id = repo_advisories.id and ap.user_id = ${userId} and ap.part = 'collaborator'
    union all select 1 from repo_advisory_teams ta
      where ta.advisory_id = repo_advisories.id and ${inTeam(sql.ref<number>("ta.team_id"), userId)})))`;
}

/** The start of every query for a caller. */
export const selectAdvisories = (db: Db, visibility: Visibility) =>
  db
    .selectFrom("repo_advisories")
    .innerJoin("repos", "repos.id", "repo_advisories.repo_id")
    .selectAll("repo_advisories")
    .select(sql<Flag>`(case when ${isInsider(visibility)} then 1 else 0 end)`.as("viewer_is_insider"))
    .where(visibleTo(visibility))
    .where(sql<SqlBool>`(repo_advisories.published_at is not null or ${isInsider(visibility)})`);

export const findRepoAdvisory = (
  db: Db,
  visibility: Visibility,
  repoId: number,
  ghsaId: string,
): Promise<ViewedAdvisory | undefined> =>
  selectAdvisories(db, visibility)
    .where("repo_advisories.repo_id", "=", repoId)
    .where("ghsa_key", "=", nameKey(ghsaId))
    .executeTakeFirst();

export async function isIdTaken(db: Db, ghsaId: string): Promise<boolean> {
  const own = db.selectFrom("repo_advisories").select("id").where("ghsa_key", "=", nameKey(ghsaId));
  return ((await own.executeTakeFirst()) ?? (await findAdvisory(db, ghsaId))) !== undefined;
}

/** In the order in which they were named. */
export const peopleOf = (
  db: Db,
  advisoryIds: number[],
): Promise<(AccountRef & { advisory_id: number; part: Part })[]> =>
  db
    .selectFrom("repo_advisory_people as people")
    .innerJoin("accounts", "accounts.id", "people.user_id")
    .select(["accounts.id", "login", "type", "site_admin", "advisory_id", "part"])
    .where("advisory_id", "in", advisoryIds)
    .where(isLiveAccount())
    .orderBy("people.id")
    .execute();
