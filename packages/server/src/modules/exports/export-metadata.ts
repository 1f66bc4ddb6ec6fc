import { type RawBuilder, sql } from "kysely";
import type { Db } from "../../kernel/db.ts";
import { isLiveAccount } from "../../kernel/soft-deletion.ts";
import type { Account } from "../accounts/index.ts";
import { labelsByIssue } from "../issues/index.ts";
import { optionsOf, type Repo } from "../repos/index.ts";
import type { CommentRecord, IssueRecord, OwnerRecord, RepositoryRecord, StatusRecord } from "./archive-format.ts";
import { hookRecords, repoAutomationEntries } from "./export-automation.ts";
import { orgPolicies, repoPolicies } from "./export-policies.ts";
import { jsonEntry, listEntries, type Positioned, pages, recordsPerFile } from "./json-entries.ts";
import { leftOutOf } from "./left-out.ts";
import type { TarEntry } from "./tarball.ts";

// Every column is named, so that a new one cannot slip into an archive.

const loginOf = <Login = string>(column: string): RawBuilder<Login> =>
  sql`(select login from accounts where accounts.id = ${sql.ref(column)} and ${isLiveAccount()})`;
const optionalLoginOf = loginOf<string | null>;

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
    hooks: await hookRecords(db, { column: "org_id", id: orgId }),
  };
}

export async function ownerRecord(db: Db, owner: Account): Promise<OwnerRecord> {
  const { name, bio, company, blog, location, twitter_username, hireable } = owner;
  return {
    profile: { name, bio, company, blog, location, twitter_username, hireable },
    organization: await organizationRecord(db, owner.id),
    left_out: await leftOutOf(db, "owner", owner.id),
  };
}

async function repositoryRecord(db: Db, repo: Repo): Promise<RepositoryRecord> {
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
    left_out: await leftOutOf(db, "repo", repo.id),
    pushed_at,
    created_at,
    updated_at,
  };
}

async function issuesBetween(db: Db, repoId: number, after: number, last: number): Promise<Positioned<IssueRecord>[]> {
  const issues = await db
    .selectFrom("issues")
    .select(["id", "number", "title", "body", "state", "state_reason", "closed_at", "created_at", "updated_at"])
    .select([optionalLoginOf("author_id").as("author"), optionalLoginOf("closed_by_id").as("closed_by")])
    .where("repo_id", "=", repoId)
    .where("is_pull", "=", 0)
    .where("number", ">", after)
    .where("number", "<=", last)
    .orderBy("number")
    .limit(recordsPerFile)
    .execute();
  if (issues.length === 0) return [];
  const ids = issues.map(({ id }) => id);
  const assignees = await db
    .selectFrom("issue_assignees")
    .select(["issue_id", loginOf("user_id").as("login")])
    .where("issue_id", "in", ids)
    .orderBy("login")
    .execute();
  const labels = await labelsByIssue(db, ids);
  return issues.map(({ id, ...issue }) => ({
    ...issue,
    position: issue.number,
    labels: (labels.get(id) ?? []).map(({ name }) => name),
    assignees: assignees.filter(({ issue_id }) => issue_id === id).map(({ login }) => login),
  }));
}

async function* commentPages(db: Db, repoId: number, lastIssue: number): AsyncGenerator<CommentRecord[]> {
  for (let after = { issue: 0, id: 0 }; ; ) {
    const rows = await db
      .selectFrom("issues")
      .innerJoin("issue_comments as c", "c.issue_id", "issues.id")
      .select([
        "c.id",
        "number as issue",
        optionalLoginOf("c.author_id").as("author"),
        "c.body",
        "c.created_at",
        "c.updated_at",
      ])
      .where("issues.repo_id", "=", repoId)
      .where("is_pull", "=", 0)
      .where("number", ">=", after.issue)
      .where("number", "<=", lastIssue)
      .where((eb) => eb("number", ">", after.issue).or("c.id", ">", after.id))
      .orderBy("number")
      .orderBy("c.id")
      .limit(recordsPerFile)
      .execute();
    const last = rows.at(-1);
    if (!last) return;
    yield rows.map(({ id: _, ...comment }) => comment);
    after = last;
  }
}

const statusesAfter = (db: Db, repoId: number, after: number): Promise<Positioned<StatusRecord>[]> =>
  db
    .selectFrom("statuses")
    .select(["id as position", "sha", "context", "state", "description", "target_url", "created_at"])
    .select(optionalLoginOf("creator_id").as("creator"))
    .where("repo_id", "=", repoId)
    .where("id", ">", after)
    .orderBy("id")
    .limit(recordsPerFile)
    .execute();

export async function* metadataEntries(db: Db, repo: Repo): AsyncGenerator<TarEntry> {
  const folder = `metadata/${repo.name}`;
  yield jsonEntry(`${folder}/repository.json`, await repositoryRecord(db, repo));
  // Read first. Otherwise a comment could name an issue that was opened too late to be in the archive.
  const newest = db.selectFrom("issues").select("number").where("repo_id", "=", repo.id).orderBy("number", "desc");
  const lastIssue = (await newest.limit(1).executeTakeFirst())?.number ?? 0;
  yield* listEntries(folder, {
    issues: pages((after) => issuesBetween(db, repo.id, after, lastIssue)),
    comments: commentPages(db, repo.id, lastIssue),
    statuses: pages((after) => statusesAfter(db, repo.id, after)),
  });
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
