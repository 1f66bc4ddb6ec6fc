import { sql } from "kysely";
import type { Event } from "../../kernel/events.ts";
import type { WriteContext } from "../../kernel/write.ts";
import { record } from "./items.ts";

/** An item names a commit's repository only if that is not the issue's, so those items change sides. */
export async function followTransfer(tx: WriteContext, { from, issue }: Event<"issue.transferred">): Promise<void> {
  const items = tx.db.updateTable("timeline_items").where("issue_id", "=", issue.id);
  const references = items.where("event", "=", "referenced");
  const sourcedIn = (repoId: number | null) => ({
    source_repo_id: repoId,
    once_key: sql<string>`'referenced ' || commit_sha || ${` ${repoId ?? 0}`}`,
  });
  await references.where("source_repo_id", "is", null).set(sourcedIn(from.id)).execute();
  await references.where("source_repo_id", "=", issue.repo_id).set(sourcedIn(null)).execute();
  // Every reader sees that it was closed, but may not know of the commit.
  await items.where("event", "=", "closed").set({ commit_sha: null }).execute();
  await items.set({ repo_id: issue.repo_id }).execute();
  await record(tx, issue, [{ event: "transferred", source_repo_id: from.id }]);
}
