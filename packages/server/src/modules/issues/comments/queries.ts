import type { Db } from "../../../kernel/db.ts";
import { found } from "../../../kernel/errors.ts";
import type { Context } from "../../../kernel/http/handler.ts";
import { normalizeTime } from "../../../platform/clock.ts";
import { type Page, type Paged, paginate } from "../../../platform/db/paging.ts";
import type { Viewer } from "../../access/index.ts";
import type { Repo } from "../../repos/index.ts";
import { assertIssueAccess, type Level, readableKinds } from "../guards.ts";
import { findIssue, ofKinds } from "../queries.ts";
import type { Issue } from "../tables.ts";
import type { CommentOnIssue, IssueComment } from "./tables.ts";

type InRepo = { db: Db; viewer: Viewer; repo: Repo };

/** Refuses a token that lacks the permission for the kind of issue that the comment is on. */
export async function commentFor({ db, viewer, repo }: InRepo, id: number, level: Level): Promise<CommentOnIssue> {
  const comments = db.selectFrom("issue_comments").selectAll().where("repo_id", "=", repo.id);
  const comment = found(await comments.where("id", "=", id).executeTakeFirst());
  const issue = await findIssue(db, repo.id, "id", comment.issue_id);
  assertIssueAccess(viewer, repo, issue, level);
  return { issue, comment };
}

export function commentsOn(db: Db, issue: Issue, since: string | undefined, page: Page): Promise<Paged<IssueComment>> {
  const query = db.selectFrom("issue_comments").selectAll().where("issue_id", "=", issue.id).orderBy("id");
  return paginate(since ? query.where("updated_at", ">=", normalizeTime(since)) : query, page);
}

export function commentsIn(
  { db, viewer, repo }: InRepo,
  { sort, direction, since }: Context<"listRepoIssueComments">["query"],
  page: Page,
): Promise<Paged<IssueComment & Pick<Issue, "number" | "is_pull">>> {
  const order = sort ? direction : "asc";
  let query = db
    .selectFrom("issue_comments")
    .innerJoin("issues", "issues.id", "issue_id")
    .selectAll("issue_comments")
    .select(["number", "is_pull"])
    .where("issue_comments.repo_id", "=", repo.id)
    .where(ofKinds(readableKinds(viewer, repo)));
  if (since) query = query.where("issue_comments.updated_at", ">=", normalizeTime(since));
  if (sort === "updated") query = query.orderBy("issue_comments.updated_at", order);
  return paginate(query.orderBy("issue_comments.id", order), page);
}

export type CommentMarks = Pick<IssueComment, "edited_at" | "minimized_reason">;

/** What REST does not tell of these comments on an issue, by their ids. */
export async function marksOfComments(db: Db, issue: Issue, ids: number[]): Promise<Map<number, CommentMarks>> {
  const rows = await db
    .selectFrom("issue_comments")
    .select(["id", "edited_at", "minimized_reason"])
    .where("issue_id", "=", issue.id)
    .where("id", "in", [0, ...ids])
    .execute();
  return new Map(rows.map((row) => [row.id, row]));
}
