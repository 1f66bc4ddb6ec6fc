import { type Expression, type RawBuilder, type SqlBool, sql } from "kysely";
import { type Db, nameKey } from "../../../kernel/db.ts";
import { isLiveAccount } from "../../../kernel/soft-deletion.ts";
import { compileForIds } from "../../../platform/db/compiled-query.ts";
import type { Select } from "../../../platform/db/paging.ts";
import { hasRoleOn, repoRole, type Visibility } from "../../access/index.ts";
import { type AccountRef, accountRefColumns } from "../../accounts/index.ts";
import type { Repo } from "../../repos/index.ts";

/** A condition on `issues`: the user wrote it, or commented on it. */
export const tookPart = (userColumn: string): RawBuilder<SqlBool> =>
  sql`(coalesce(issues.author_id, 0) = ${sql.ref(userColumn)} or exists (select 1 from issue_comments c
    where c.issue_id = issues.id and c.author_id = ${sql.ref(userColumn)}))`;

type RepoIds = Parameters<typeof hasRoleOn>[0];

/** A condition on `accounts`: anyone can find out that the user belongs to the repository or its organization. */
const isOpenlyInvolved = (repo: RepoIds): Expression<SqlBool> =>
  sql`(accounts.id = ${repo.owner_id}
    or exists (select 1 from org_members where org_id = ${repo.owner_id} and user_id = accounts.id and is_public = 1)
    or exists (select 1 from issue_assignees join issues on issues.id = issue_id
      where user_id = accounts.id and issues.repo_id = ${repo.id}))`;

export const isOutsider = (caller: Visibility, repo: Repo): boolean => !caller.granted || repo.role === repoRole.none;

/** A condition on `accounts`. An outsider is shown only those whose role is public. */
export const isAssignableIn = (repo: RepoIds, forOutsider: boolean): Expression<SqlBool> =>
  forOutsider ? sql`(${hasRoleOn(repo)} and ${isOpenlyInvolved(repo)})` : hasRoleOn(repo);

interface Assignable {
  /** In a public repository, whoever took part in this issue can be assigned to it. */
  issueId?: number;
  logins?: string[];
  /** Hides from a caller without a role those whose role is not public. */
  shownTo?: Visibility;
}

/** The users who can be assigned, by login. They have a role on the repository. */
export function selectAssignable(db: Db, repo: Repo, { issueId, logins, shownTo }: Assignable): Select<AccountRef> {
  const ways = [isAssignableIn(repo, shownTo !== undefined && isOutsider(shownTo, repo))];
  if (issueId !== undefined && !repo.private) {
    ways.push(sql`(accounts.type = 'User'
      and exists (select 1 from issues where issues.id = ${issueId} and ${tookPart("accounts.id")}))`);
  }
  const users = db
    .selectFrom("accounts")
    .select(accountRefColumns)
    .where((eb) => eb.or(ways))
    .where(isLiveAccount())
    .orderBy("login_key");
  return logins ? users.where("login_key", "in", ["", ...logins.map(nameKey)]) : users;
}

const selectAssignees = compileForIds((db: Db, issueIds) =>
  db.selectFrom("issue_assignees").selectAll().where("issue_id", "in", issueIds).orderBy("user_id"),
);

/** The ids of the users who are assigned to each of these issues. */
export async function assigneesByIssue(db: Db, issueIds: number[]): Promise<Map<number, number[]>> {
  const byIssue = new Map(issueIds.map((id): [number, number[]] => [id, []]));
  for (const { issue_id, user_id } of await selectAssignees(db, issueIds)) byIssue.get(issue_id)?.push(user_id);
  return byIssue;
}

export const assigneesOn = async (db: Db, issueId: number): Promise<number[]> =>
  (await assigneesByIssue(db, [issueId])).get(issueId) ?? [];
