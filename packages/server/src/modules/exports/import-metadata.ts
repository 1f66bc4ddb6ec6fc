import { sql } from "kysely";
import { type Db, flag, nameKey } from "../../kernel/db.ts";
import type { WriteContext } from "../../kernel/write.ts";
import { UserError } from "../../platform/user-error.ts";
import { repoRole } from "../access/index.ts";
import { type Account, addSocialUrls, changeAccount, createUser, findAccount } from "../accounts/index.ts";
import {
  createOrg,
  createTeam,
  moveTeam,
  setDefaultRole,
  setMembershipPublic,
  setOrgMember,
  setTeamMember,
  setTeamRepo,
  type TeamRow,
} from "../orgs/index.ts";
import { enableImmutability } from "../releases/index.ts";
import { type RepoRow, setCollaborator } from "../repos/index.ts";
import type { Manifest, OwnerRecord, RepositoryRecord } from "./archive-format.ts";
import type { Report } from "./import-report.ts";
import { importIssueTypes } from "./issue-types.ts";

/** Matches an archive's logins with this server's accounts, and creates the users that are missing. */
export class People {
  readonly created: string[] = [];
  /** Users that were here before. */
  readonly matched = new Set<string>();
  readonly #createdIds = new Set<number>();
  readonly #authorIds = new Map<string, number | null>();
  readonly #suspended: Set<string>;
  readonly #tx: WriteContext;

  constructor(tx: WriteContext, suspended: string[]) {
    this.#suspended = new Set(suspended.map(nameKey));
    this.#tx = tx;
  }

  async user(login: string): Promise<Account> {
    const known = await findAccount(this.#tx.db, login);
    if (known?.type === "User") {
      if (!this.#createdIds.has(known.id)) this.matched.add(known.login);
      return known;
    }
    if (known) throw new UserError(`"${login}" is a user in the archive, but not on this server.`);
    this.created.push(login);
    const user = await createUser(this.#tx, { login, suspended: this.#suspended.has(nameKey(login)) });
    this.#createdIds.add(user.id);
    return user;
  }

  /** A bot comes only with its app, so what an unknown one wrote has no author. */
  async authorId(login: string | null): Promise<number | null> {
    if (login === null) return null;
    if (!this.#authorIds.has(login)) {
      const account = await (login.endsWith("[bot]") ? findAccount(this.#tx.db, login) : this.user(login));
      this.#authorIds.set(login, account?.id ?? null);
    }
    return this.#authorIds.get(login) ?? null;
  }

  async owner({ login, type, admins }: Manifest["owner"]): Promise<Account> {
    if (type === "User") return this.user(login);
    const known = await findAccount(this.#tx.db, login);
    if (known?.type === "Organization") return known;
    if (known) throw new UserError(`"${login}" is an organization in the archive, but not on this server.`);
    if (admins.length === 0) throw new UserError("An organization needs an owner.");
    this.created.push(login);
    const org = await createOrg(this.#tx, { login, defaultRole: repoRole.none });
    for (const admin of admins) await setOrgMember(this.#tx, org.id, (await this.user(admin)).id, "admin");
    return org;
  }
}

export interface ImportContext {
  tx: WriteContext;
  db: Db;
  people: People;
  report: Report;
  now: string;
}

export async function importOwner(
  { tx, people }: ImportContext,
  owner: Account,
  { profile, social_accounts, organization }: OwnerRecord,
): Promise<void> {
  await changeAccount(tx, owner.id, profile);
  if (owner.type === "User") await addSocialUrls(tx, owner.id, social_accounts);
  if (!organization || owner.type !== "Organization") return;
  const { default_role, members, teams } = organization;
  if (!members.some(({ role }) => role === "admin")) throw new UserError("An organization needs an owner.");
  await setDefaultRole(tx, owner.id, default_role);
  if (organization.issue_types) await importIssueTypes(tx, owner.id, organization.issue_types);
  const memberIds = new Map<string, number>();
  for (const member of members) {
    const { id } = await people.user(member.login);
    memberIds.set(nameKey(member.login), id);
    await setOrgMember(tx, owner.id, id, member.role);
    await setMembershipPublic(tx, owner.id, id, member.public);
  }
  const bySlug = new Map<string, TeamRow & { parent?: string | null }>();
  for (const { members: teamMembers, parent, muted, ...values } of teams) {
    const team = await createTeam(tx, owner.id, { ...values, muted: flag(muted) });
    bySlug.set(team.slug, { ...team, parent });
    for (const { login, role } of teamMembers) {
      // Someone who joined while the export ran may be in a team and not yet among the members.
      const id = memberIds.get(nameKey(login));
      if (id !== undefined) await setTeamMember(tx, team, id, role);
    }
  }
  for (const team of bySlug.values()) {
    const parent = bySlug.get(team.parent ?? "");
    if (parent) await moveTeam(tx, team, parent, "parent");
  }
}

/** Call it after the refs are set, as that moves the times. */
export async function importRepository(
  { tx, db, people, report }: ImportContext,
  repo: RepoRow,
  record: RepositoryRecord,
): Promise<void> {
  const { collaborators, teams, archived, options, topics, description, homepage, pushed_at, created_at, updated_at } =
    record;
  const columns = { description, homepage, pushed_at: pushed_at ?? created_at, created_at, updated_at };
  const openIssues = db
    .selectFrom("issues")
    .select((eb) => eb.fn.countAll<number>().as("count"))
    .where("repo_id", "=", repo.id)
    .where("state", "=", "open");
  const lastNumber = (table: string, counted: number) =>
    sql<number>`(select coalesce(max(number), ${counted}) from ${sql.table(table)}
      where repo_id = ${repo.id} and number > ${counted})`;
  const counters = {
    open_issues_count: openIssues,
    last_issue_number: lastNumber("issues", record.last_issue_number),
    last_milestone_number: lastNumber("milestones", record.last_milestone_number),
  };
  const settings = {
    archived: flag(archived),
    options: JSON.stringify(options),
    topics: JSON.stringify([...new Set(topics)]),
  };
  await db
    .updateTable("repos")
    .set({ ...columns, ...settings, ...counters })
    .where("id", "=", repo.id)
    .execute();
  if (record.immutable_releases) await enableImmutability(tx, repo);
  for (const { login, role } of collaborators) await setCollaborator(db, repo, await people.user(login), role);
  const known = await db
    .selectFrom("teams")
    .select(["id", "org_id", "slug"])
    .where("org_id", "=", repo.owner_id)
    .execute();
  for (const { slug, role } of teams) {
    const team = known.find((other) => other.slug === slug);
    if (team) await setTeamRepo(tx, team, repo.id, role);
    else report.add(repo, "Roles of teams that this server lacks", [slug]);
  }
}
