import type { Db } from "../../kernel/db.ts";

/** An issue has become a pull request, which a token that reads only issues must no longer find in a feed. */
export async function followConversion(db: Db, { id, repo_id }: { id: number; repo_id: number }): Promise<void> {
  await db.updateTable("subjects").set({ type: "PullRequest" }).where("issue_id", "=", id).execute();
  const ofIssue = db.deleteFrom("events").where("repo_id", "=", repo_id).where("type", "=", "IssuesEvent");
  await ofIssue.where("payload", "like", `%"issue_id":${id}}`).execute();
  const commented = (is_pull: number): string => JSON.stringify({ action: "created", issue_id: id, is_pull });
  await db
    .updateTable("events")
    .set({ payload: commented(1) })
    .where((eb) => eb.and({ repo_id, type: "IssueCommentEvent", payload: commented(0) }))
    .execute();
}
