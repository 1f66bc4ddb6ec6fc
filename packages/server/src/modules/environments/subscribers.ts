import { type SqlBool, sql } from "kysely";
import type { Subscribers } from "../../kernel/events.ts";
import { grantedRole } from "../access/index.ts";

export const subscribers: Subscribers = {
  // An environment that loses all its reviewers still requires a review.
  async "repo.transferred"({ db }, { repo }) {
    const hasRole = sql`exists (select 1 from repos
      where repos.id = ${repo.id} and ${grantedRole(sql.ref<number>("environment_reviewers.user_id"))} > 0)`;
    await db
      .deleteFrom("environment_reviewers")
      .where("environment_id", "in", db.selectFrom("environments").select("id").where("repo_id", "=", repo.id))
      .where(sql<SqlBool>`(team_id is not null or not ${hasRole})`)
      .execute();
  },
};
