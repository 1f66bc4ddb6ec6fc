import { type Expression, type RawBuilder, type SqlBool, sql } from "kysely";
import { type Db, nameKey } from "../../kernel/db.ts";
import type { Context } from "../../kernel/http/handler.ts";
import { normalizeTime } from "../../platform/clock.ts";
import { type Page, type Paged, paginate, type Select } from "../../platform/db/paging.ts";
import { affiliatedWith, type Viewer, visibleTo } from "../access/index.ts";
import type { Repo } from "../repos/index.ts";
import { permittedKinds, readableKinds } from "./guards.ts";
import { milestoneNamed } from "./milestones/queries.ts";
import { ofKinds } from "./queries.ts";
import type { Issue } from "./tables.ts";
import { typeFilter } from "./types/queries.ts";

type RepoFilter = Context<"listIssues">["query"];
type OwnFilter = Context<"listOwnIssues">["query"];

export const idOf = (login: string): Expression<number> =>
  sql`(select id from accounts where login_key = ${nameKey(login)})`;

export function assignedTo(assignee: string): Expression<SqlBool> {
  const assignments = sql`select 1 from issue_assignees where issue_id = issues.id`;
  if (assignee === "none") return sql`not exists (${assignments})`;
  return assignee === "*" ? sql`exists (${assignments})` : sql`exists (${assignments} and user_id = ${idOf(assignee)})`;
}

const labelled = (name: string): Expression<SqlBool> =>
  sql`exists (select 1 from issue_labels join labels on labels.id = label_id
    where issue_id = issues.id and labels.name_key = ${nameKey(name)})`;

async function inMilestone(db: Db, repoId: number, milestone: string): Promise<Expression<SqlBool>> {
  if (milestone === "none") return sql`issues.milestone_id is null`;
  if (milestone === "*") return sql`issues.milestone_id is not null`;
  return sql`issues.milestone_id = ${(await milestoneNamed(db, repoId, milestone)).id}`;
}

const sortColumns = { updated: "issues.updated_at", comments: "issues.comments_count" } as const;

/** Applies what all the lists take. `byAge` are the columns that give the order of creation, and break ties. */
function filtered(all: Select<Issue>, filter: Omit<OwnFilter, "filter">, byAge: string[]): Select<Issue> {
  const { state, labels = "", type, since, sort, direction } = filter;
  let query = all;
  if (state !== "all") query = query.where("issues.state", "=", state);
  if (since) query = query.where("issues.updated_at", ">=", normalizeTime(since));
  if (type) query = query.where(typeFilter(type));
  for (const name of labels.split(",")) if (name.trim()) query = query.where(labelled(name.trim()));
  if (sort !== "created") query = query.orderBy(sortColumns[sort], direction);
  for (const column of byAge) query = query.orderBy(column, direction);
  return query;
}

/** The conditions that a repository's list takes besides. */
async function repoConditions(db: Db, repoId: number, filter: RepoFilter): Promise<Expression<SqlBool>[]> {
  const { assignee, creator, mentioned, milestone } = filter;
  const conditions: Expression<SqlBool>[] = [];
  if (assignee) conditions.push(assignedTo(assignee));
  if (creator) conditions.push(sql`issues.author_id = ${idOf(creator)}`);
  if (mentioned) conditions.push(sql`issues.id in (${involving.mentioned(idOf(mentioned))})`);
  if (milestone) conditions.push(await inMilestone(db, repoId, milestone));
  return conditions;
}

export async function issuesOfRepo(
  db: Db,
  viewer: Viewer,
  repo: Repo,
  filter: RepoFilter,
  page: Page,
): Promise<Paged<Issue>> {
  let query = db.selectFrom("issues").selectAll().where("repo_id", "=", repo.id);
  for (const condition of [ofKinds(readableKinds(viewer, repo)), ...(await repoConditions(db, repo.id, filter))])
    query = query.where(condition);
  return paginate(filtered(query, filter, ["issues.number"]), page);
}

/** Queries for the ids of the issues that concern a user. */
export const involving = {
  assigned: (user) => sql`select issue_id from issue_assignees where user_id = ${user}`,
  created: (user) => sql`select id from issues where author_id = ${user}`,
  mentioned: (user) => sql`select issue_id from issue_mentions where user_id = ${user}`,
  subscribed: (user) => sql`select issue_id from subject_subscriptions join subjects on subjects.id = subject_id
    where user_id = ${user} and ignored = 0`,
  repos: (user) => sql`select issues.id from repos join issues on issues.repo_id = repos.id
    where ${affiliatedWith(user, { owner: true, collaborator: true, member: true })}`,
} satisfies Record<string, (user: number | Expression<number>) => RawBuilder<unknown>>;

/** A condition on `repos`. `options` is JSON without spaces. */
export const hasIssuesOn: RawBuilder<SqlBool> = sql`repos.options not like '%"has_issues":false%'`;

/** A condition on `issues` joined with `repos`. */
export const readableIssue = (viewer: Viewer): Expression<SqlBool> =>
  sql`(${visibleTo(viewer.visibility)} and (repos.private = 0 or ${ofKinds(permittedKinds(viewer))})
    and (issues.is_pull = 1 or ${hasIssuesOn}))`;

/** The issues that concern a user, in the repositories that meet `within`. */
export function issuesOfUser(
  db: Db,
  viewer: Viewer,
  { userId, within }: { userId: number; within?: Expression<SqlBool> | undefined },
  filter: OwnFilter,
  page: Page,
): Promise<Paged<Issue>> {
  const ways = filter.filter === "all" ? Object.values(involving) : [involving[filter.filter]];
  const ids = sql.join(
    ways.map((way) => way(userId)),
    sql` union `,
  );
  const query = db
    .selectFrom("issues")
    .innerJoin("repos", "repos.id", "issues.repo_id")
    .selectAll("issues")
    .where(sql<SqlBool>`issues.id in (${ids})`)
    .where(readableIssue(viewer));
  // An imported issue can be older than its id says.
  return paginate(filtered(within ? query.where(within) : query, filter, ["issues.created_at", "issues.id"]), page);
}
