import { type Db, nameKey } from "../../../kernel/db.ts";
import { Invalid } from "../../../kernel/errors.ts";
import type { Repo } from "../../repos/index.ts";
import type { AssigneeChanges } from "../events.ts";
import { selectAssignable } from "./queries.ts";

export const maxAssignees = 10;

/** In the order in which an issue shows its assignees. */
export const idsOf = (users: { id: number }[]): number[] => users.map(({ id }) => id).sort((a, b) => a - b);

/** The ids of these users, who must all be assignable. */
export async function assigneeIdsOf(db: Db, repo: Repo, logins: string[], issueId: number): Promise<number[]> {
  const users = logins.length === 0 ? [] : await selectAssignable(db, repo, { logins, issueId }).execute();
  const stranger = logins.find((login) => !users.some((user) => nameKey(user.login) === nameKey(login)));
  if (stranger === undefined) return idsOf(users);
  throw new Invalid({
    field: "assignees",
    code: "invalid",
    message: `"${stranger}" is not a user with a role on the repository.`,
  });
}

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
