import { sql } from "kysely";
import { found, Invalid, NotFound } from "../../../kernel/errors.ts";
import { isLiveRepo } from "../../../kernel/soft-deletion.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import type { Viewer } from "../../access/index.ts";
import { type InRepo, repoById } from "../../repos/index.ts";
import { readableIssue } from "../lists.ts";
import type { Issue } from "../tables.ts";
import { layersOf, wouldFormCycle } from "./graph.ts";
import { isFull, relatedTo } from "./queries.ts";
import { assertMayRelate, type Pair, relate, unrelate } from "./relate.ts";

const maxSubIssues = 100;
/** Of issues that the caller may read, so that no refusal tells of a hidden one. */
const maxLayers = 7;

const refusal = (message: string, field = "sub_issue_id"): Invalid => new Invalid({ field, message });

async function leaveParent(
  tx: WriteContext,
  viewer: Viewer,
  subIssue: InRepo<Issue>,
  parent: Issue | undefined,
): Promise<void> {
  const { db } = tx;
  if (parent) {
    const issue = { ...parent, repo: await repoById(db, parent.repo_id) };
    await unrelate(tx, viewer, "sub_issue", { issue, other: subIssue });
  }
  // It may have one in a deleted repository that is not purged yet.
  else await db.deleteFrom("sub_issues").where("sub_issue_id", "=", subIssue.id).execute();
}

export async function attachSubIssue(
  tx: WriteContext,
  viewer: Viewer,
  pair: Pair,
  { replaceParent = false }: { replaceParent?: boolean | undefined } = {},
): Promise<Pair> {
  const { db } = tx;
  const { issue: parent, other: subIssue } = pair;
  const shown = readableIssue(viewer);
  assertMayRelate(viewer, parent);
  assertMayRelate(viewer, subIssue);
  if (parent.repo.owner_id !== subIssue.repo.owner_id)
    throw refusal("A sub-issue must be in a repository of the same owner as its parent.");
  if (parent.id === subIssue.id) throw refusal("An issue cannot be its own sub-issue.");
  // A hidden parent counts too. To learn that there is one does less harm than to cut the link unawares.
  const former = await relatedTo(db, subIssue, "parent_issue", isLiveRepo).executeTakeFirst();
  // Clients look for the words of these messages.
  if (former?.id === parent.id)
    throw refusal("Issue may not contain duplicate sub-issues and Sub issue may only have one parent");
  if (former && !replaceParent) throw refusal("Sub issue may only have one parent");
  if (await wouldFormCycle(db, "sub_issue", parent.id, subIssue.id))
    throw refusal("This would form a cycle: the sub-issue is above its new parent.");
  if (await isFull(db, viewer, parent, "sub_issue", maxSubIssues))
    throw refusal(`Parent cannot have more than ${maxSubIssues} sub-issues`);
  const above = await layersOf(db, parent.id, "parent_issue", shown);
  if (above + 1 + (await layersOf(db, subIssue.id, "sub_issue", shown)) > maxLayers)
    throw refusal(`You cannot add more than ${maxLayers} layers of sub-issues.`);

  await leaveParent(tx, viewer, subIssue, former);
  return relate(tx, viewer, "sub_issue", pair);
}

export async function detachSubIssue(tx: WriteContext, viewer: Viewer, pair: Pair): Promise<void> {
  assertMayRelate(viewer, pair.issue);
  if (!(await unrelate(tx, viewer, "sub_issue", pair))) throw new NotFound("The issue has no such sub-issue.");
}

/** Sub-issues that the caller may not read keep their places. */
export async function moveSubIssue(
  { db }: WriteContext,
  viewer: Viewer,
  { issue: parent, other: moved }: Pair,
  { after_id, before_id }: { after_id?: number | undefined; before_id?: number | undefined },
): Promise<void> {
  assertMayRelate(viewer, parent);
  if ((after_id === undefined) === (before_id === undefined))
    throw refusal("Name the sub-issue that it goes after, or the one that it goes before.", "after_id");
  const places = await relatedTo(db, parent, "sub_issue", readableIssue(viewer))
    .clearSelect()
    .select(["issues.id", sql`links.position`.as("position")])
    .$castTo<{ id: number; position: number }>()
    .execute();
  const ids = places.map(({ id }) => id);
  const [field, neighbour] = after_id === undefined ? ["before_id", before_id] : ["after_id", after_id];
  if (!ids.includes(moved.id)) throw new NotFound("The issue has no such sub-issue.");
  if (neighbour === moved.id) return;
  const order = ids.filter((id) => id !== moved.id);
  const at = order.indexOf(found(neighbour));
  if (at < 0) throw refusal("The issue has no such sub-issue.", field);

  order.splice(after_id === undefined ? at : at + 1, 0, moved.id);
  for (const [index, { id, position }] of places.entries()) {
    const next = found(order[index]);
    if (next !== id) await db.updateTable("sub_issues").set({ position }).where("sub_issue_id", "=", next).execute();
  }
}
