import type { Db } from "../../kernel/db.ts";
import type { Issue } from "../issues/index.ts";

/** Deletes the events that tell of an issue, which has left its repository, and of its comments. */
export async function forgetIssue(db: Db, { id, repo_id }: Issue): Promise<void> {
  await db
    .deleteFrom("events")
    .where("repo_id", "=", repo_id)
    .where("type", "in", ["IssuesEvent", "IssueCommentEvent"])
    .where((eb) => eb.or(["}", ",%"].map((end) => eb("payload", "like", `%"issue_id":${id}${end}`))))
    .execute();
}

export async function moveThreads(db: Db, { id, repo_id }: Issue): Promise<void> {
  await db.updateTable("subjects").set({ repo_id }).where("issue_id", "=", id).execute();
}
