import { type RawBuilder, type SqlBool, sql } from "kysely";
import { type Db, nameKey } from "../../kernel/db.ts";
import { Invalid } from "../../kernel/errors.ts";
import { isLiveAccount } from "../../kernel/soft-deletion.ts";
import { hasRoleOn } from "../access/index.ts";
import type { Repo } from "../repos/index.ts";
import type { AssigneeChanges } from "./events.ts";

const maxAssignees = 10;

/** A condition on `issues`: the user wrote it, or commented on it. */
export const tookPart = (userColumn: string): RawBuilder<SqlBool> =>
  sql`(coalesce(issues.author_id, 0) = ${sql.ref(userColumn)} or exists (select 1 from issue_comments c
    where c.issue_id = issues.id and c.author_id = ${sql.ref(userColumn)}))`;

/** Of these logins, the users with a role on the repository. In a public one, also those who took part in the issue. */
export async function assignableUsers(
  db: Db,
  repo: Repo,
  logins: string[],
  issueId?: number,
): Promise<{ id: number; login_key: string }[]> {
  if (logins.length === 0) return [];
  const isParticipant = sql<SqlBool>`(accounts.type = 'User'
    and exists (select 1 from issues where issues.id = ${issueId} and ${tookPart("accounts.id")}))`;
  return db
    .selectFrom("accounts")
    .select(["id", "login_key"])
    .where("login_key", "in", logins.map(nameKey))
    .where((eb) => (repo.private || issueId === undefined ? hasRoleOn(repo) : eb.or([hasRoleOn(repo), isParticipant])))
    .where(isLiveAccount())
    .orderBy("id")
    .execute();
}

/** The ids of these users, who must all be assignable. */
export async function assigneeIdsOf(db: Db, repo: Repo, logins: string[], issueId: number): Promise<number[]> {
  const users = await assignableUsers(db, repo, logins, issueId);
  const stranger = logins.find((login) => !users.some(({ login_key }) => login_key === nameKey(login)));
  if (stranger === undefined) return users.map(({ id }) => id);
  throw new Invalid({
    field: "assignees",
    code: "invalid",
    message: `"${stranger}" is not a user with a role on the repository.`,
  });
}

/** The ids of the users who are assigned to each of these issues. */
export async function assigneesByIssue(db: Db, issueIds: number[]): Promise<Map<number, number[]>> {
  const byIssue = new Map(issueIds.map((id): [number, number[]] => [id, []]));
  if (issueIds.length === 0) return byIssue;
  const rows = db.selectFrom("issue_assignees").selectAll().where("issue_id", "in", issueIds).orderBy("user_id");
  for (const { issue_id, user_id } of await rows.execute()) byIssue.get(issue_id)?.push(user_id);
  return byIssue;
}

export const assigneesOn = async (db: Db, issueId: number): Promise<number[]> =>
  (await assigneesByIssue(db, [issueId])).get(issueId) ?? [];

/** Takes an issue from the assignees that it has to those that it should have. */
export async function reassign(db: Db, issueId: number, before: number[], after: number[]): Promise<AssigneeChanges> {
  if (after.length > maxAssignees) {
    throw new Invalid({ field: "assignees", message: `An issue cannot have more than ${maxAssignees} assignees.` });
  }
  const assigned = after.filter((id) => !before.includes(id));
  const unassigned = before.filter((id) => !after.includes(id));
  if (unassigned.length > 0)
    await db.deleteFrom("issue_assignees").where("issue_id", "=", issueId).where("user_id", "in", unassigned).execute();
  if (assigned.length > 0) {
    const rows = assigned.map((user_id) => ({ issue_id: issueId, user_id }));
    await db.insertInto("issue_assignees").values(rows).execute();
  }
  return { assigned, unassigned };
}
