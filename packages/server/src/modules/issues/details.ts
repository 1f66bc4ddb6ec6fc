import type { Db } from "../../kernel/db.ts";
import type { Viewer } from "../access/index.ts";
import { type AccountRef, accountsById } from "../accounts/index.ts";
import { loadPerformedVia, type PerformedVia } from "../apps/index.ts";
import { countReactions, type ReactionCounts } from "../reactions/index.ts";
import { type Associations, associationsOf } from "../repos/index.ts";
import { assigneesByIssue } from "./assignees/queries.ts";
import type { IssueChange, LinkChanges } from "./events.ts";
import { labelsByIssue } from "./labels/queries.ts";
import { readableIssue } from "./lists.ts";
import { milestonesById } from "./milestones/queries.ts";
import type { Shown } from "./relations/queries.ts";
import { noRelations, type RelationSummary, summarizeRelations } from "./relations/summaries.ts";
import type { Issue, IssueType, Label, Milestone } from "./tables.ts";
import { shownTypesById } from "./types/queries.ts";

/** The records that some issues name. */
export interface IssueDetails {
  /** An author, closer, assignee or milestone's creator, unless the account is deleted. */
  account(id: number | null): AccountRef | undefined;
  assignees(issue: Pick<Issue, "id">): AccountRef[];
  labels(issue: Pick<Issue, "id">): Label[];
  milestone(issue: Pick<Issue, "milestone_id">): Milestone | undefined;
}

/** The ids of assignees, and the labels, by the issue's id. */
interface Links {
  assignees: Map<number, number[]>;
  labels: Map<number, Label[]>;
}

async function detailsOf(db: Db, issues: Issue[], links: Links, accountIds: (number | null)[]): Promise<IssueDetails> {
  const milestones = await milestonesById(
    db,
    issues.map(({ milestone_id }) => milestone_id),
  );
  const accounts = await accountsById(db, [
    ...accountIds,
    ...issues.flatMap(({ author_id, closed_by_id }) => [author_id, closed_by_id]),
    ...[...links.assignees.values()].flat(),
    ...[...milestones.values()].map(({ creator_id }) => creator_id),
  ]);
  return {
    account: (id) => accounts.get(id),
    assignees: ({ id }) => links.assignees.get(id)?.flatMap((userId) => accounts.get(userId) ?? []) ?? [],
    labels: ({ id }) => links.labels.get(id) ?? [],
    milestone: ({ milestone_id }) => milestones.get(milestone_id),
  };
}

/** Takes a fixed number of queries, for issues of any repositories. `accountIds` are more accounts to load with them. */
export async function loadIssueDetails(
  db: Db,
  issues: Issue[],
  accountIds: (number | null)[] = [],
): Promise<IssueDetails> {
  const ids = issues.map(({ id }) => id);
  const links = { assignees: await assigneesByIssue(db, ids), labels: await labelsByIssue(db, ids) };
  return detailsOf(db, issues, links, accountIds);
}

/** `loadIssueDetails` for an issue that was just opened, whose labels and assignees are known. */
export function loadDetailsOfNew(db: Db, issue: Issue, { assigned, labeled }: LinkChanges): Promise<IssueDetails> {
  const links = { assignees: new Map([[issue.id, assigned]]), labels: new Map([[issue.id, labeled]]) };
  return detailsOf(db, [issue], links, []);
}

/** With what only an issue's own record shows, and not a pull request's. */
export interface FullIssueDetails extends IssueDetails {
  association: Associations;
  performedVia: PerformedVia;
  reactions(issueId: number): ReactionCounts;
  type(issue: Pick<Issue, "type_id">): IssueType | undefined;
  relations(issue: Pick<Issue, "id">): RelationSummary;
}

const withAuthorship = async (
  db: Db,
  viewer: Viewer,
  issues: Issue[],
  details: IssueDetails,
): Promise<Omit<FullIssueDetails, "reactions" | "type" | "relations">> => ({
  ...details,
  association: await associationsOf(db, viewer, issues),
  performedVia: await loadPerformedVia(db, issues, details.account),
});

/** All that `presentIssue` needs. `shown` gives the related issues that count. */
export async function loadFullIssueDetails(
  db: Db,
  viewer: Viewer,
  issues: Issue[],
  shown = (): Shown => readableIssue(viewer),
): Promise<FullIssueDetails> {
  const types = await shownTypesById(
    db,
    issues.map(({ type_id }) => type_id),
  );
  return {
    ...(await withAuthorship(db, viewer, issues, await loadIssueDetails(db, issues))),
    reactions: await countReactions(db, "issue_id", issues),
    type: ({ type_id }) => types.get(type_id),
    relations: await summarizeRelations(db, issues, shown),
  };
}

export const loadFullDetailsOfNew = async (db: Db, viewer: Viewer, opened: IssueChange): Promise<FullIssueDetails> => ({
  ...(await withAuthorship(db, viewer, [opened.issue], await loadDetailsOfNew(db, opened.issue, opened))),
  reactions: () => ({}),
  type: () => opened.typed,
  relations: () => noRelations,
});
