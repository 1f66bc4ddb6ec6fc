import type { IssueChange } from "./events.ts";
import type { IssueType, Label, Milestone } from "./tables.ts";

/** One step of a change, under the name that GitHub's webhooks give it. */
export type IssueAction =
  | { action: "opened" | "closed" | "reopened" | "locked" | "unlocked" }
  | { action: "edited"; changes: { title?: { from: string }; body?: { from: string } } }
  | { action: "labeled" | "unlabeled"; label: Label }
  | { action: "typed" | "untyped"; issueType: IssueType }
  | { action: "assigned" | "unassigned"; userId: number }
  | { action: "milestoned" | "demilestoned"; milestone: Milestone };

export function* issueActions(change: IssueChange): Generator<IssueAction> {
  const { before, issue } = change;
  if (!before) yield { action: "opened" };
  else {
    const changes = {
      ...(issue.title !== before.title && { title: { from: before.title } }),
      ...(issue.body !== before.body && { body: { from: before.body ?? "" } }),
    };
    if (changes.title || changes.body) yield { action: "edited", changes };
    if (issue.state !== before.state) yield { action: issue.state === "open" ? "reopened" : "closed" };
    if (issue.locked !== before.locked) yield { action: issue.locked ? "locked" : "unlocked" };
  }
  for (const action of ["unlabeled", "labeled"] as const) for (const label of change[action]) yield { action, label };
  for (const action of ["unassigned", "assigned"] as const)
    for (const userId of change[action]) yield { action, userId };
  for (const action of ["demilestoned", "milestoned"] as const) {
    const milestone = change[action];
    if (milestone) yield { action, milestone };
  }
  if (change.typed) yield { action: "typed", issueType: change.typed };
  else if (change.untyped) yield { action: "untyped", issueType: change.untyped };
}
