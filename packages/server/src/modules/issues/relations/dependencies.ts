import { Invalid } from "../../../kernel/errors.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import type { Viewer } from "../../access/index.ts";
import { wouldFormCycle } from "./graph.ts";
import { isFull } from "./queries.ts";
import { assertMayRelate, type Pair, relate, unrelate } from "./relate.ts";

/** In each direction. */
const maxDependencies = 50;

const refusal = (message: string): Invalid => new Invalid({ field: "issue_id", message });

export async function addBlocker(tx: WriteContext, viewer: Viewer, pair: Pair): Promise<Pair> {
  const { db } = tx;
  const { issue, other: blocker } = pair;
  assertMayRelate(viewer, issue);
  assertMayRelate(viewer, blocker);
  if (issue.id === blocker.id) throw refusal("An issue cannot block itself.");
  if (await wouldFormCycle(db, "blocked_by", issue.id, blocker.id))
    throw refusal("This would form a cycle: the blocker waits for this issue.");
  if (await isFull(db, viewer, issue, "blocked_by", maxDependencies))
    throw refusal(`An issue can be blocked by only ${maxDependencies} issues.`);
  if (await isFull(db, viewer, blocker, "blocking", maxDependencies))
    throw refusal(`An issue can block only ${maxDependencies} issues.`);
  return relate(tx, viewer, "blocked_by", pair);
}

export async function removeBlocker(tx: WriteContext, viewer: Viewer, pair: Pair): Promise<void> {
  assertMayRelate(viewer, pair.issue);
  await unrelate(tx, viewer, "blocked_by", pair);
}
