import { type RawBuilder, sql } from "kysely";
import type { Db } from "../../kernel/db.ts";
import { pullLimits } from "../pulls/index.ts";

const lacks = (condition: RawBuilder<unknown>): RawBuilder<unknown> =>
  sql`not exists (select 1 from timeline_items items where ${condition})`;

/**
 * For an import, which stores records without their events. It adds the items that a repository's commits, comments,
 * reviews, merges and closings imply, unless they are there.
 */
export async function completeTimelines(db: Db, repoId: number): Promise<void> {
  const into = (columns: string): RawBuilder<unknown> =>
    sql`insert into timeline_items (issue_id, repo_id, event, created_at, ${sql.raw(columns)})`;
  const statements = [
    sql`${into("commit_sha, once_key")}
      select issues.id, issues.repo_id, 'committed', created_at, sha, 'committed ' || sha || ' 0'
      from issues join pull_commits on issue_id = issues.id
      where issues.repo_id = ${repoId} and position < ${pullLimits.listedCommits}
      order by issues.id, position on conflict do nothing`,
    sql`${into("actor_id, comment_id")} select issue_id, repo_id, 'commented', created_at, author_id, id from issue_comments
      where repo_id = ${repoId} and ${lacks(sql`items.comment_id = issue_comments.id`)} order by id`,
    sql`${into("actor_id, review_id")} select issue_id, repo_id, 'reviewed', submitted_at, author_id, id from reviews
      where repo_id = ${repoId} and submitted_at is not null
      and ${lacks(sql`items.review_id = reviews.id and items.event = 'reviewed'`)} order by id`,
    sql`${into("actor_id, commit_sha")} select issues.id, issues.repo_id, 'merged', merged_at, merged_by_id, merge_commit_sha
      from issues join pulls on issue_id = issues.id where issues.repo_id = ${repoId} and merged_at is not null
      and ${lacks(sql`items.issue_id = issues.id and items.event = 'merged'`)} order by issues.id`,
    sql`${into("actor_id, details")} select id, repo_id, 'closed', coalesce(closed_at, updated_at), closed_by_id,
        '{"state_reason":' || coalesce('"' || state_reason || '"', 'null') || '}'
      from issues where repo_id = ${repoId} and state = 'closed'
      and ${lacks(sql`items.issue_id = issues.id and items.event = 'closed'`)} order by id`,
  ];
  for (const statement of statements) await statement.execute(db);
}
