import { type AccountRef, accountRefColumns } from "./accounts.ts";
import type { Db } from "./db.ts";
import type { Issue, IssueComment } from "./issues.ts";

/** The accounts that some issues and comments name. */
export interface IssuePeople {
  account(id: number | null): AccountRef | undefined;
  assignees(issue: Issue): AccountRef[];
}

export async function accountsById(db: Db, ids: (number | null)[]): Promise<Map<number | null, AccountRef>> {
  const wanted = [...new Set(ids)].filter((id) => id !== null);
  if (wanted.length === 0) return new Map();
  const rows = await db.selectFrom("accounts").select(accountRefColumns).where("id", "in", wanted).execute();
  return new Map(rows.map((row) => [row.id, row]));
}

export async function loadPeople(db: Db, issues: Issue[], comments: IssueComment[] = []): Promise<IssuePeople> {
  const ids = issues.map(({ id }) => id);
  const assigned =
    ids.length === 0
      ? []
      : await db.selectFrom("issue_assignees").selectAll().where("issue_id", "in", ids).orderBy("user_id").execute();
  const accounts = await accountsById(db, [
    ...issues.flatMap(({ author_id, closed_by_id }) => [author_id, closed_by_id]),
    ...comments.map(({ author_id }) => author_id),
    ...assigned.map(({ user_id }) => user_id),
  ]);
  return {
    account: (id) => accounts.get(id),
    assignees: ({ id }) =>
      assigned.flatMap(({ issue_id, user_id }) => (issue_id === id && accounts.get(user_id)) || []),
  };
}
