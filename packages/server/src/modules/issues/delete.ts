import { Forbidden } from "../../kernel/errors.ts";
import type { WriteContext } from "../../kernel/write.ts";
import { repoRole } from "../access/index.ts";
import type { Repo } from "../repos/index.ts";
import { adjustOpenCount } from "./counters.ts";
import { assertIssuesWritable } from "./guards.ts";
import type { Issue } from "./tables.ts";

export function assertMayDelete(repo: Repo): void {
  if (repo.role < repoRole.admin) throw new Forbidden("Must have admin rights to delete an issue.");
}

/** Its comments, reactions, timeline and notifications go with its row. Only its number is remembered. */
export async function deleteIssue(tx: WriteContext, repo: Repo, issue: Issue): Promise<void> {
  const { db } = tx;
  assertIssuesWritable(repo);
  assertMayDelete(repo);

  if (issue.state === "open") await adjustOpenCount(db, { repoId: repo.id, by: -1 });
  await tx.emit({ type: "issue.deleting", repo, issue });
  await db.deleteFrom("issues").where("id", "=", issue.id).execute();
  await db.insertInto("deleted_issues").values({ repo_id: repo.id, number: issue.number }).execute();
}
