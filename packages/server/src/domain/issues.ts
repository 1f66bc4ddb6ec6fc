import type { Generated, Selectable } from "kysely";
import { grantedRole } from "./access/repo-roles.ts";
import type { Db, Timestamped } from "./db.ts";

interface IssuesTable extends Timestamped {
  repo_id: number;
  /** Counted from 1 in each repository. */
  number: number;
  /** Null once the account is deleted. */
  author_id: number | null;
  title: string;
  body: string | null;
  state: "open" | "closed";
  state_reason: "completed" | "not_planned" | "duplicate" | "reopened" | null;
  /** A JSON array of names. */
  labels: string;
  comments_count: Generated<number>;
  closed_by_id: number | null;
  closed_at: string | null;
}

interface IssueCommentsTable extends Timestamped {
  issue_id: number;
  author_id: number | null;
  body: string;
}

declare module "./db.ts" {
  interface Tables {
    issues: IssuesTable;
    issue_assignees: { issue_id: number; user_id: number };
    issue_comments: IssueCommentsTable;
  }
}

export type Issue = Selectable<IssuesTable>;
export type IssueComment = Selectable<IssueCommentsTable>;

/** An assignee needs a role, so whoever loses their last one on a repository leaves its issues. */
export async function unassignWithoutRole(db: Db, repoId: number, userId: number): Promise<void> {
  const lost = db.selectFrom("repos").select("id").where("id", "=", repoId).where(grantedRole(userId), "=", 0);
  await db
    .deleteFrom("issue_assignees")
    .where("user_id", "=", userId)
    .where("issue_id", "in", db.selectFrom("issues").select("id").where("repo_id", "in", lost))
    .execute();
}
