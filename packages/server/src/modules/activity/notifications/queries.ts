import { type SelectQueryBuilder, sql } from "kysely";
import type { Db, Tables } from "../../../kernel/db.ts";
import { found } from "../../../kernel/errors.ts";
import type { Context } from "../../../kernel/http/handler.ts";
import { normalizeTime } from "../../../platform/clock.ts";
import { type Page, type Paged, paginate } from "../../../platform/db/paging.ts";
import { fullVisibility, type Visibility, visibleTo } from "../../access/index.ts";
import { type Repo, selectRepos } from "../../repos/index.ts";
import type { Subject, ThreadRow } from "./tables.ts";

/** A user's threads, or those in one repository. */
export interface Inbox {
  userId: number;
  repoId?: number;
}

export interface Thread
  extends ThreadRow,
    Pick<Subject, "repo_id" | "type" | "commit_sha" | "release_id" | "review_comment_id"> {
  title: string;
  issue_number: number | null;
  latest_comment_id: number | null;
}

type Threads<Row> = SelectQueryBuilder<Tables, "threads" | "subjects" | "repos", Row>;

/** Both scopes that open notifications open those of private repositories too. */
const visibilityOf = (userId: number): Visibility => ({ ...fullVisibility, userId });

export function threadsIn(db: Db, { userId, repoId }: Inbox): Threads<object> {
  const query = db
    .selectFrom("threads")
    .innerJoin("subjects", "subjects.id", "threads.subject_id")
    .innerJoin("repos", "repos.id", "subjects.repo_id")
    .where("threads.user_id", "=", userId)
    .where(visibleTo(visibilityOf(userId)));
  return repoId === undefined ? query : query.where("subjects.repo_id", "=", repoId);
}

const selectThreads = (db: Db, inbox: Inbox): Threads<Thread> =>
  threadsIn(db, inbox)
    .selectAll("threads")
    .select([
      "subjects.repo_id",
      "subjects.type",
      "subjects.commit_sha",
      "subjects.release_id",
      "subjects.review_comment_id",
      sql<string>`coalesce(subjects.title, commit_title, (select title from issues where id = subjects.issue_id),
        (select coalesce(nullif(name, ''), tag_name) from releases where id = subjects.release_id))`.as("title"),
      sql<number | null>`(select number from issues where id = subjects.issue_id)`.as("issue_number"),
      sql<number | null>`coalesce((select max(id) from issue_comments c where c.issue_id = subjects.issue_id),
        (select max(id) from commit_comments c where c.repo_id = subjects.repo_id and c.sha = subjects.commit_sha))`.as(
        "latest_comment_id",
      ),
    ]);

export async function findThread(db: Db, userId: number, id: number): Promise<Thread> {
  return found(await selectThreads(db, { userId }).where("threads.id", "=", id).executeTakeFirst());
}

export function listThreads(
  db: Db,
  inbox: Inbox,
  filter: Context<"listNotifications">["query"],
  page: Page,
): Promise<Paged<Thread>> {
  let query = selectThreads(db, inbox).where("done", "=", 0);
  if (!filter.all) query = query.where("unread", "=", 1);
  if (filter.participating) query = query.where("reason", "!=", "subscribed");
  if (filter.since) query = query.where("threads.updated_at", ">", normalizeTime(filter.since));
  if (filter.before) query = query.where("threads.updated_at", "<", normalizeTime(filter.before));
  return paginate(query.orderBy("threads.version", "desc"), page);
}

export async function reposOf(db: Db, userId: number, threads: Thread[]): Promise<Map<number, Repo>> {
  const ids = threads.map(({ repo_id }) => repo_id);
  const repos =
    ids.length === 0 ? [] : await selectRepos(db, visibilityOf(userId)).where("repos.id", "in", ids).execute();
  return new Map(repos.map((repo) => [repo.id, repo]));
}
