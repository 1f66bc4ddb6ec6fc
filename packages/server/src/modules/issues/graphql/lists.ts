import type { IssueFilters, RepositoryIssuesArgs } from "@forgeline/contract/graphql";
import { type Expression, type SqlBool, sql } from "kysely";
import { nameKey } from "../../../kernel/db.ts";
import { Invalid } from "../../../kernel/errors.ts";
import {
  batchedConnection,
  byNumber,
  byText,
  type Connection,
  type GraphqlContext,
  type Listing,
  listConnection,
  lower,
  type SortKey,
} from "../../../kernel/graphql/index.ts";
import { normalizeTime } from "../../../platform/clock.ts";
import type { Select } from "../../../platform/db/paging.ts";
import type { InRepo, Repo } from "../../repos/index.ts";
import { assignedTo, idOf, involving, readableIssue } from "../lists.ts";
import type { Issue } from "../tables.ts";
import { typeFilter } from "../types/queries.ts";
import { mayRead } from "./loaders.ts";

type Args = RepositoryIssuesArgs;
type Condition = Expression<SqlBool>;

/** A condition on `issues`. */
export const withAnyLabel = (names: string[]): Condition =>
  sql`exists (select 1 from issue_labels il join labels l on l.id = il.label_id
    where il.issue_id = issues.id and l.name_key in (${sql.join(names.map(nameKey))}))`;

function inMilestone(key: "id" | "number", value: string | null): Condition {
  if (value === null) return sql`issues.milestone_id is null`;
  if (value === "*") return sql`issues.milestone_id is not null`;
  return sql`exists (select 1 from milestones m
    where m.id = issues.milestone_id and ${sql.ref(`m.${key}`)} = ${/^\d{1,15}$/.test(value) ? Number(value) : 0})`;
}

export function timeArgument(field: string, value: string): string {
  if (!/^\d{4}-\d\d-\d\d/.test(value) || Number.isNaN(Date.parse(value)))
    throw new Invalid({ field, code: "invalid", message: `${field} must be a time, as in 2026-01-01T12:00:00Z.` });
  return normalizeTime(value);
}

function* conditionsOf({ viewer }: GraphqlContext, filters: Partial<IssueFilters>): Generator<Condition> {
  const { states, labels, assignee, createdBy, mentioned, milestone, milestoneNumber, since } = filters;
  if (states?.length) yield sql`issues.state in (${sql.join(states.map(lower))})`;
  if (labels?.length) yield withAnyLabel(labels);
  if (assignee !== undefined) yield assignedTo(assignee ?? "none");
  // GraphQL shows a bot's login without `[bot]`.
  if (createdBy) yield sql`issues.author_id in (${idOf(createdBy)}, ${idOf(`${createdBy}[bot]`)})`;
  if (mentioned) yield sql`issues.id in (${involving.mentioned(idOf(mentioned))})`;
  if (milestone !== undefined) yield inMilestone("id", milestone);
  if (milestoneNumber !== undefined) yield inMilestone("number", milestoneNumber);
  if (filters.type) yield typeFilter(filters.type);
  if (since) yield sql`issues.updated_at >= ${timeArgument("since", since)}`;
  if (filters.viewerSubscribed) yield sql`issues.id in (${involving.subscribed(viewer.visibility.userId ?? 0)})`;
}

const sortKeys = {
  CREATED_AT: [],
  UPDATED_AT: [byText("issues.updated_at")],
  COMMENTS: [byNumber("issues.comments_count")],
};

function listing(context: GraphqlContext, all: Select<Issue>, args: Args, byAge: SortKey[]): Listing<Issue> {
  const { states, labels, filterBy, orderBy } = args;
  let query = all.where("issues.is_pull", "=", 0);
  for (const filters of [{ states, labels }, filterBy ?? {}])
    for (const condition of conditionsOf(context, filters)) query = query.where(condition);
  return { query, order: [...sortKeys[orderBy?.field ?? "CREATED_AT"], ...byAge], direction: orderBy?.direction };
}

/** The issues of parents that belong to a repository, or are one. */
function issuesBy(
  parent: string,
  from: (context: GraphqlContext) => Select<Issue> = ({ db }) => db.selectFrom("issues").selectAll("issues"),
): (source: { id: number; repo: Repo }, args: Args, context: GraphqlContext) => Connection<InRepo<Issue>> {
  const pageOf = batchedConnection((context, args: Args) => ({
    ...listing(context, from(context), args, [byNumber("issues.number")]),
    parent,
  }));
  return ({ id, repo }, args, context) =>
    mayRead(context, repo, 0)
      ? pageOf(context, id, args).map((issue) => ({ ...issue, repo }))
      : listConnection(args, []);
}

export const issuesOfRepo = issuesBy("issues.repo_id");
export const issuesOfMilestone = issuesBy("issues.milestone_id");
export const issuesOfLabel = issuesBy("issue_labels.label_id", ({ db }) =>
  db.selectFrom("issue_labels").innerJoin("issues", "issues.id", "issue_labels.issue_id").selectAll("issues"),
);

export const issuesOfAuthor = batchedConnection((context, args: Args) => {
  const all = context.db.selectFrom("issues").innerJoin("repos", "repos.id", "issues.repo_id").selectAll("issues");
  // An imported issue can be older than its id says.
  const byAge = [byText("issues.created_at"), byNumber("issues.id")];
  return { ...listing(context, all.where(readableIssue(context.viewer)), args, byAge), parent: "issues.author_id" };
});
