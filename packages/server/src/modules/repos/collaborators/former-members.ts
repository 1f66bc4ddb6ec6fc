// What happens to direct grants when someone leaves an organization.

import { batches, type Db } from "../../../kernel/db.ts";
import type { GrantedRole } from "../../access/index.ts";

/** Takes away the user's direct grants and invitations on the organization's repositories, and on users' private forks of them. */
export async function dropDirectGrants(db: Db, orgId: number, userId: number): Promise<void> {
  const forks = db
    .selectFrom("fork_upstreams")
    .innerJoin("repos", "repos.id", "fork_upstreams.repo_id")
    .innerJoin("accounts", "accounts.id", "repos.owner_id")
    .select("repos.id")
    .where("org_id", "=", orgId)
    .where("accounts.type", "=", "User");
  const repos = db.selectFrom("repos").select("id").where("owner_id", "=", orgId).unionAll(forks);
  for (const table of ["collaborators", "repo_invitations"] as const)
    await db.deleteFrom(table).where("user_id", "=", userId).where("repo_id", "in", repos).execute();
  await db.deleteFrom("repo_invitations").where("inviter_id", "=", userId).where("repo_id", "in", repos).execute();
}

/** Where a team gives the user more on a repository than their direct grant, the grant is raised to it. */
export async function keepTeamGrants(db: Db, orgId: number, userId: number): Promise<void> {
  const grants = await db
    .selectFrom("team_members")
    .innerJoin("team_lineage", "team_lineage.team_id", "team_members.team_id")
    .innerJoin("team_repos", "team_repos.team_id", "team_lineage.ancestor_id")
    .innerJoin("repos", "repos.id", "team_repos.repo_id")
    .select((eb) => ["team_repos.repo_id", eb.fn.max<GrantedRole>("team_repos.role").as("role")])
    .where("team_members.user_id", "=", userId)
    .where("repos.owner_id", "=", orgId)
    .groupBy("team_repos.repo_id")
    .execute();
  for (const batch of batches(grants)) {
    await db
      .insertInto("collaborators")
      .values(batch.map((grant) => ({ ...grant, user_id: userId })))
      .onConflict((conflict) =>
        conflict
          .columns(["repo_id", "user_id"])
          .doUpdateSet((eb) => ({ role: eb.ref("excluded.role") }))
          .whereRef("excluded.role", ">", "collaborators.role"),
      )
      .execute();
  }
}
