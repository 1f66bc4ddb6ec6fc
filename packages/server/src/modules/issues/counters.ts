import type { Db } from "../../kernel/db.ts";
import { compileOnce } from "../../platform/db/compiled-query.ts";

export const adjustOpenCount = compileOnce((db: Db, { repoId, by }: { repoId: number; by: 1 | -1 }) =>
  db
    .updateTable("repos")
    .set("open_issues_count", (eb) => eb("open_issues_count", "+", by))
    .where("id", "=", repoId),
);

/** Counts a new open issue, and gives it a number that the repository has never used. */
export const countNewIssue = compileOnce((db: Db, { repoId }: { repoId: number }) =>
  db
    .updateTable("repos")
    .set((eb) => ({
      open_issues_count: eb("open_issues_count", "+", 1),
      last_issue_number: eb("last_issue_number", "+", 1),
    }))
    .where("id", "=", repoId)
    .returning("last_issue_number as number"),
);

export async function nextMilestoneNumber(db: Db, repoId: number): Promise<number> {
  const { last_milestone_number } = await db
    .updateTable("repos")
    .set("last_milestone_number", (eb) => eb("last_milestone_number", "+", 1))
    .where("id", "=", repoId)
    .returning("last_milestone_number")
    .executeTakeFirstOrThrow();
  return last_milestone_number;
}
