import { Invalid } from "../../kernel/errors.ts";
import type { WriteContext } from "../../kernel/write.ts";
import type { Repo } from "../repos/index.ts";
import { assertIssuesWritable, assertWriteRole } from "./guards.ts";
import type { Issue } from "./tables.ts";

export const maxPinnedIssues = 3;

export async function pinIssue(tx: WriteContext, repo: Repo, issue: Issue): Promise<void> {
  const { db, actor } = tx;
  assertIssuesWritable(repo);
  assertWriteRole(repo, "pin an issue");
  const pins = await db.selectFrom("pinned_issues").select("issue_id").where("repo_id", "=", repo.id).execute();
  if (pins.some(({ issue_id }) => issue_id === issue.id)) return;
  if (pins.length >= maxPinnedIssues)
    throw new Invalid({ message: `Maximum ${maxPinnedIssues} pinned issues per repository` });

  const pin = { repo_id: repo.id, issue_id: issue.id, pinned_by_id: actor?.id ?? null };
  await db.insertInto("pinned_issues").values(pin).execute();
  await tx.emit({ type: "issue.pinned", repo, issue });
}

export async function unpinIssue(tx: WriteContext, repo: Repo, issue: Issue): Promise<void> {
  assertIssuesWritable(repo);
  assertWriteRole(repo, "unpin an issue");
  const pin = await tx.db
    .deleteFrom("pinned_issues")
    .where("issue_id", "=", issue.id)
    .returning("id")
    .executeTakeFirst();
  if (pin) await tx.emit({ type: "issue.unpinned", repo, issue });
}
