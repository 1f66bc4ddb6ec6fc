import { type Expression, type SqlBool, sql } from "kysely";
import { type Db, nameKey } from "../../kernel/db.ts";
import { found } from "../../kernel/errors.ts";
import type { Context } from "../../kernel/http/handler.ts";
import { normalizeTime } from "../../platform/clock.ts";
import { type Page, type Paged, paginate } from "../../platform/db/paging.ts";
import type { Viewer } from "../access/index.ts";
import type { Repo } from "../repos/index.ts";
import { assertIssueAccess, type Level } from "./guards.ts";
import type { Issue } from "./tables.ts";

export async function findIssue(db: Db, repoId: number, key: "id" | "number", value: number): Promise<Issue> {
  return found(
    await db.selectFrom("issues").selectAll().where("repo_id", "=", repoId).where(key, "=", value).executeTakeFirst(),
  );
}

/** The issue or pull request that a request names, if the caller's token may read or write its kind. */
export async function issueFor(
  { db, viewer, repo }: { db: Db; viewer: Viewer; repo: Repo },
  number: number,
  level: Level,
): Promise<Issue> {
  const issue = await findIssue(db, repo.id, "number", number);
  assertIssueAccess(viewer, repo, issue, level);
  return issue;
}

/** A condition on `issues`, for what `readableKinds` returns. */
export function ofKinds(kinds: Issue["is_pull"][]): Expression<SqlBool> {
  if (kinds.length === 1) return sql`issues.is_pull = ${kinds[0]}`;
  return kinds.length === 0 ? sql`1 = 0` : sql`1 = 1`;
}

const idOf = (login: string): Expression<number> => sql`(select id from accounts where login_key = ${nameKey(login)})`;

function assignedTo(assignee: string): Expression<SqlBool> {
  const assignments = sql`select 1 from issue_assignees where issue_id = issues.id`;
  if (assignee === "none") return sql`not exists (${assignments})`;
  return assignee === "*" ? sql`exists (${assignments})` : sql`exists (${assignments} and user_id = ${idOf(assignee)})`;
}

const labelled = (name: string): Expression<SqlBool> =>
  sql`exists (select 1 from issue_labels join labels on labels.id = label_id
    where issue_id = issues.id and labels.name_key = ${nameKey(name)})`;

const sortColumns = { created: "number", updated: "updated_at", comments: "comments_count" } as const;

export function issuesOf(
  db: Db,
  repoId: number,
  kinds: Issue["is_pull"][],
  filter: Context<"listIssues">["query"],
  page: Page,
): Promise<Paged<Issue>> {
  const { state, assignee, creator, mentioned, labels = "", since, sort, direction } = filter;
  let query = db.selectFrom("issues").selectAll().where("repo_id", "=", repoId).where(ofKinds(kinds));
  if (state !== "all") query = query.where("state", "=", state);
  if (assignee) query = query.where(assignedTo(assignee));
  if (creator) query = query.where("author_id", "=", idOf(creator));
  if (mentioned)
    query = query.where(
      "id",
      "in",
      db.selectFrom("issue_mentions").select("issue_id").where("user_id", "=", idOf(mentioned)),
    );
  if (since) query = query.where("updated_at", ">=", normalizeTime(since));
  for (const name of labels.split(",")) if (name.trim()) query = query.where(labelled(name.trim()));
  if (sort !== "created") query = query.orderBy(sortColumns[sort], direction);
  return paginate(query.orderBy(sortColumns.created, direction), page);
}
