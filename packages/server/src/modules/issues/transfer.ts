import type { Db } from "../../kernel/db.ts";
import { found, Invalid } from "../../kernel/errors.ts";
import type { WriteContext } from "../../kernel/write.ts";
import type { Repo } from "../repos/index.ts";
import { idsOf, reassign } from "./assignees/links.ts";
import { assigneesOn, selectAssignable } from "./assignees/queries.ts";
import { adjustOpenCount, countNewIssue } from "./counters.ts";
import { assertIssuesWritable, assertWriteRole } from "./guards.ts";
import { addLabel } from "./labels/labels.ts";
import { relabel } from "./labels/links.ts";
import { findLabel, labelsOn } from "./labels/queries.ts";
import { milestonesById } from "./milestones/queries.ts";
import { touchIssue } from "./save.ts";
import type { Issue, Label } from "./tables.ts";

function assertMayTransfer(from: Repo, to: Repo): void {
  for (const repo of [from, to]) {
    assertIssuesWritable(repo);
    assertWriteRole(repo, "transfer an issue");
  }
  const refusal = (message: string): Invalid => new Invalid({ field: "repositoryId", code: "invalid", message });
  if (to.id === from.id) throw refusal("The issue is in this repository already.");
  if (to.owner_id !== from.owner_id) throw refusal("New repository must have the same owner as the current repository");
  if (from.private && !to.private)
    throw refusal("Old issue cannot be transferred from private repository to public repository");
}

async function matchingLabels(tx: WriteContext, to: Repo, labels: Label[], createsMissing: boolean): Promise<Label[]> {
  const matches: Label[] = [];
  for (const { name, color, description } of labels) {
    const match = await findLabel(tx.db, to.id, name);
    if (match || createsMissing) matches.push(match ?? (await addLabel(tx, to.id, { name, color, description })));
  }
  return matches;
}

/** The one with the same title and due date. */
async function matchingMilestoneId(db: Db, to: Repo, { milestone_id }: Issue): Promise<number | null> {
  const milestone = (await milestonesById(db, [milestone_id])).get(milestone_id);
  if (!milestone) return null;
  const titled = db.selectFrom("milestones").select(["id", "due_on"]).where("title", "=", milestone.title);
  const match = await titled.where("repo_id", "=", to.id).executeTakeFirst();
  return match?.due_on === milestone.due_on ? match.id : null;
}

async function keepAssignable(db: Db, to: Repo, issueId: number): Promise<void> {
  const before = await assigneesOn(db, issueId);
  if (before.length === 0) return;
  const kept = await selectAssignable(db, to, { issueId }).where("accounts.id", "in", before).execute();
  await reassign(db, issueId, before, idsOf(kept));
}

/** The row moves, so the issue keeps its id and all that hangs on it. It gets the destination's next number. */
export async function transferIssue(
  tx: WriteContext,
  from: Repo,
  before: Issue,
  to: Repo,
  { createLabelsIfMissing }: { createLabelsIfMissing: boolean },
): Promise<Issue> {
  const { db } = tx;
  const { id } = before;
  assertMayTransfer(from, to);

  const formerLabels = await labelsOn(db, id);
  await relabel(db, id, formerLabels, await matchingLabels(tx, to, formerLabels, createLabelsIfMissing));
  await keepAssignable(db, to, id);
  const { number } = found((await countNewIssue(db, { repoId: to.id }))[0]);
  // The destination has just counted it as open.
  await adjustOpenCount(db, { repoId: before.state === "open" ? from.id : to.id, by: -1 });
  const milestone_id = await matchingMilestoneId(db, to, before);
  const issue = await touchIssue(tx, id, { repo_id: to.id, number, milestone_id });
  await db.updateTable("issue_comments").set({ repo_id: to.id }).where("issue_id", "=", id).execute();
  await db.deleteFrom("pinned_issues").where("issue_id", "=", id).execute();
  await db.insertInto("issue_redirects").values({ repo_id: from.id, number: before.number, issue_id: id }).execute();
  await tx.emit({ type: "issue.transferred", from, before, formerLabels, repo: to, issue });
  return issue;
}
