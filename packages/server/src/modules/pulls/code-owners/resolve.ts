import { sql } from "kysely";
import { batches, type Db, nameKey } from "../../../kernel/db.ts";
import { isLiveAccount } from "../../../kernel/soft-deletion.ts";
import { grantedRole, repoRole } from "../../access/index.ts";
import { type AccountRef, accountRefColumns } from "../../accounts/index.ts";
import type { Repo } from "../../repos/index.ts";

export type OwnedRepo = Pick<Repo, "id" | "owner_id" | "owner_login">;

export interface OwningTeam {
  id: number;
  slug: string;
}

/** By the name in the file, in lower case. Several names may lead to one user. */
export interface KnownOwners {
  users: Map<string, AccountRef>;
  teams: Map<string, OwningTeam>;
}

export const isTeamName = (name: string): boolean => name.startsWith("@") && name.includes("/");

const writersOf = (db: Db, repo: OwnedRepo) =>
  db
    .selectFrom("accounts")
    .select(accountRefColumns)
    .where("accounts.type", "=", "User")
    .where(isLiveAccount())
    .where(
      sql<number>`(select ${grantedRole(sql.ref("accounts.id"))} from repos where repos.id = ${repo.id})`,
      ">=",
      repoRole.write,
    );

/** A team inherits the access of those above it. */
const writingTeamsOf = (db: Db, repo: OwnedRepo) =>
  db
    .selectFrom("teams")
    .innerJoin("team_lineage", "team_lineage.team_id", "teams.id")
    .innerJoin("team_repos", "team_repos.team_id", "team_lineage.ancestor_id")
    .select(["teams.id", "teams.slug"])
    .where("teams.org_id", "=", repo.owner_id)
    .where("teams.privacy", "=", "closed")
    .where("team_repos.repo_id", "=", repo.id)
    .where("team_repos.role", ">=", repoRole.write);

/** Those of the names that can own code here: users with write access, and teams with it that are not secret. */
export async function resolveOwners(db: Db, repo: OwnedRepo, names: string[]): Promise<KnownOwners> {
  const known: KnownOwners = { users: new Map(), teams: new Map() };
  const org = `@${nameKey(repo.owner_login)}/`;
  const logins = names.filter((name) => name.startsWith("@") && !isTeamName(name)).map((name) => name.slice(1));
  const slugs = names.filter((name) => name.startsWith(org)).map((name) => name.slice(org.length));

  for (const keys of batches(logins)) {
    for (const user of await writersOf(db, repo).where("login_key", "in", keys).execute())
      known.users.set(`@${nameKey(user.login)}`, user);
  }
  for (const keys of batches(names.filter((name) => !name.startsWith("@")))) {
    const holders = writersOf(db, repo).innerJoin("emails", "emails.user_id", "accounts.id").select("email_key");
    const rows = await holders.where("email_key", "in", keys).where("emails.verified", "=", 1).execute();
    for (const { email_key, ...user } of rows) known.users.set(email_key, user);
  }
  for (const keys of batches(slugs)) {
    for (const team of await writingTeamsOf(db, repo).where("teams.slug", "in", keys).execute())
      known.teams.set(org + team.slug, team);
  }
  return known;
}
