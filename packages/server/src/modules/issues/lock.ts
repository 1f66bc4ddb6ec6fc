import type { WriteContext } from "../../kernel/write.ts";
import type { Repo } from "../repos/index.ts";
import { assertIssuesWritable } from "./guards.ts";
import { saveIssue } from "./save.ts";
import type { Issue } from "./tables.ts";

/** Null unlocks it. `assertMayConverse` enforces the lock. */
export function setLock(
  tx: WriteContext,
  repo: Repo,
  issue: Issue,
  lock: { reason: Issue["lock_reason"] } | null,
): Promise<Issue> {
  assertIssuesWritable(repo, issue);
  return saveIssue(tx, repo, issue, { columns: { locked: lock ? 1 : 0, lock_reason: lock?.reason ?? null } });
}
