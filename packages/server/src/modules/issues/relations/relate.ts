// What the use cases of sub-issues and dependencies share.

import { Invalid } from "../../../kernel/errors.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import { lockedRefusal, suspendedRefusal, type Viewer } from "../../access/index.ts";
import type { InRepo } from "../../repos/index.ts";
import { assertIssueAccess, assertTriageRole } from "../guards.ts";
import type { Issue } from "../tables.ts";
import { deleteRelation, insertRelation, type StoredRelation } from "./graph.ts";
import { relations } from "./kinds.ts";

/** Two issues that the caller may read. `other` is, or is to be, the sub-issue or the blocker of `issue`. */
export interface Pair {
  issue: InRepo<Issue>;
  other: InRepo<Issue>;
}

/** `x-access` has checked only the repository in the path, and the other issue may be elsewhere. */
export function assertMayRelate(viewer: Viewer, issue: InRepo<Issue>): void {
  if (issue.is_pull) throw new Invalid({ message: "A pull request cannot have a parent, sub-issues or dependencies." });
  assertIssueAccess(viewer, issue.repo, issue, "write");
  assertTriageRole(issue.repo, "change sub-issues or dependencies");
  if (issue.repo.suspended) throw suspendedRefusal();
  if (issue.repo.locked_by_id) throw lockedRefusal();
}

async function announce(
  tx: WriteContext,
  { visibility }: Viewer,
  relation: StoredRelation,
  change: "added" | "removed",
  { issue, other }: Pair,
): Promise<void> {
  const type = "issue.relation_changed";
  await tx.emit({ type, action: `${relation}_${change}`, issue, other, visibility });
  await tx.emit({ type, action: `${relations[relation].inverse}_${change}`, issue: other, other: issue, visibility });
}

/** Gives the two as they are afterwards. */
export async function relate(tx: WriteContext, viewer: Viewer, relation: StoredRelation, pair: Pair): Promise<Pair> {
  if (!(await insertRelation(tx.db, relation, pair.issue.id, pair.other.id)))
    throw new Invalid({ code: "already_exists", message: "These issues are related in this way already." });
  const related: Pair = { issue: { ...pair.issue, was_related: 1 }, other: { ...pair.other, was_related: 1 } };
  await announce(tx, viewer, relation, "added", related);
  return related;
}

/** False if they were not related. */
export async function unrelate(
  tx: WriteContext,
  viewer: Viewer,
  relation: StoredRelation,
  pair: Pair,
): Promise<boolean> {
  const wasRelated = await deleteRelation(tx.db, relation, pair.issue.id, pair.other.id);
  if (wasRelated) await announce(tx, viewer, relation, "removed", pair);
  return wasRelated;
}
