import type { Db } from "../../kernel/db.ts";
import { type Account, socialAccountsOf } from "../accounts/index.ts";
import { optionsOf, type Repo } from "../repos/index.ts";
import type { OwnerRecord, RepositoryRecord } from "./archive-format.ts";
import { hookRecords, repoAutomationEntries } from "./export-automation.ts";
import { orgPolicies, repoPolicies } from "./export-policies.ts";
import { issueTypeRecords } from "./issue-types.ts";
import { jsonEntry } from "./json-entries.ts";
import { leftOutOf } from "./left-out.ts";
import { assetEntries } from "./records/export-releases.ts";
import { lists, recordEntries } from "./records/lists.ts";
import { loginOf, type RepoExport } from "./records/repo-export.ts";
import type { TarEntry } from "./tarball.ts";

// Every column is named, so that a new one cannot slip into an archive.

async function organizationRecord(db: Db, orgId: number): Promise<OwnerRecord["organization"]> {
  const org = await db.selectFrom("organizations").select("default_role").where("id", "=", orgId).executeTakeFirst();
  if (!org) return null;
  const members = await db
    .selectFrom("org_members")
    .select([loginOf("user_id").as("login"), "role", "is_public"])
    .where("org_id", "=", orgId)
    .orderBy("login")
    .execute();
  const teams = await db
    .selectFrom("teams")
    .leftJoin("teams as above", "above.id", "teams.parent_id")
    .select(["teams.id", "teams.name", "teams.description", "teams.privacy", "teams.permission", "teams.muted"])
    .select("above.slug as parent")
    .where("teams.org_id", "=", orgId)
    .orderBy("teams.id")
    .execute();
  const memberships = await db
    .selectFrom("team_members")
    .innerJoin("teams", "teams.id", "team_id")
    .select(["team_id", loginOf("user_id").as("login"), "role"])
    .where("org_id", "=", orgId)
    .orderBy("login")
    .execute();
  const membershipsOf = new Map(teams.map(({ id }) => [id, [] as Omit<(typeof memberships)[number], "team_id">[]]));
  for (const { team_id, ...membership } of memberships) membershipsOf.get(team_id)?.push(membership);
  return {
    ...org,
    members: members.map(({ is_public, ...member }) => ({ ...member, public: is_public === 1 })),
    teams: teams.map(({ id, ...team }) => ({
      ...team,
      muted: team.muted === 1,
      members: membershipsOf.get(id) ?? [],
    })),
    policies: await orgPolicies(db, orgId),
    issue_types: await issueTypeRecords(db, orgId),
    hooks: await hookRecords(db, { column: "org_id", id: orgId }),
  };
}

export async function ownerRecord(db: Db, owner: Account): Promise<OwnerRecord> {
  const { name, bio, company, blog, location, twitter_username, hireable } = owner;
  return {
    profile: { name, bio, company, blog, location, twitter_username, hireable },
    social_accounts: (await socialAccountsOf(db, owner.id)).map(({ url }) => url),
    organization: await organizationRecord(db, owner.id),
    left_out: await leftOutOf(db, "owner", owner.id),
  };
}

async function repositoryRecord({ db, repo, archived }: RepoExport): Promise<RepositoryRecord> {
  const { last_issue_number, last_milestone_number } = repo;
  const immutability = db.selectFrom("immutable_release_settings").select("repo_id").where("repo_id", "=", repo.id);
  const archivedIds = [...archived.values()].map((other) => other.repo.id);
  const { description, homepage, pushed_at, created_at, updated_at } = repo;
  return {
    description,
    homepage,
    archived: repo.archived === 1,
    options: optionsOf(repo),
    topics: JSON.parse(repo.topics),
    collaborators: await db
      .selectFrom("collaborators")
      .select([loginOf("user_id").as("login"), "role"])
      .where("repo_id", "=", repo.id)
      .orderBy("login")
      .execute(),
    teams: await db
      .selectFrom("team_repos")
      .innerJoin("teams", "teams.id", "team_id")
      .select(["slug", "role"])
      .where("repo_id", "=", repo.id)
      .orderBy("slug")
      .execute(),
    policies: await repoPolicies(db, repo),
    hooks: await hookRecords(db, { column: "repo_id", id: repo.id }),
    immutable_releases: (await immutability.executeTakeFirst()) !== undefined,
    last_issue_number,
    last_milestone_number,
    left_out: await leftOutOf(db, "repo", repo.id, archivedIds),
    pushed_at,
    created_at,
    updated_at,
  };
}

export async function* metadataEntries(source: RepoExport): AsyncGenerator<TarEntry> {
  const { db, repo } = source;
  const folder = `metadata/${repo.name}`;
  yield jsonEntry(`${folder}/repository.json`, await repositoryRecord(source));
  yield* recordEntries(source, lists);
  yield* assetEntries(source);
  yield* repoAutomationEntries(db, repo.id, folder);
}

/** Listed in the archive so that an import does not give their access back. */
export async function suspendedUsers(db: Db, ownerId: number, repos: Repo[]): Promise<string[]> {
  const members = db.selectFrom("org_members").select("user_id").where("org_id", "=", ownerId);
  const repoIds = [0, ...repos.map(({ id }) => id)];
  const collaborators = db.selectFrom("collaborators").select("user_id").where("repo_id", "in", repoIds);
  const users = await db
    .selectFrom("accounts")
    .select("login")
    .where((eb) => eb("id", "=", ownerId).or("id", "in", members).or("id", "in", collaborators))
    .where("suspended_at", "is not", null)
    .orderBy("login")
    .execute();
  return users.map(({ login }) => login);
}
