import { type Expression, type SqlBool, sql } from "kysely";
import type { Db } from "../../kernel/db.ts";
import { found } from "../../kernel/errors.ts";
import { type Page, type Paged, paginate, type Select } from "../../platform/db/paging.ts";
import { holdsLevel, type Viewer, visibleTo } from "../access/index.ts";
import { ofKinds, readableIssue, readableKinds } from "../issues/index.ts";
import { reviewingTeamShownTo } from "../pulls/index.ts";
import type { Repo } from "../repos/index.ts";
import { aboutOtherIssue, type TimelineItem, timelineOnly } from "./tables.ts";

export type InRepo = { db: Db; viewer: Viewer; repo: Repo };

/** An item can tell of a team, of another issue, or of a commit in another repository. */
function shownTo(viewer: Viewer, repo: Pick<Repo, "role">): Expression<SqlBool> {
  const { permissions, visibility } = viewer;
  const readsCommits = permissions === null || holdsLevel(permissions, "contents", "read");
  return sql`(items.team_id is null or exists (select 1 from teams
      where teams.id = items.team_id and teams.org_id = (select owner_id from repos where id = items.repo_id)
      and ${reviewingTeamShownTo(viewer, repo)}))
    and (items.event not in (${sql.join(aboutOtherIssue.map((event) => sql.lit(event)))})
      or exists (select 1 from issues join repos on repos.id = issues.repo_id
        where issues.id = items.source_issue_id and ${readableIssue(viewer)}))
    and (items.source_repo_id is null or exists (select 1 from repos where repos.id = items.source_repo_id
      and ${visibleTo({ ...visibility, seesPrivate: visibility.seesPrivate && readsCommits })}))`;
}

type Reader = Omit<InRepo, "repo"> & { repo: Pick<Repo, "role"> };

const selectItems = ({ db, viewer, repo }: Reader): Select<TimelineItem> =>
  db.selectFrom("timeline_items as items").selectAll("items").where(shownTo(viewer, repo));

const selectEvents = (context: InRepo): Select<TimelineItem> =>
  selectItems(context).where("items.event", "not in", timelineOnly);

/** An imported item can be older than its id says. */
const inOrder = (query: Select<TimelineItem>, direction: "asc" | "desc"): Select<TimelineItem> =>
  query.orderBy("items.created_at", direction).orderBy("items.id", direction);

export const eventsOf = (context: InRepo, issue: { id: number }, page: Page): Promise<Paged<TimelineItem>> =>
  paginate(inOrder(selectEvents(context).where("items.issue_id", "=", issue.id), "asc"), page);

export function eventsIn(context: InRepo, page: Page): Promise<Paged<TimelineItem>> {
  const { viewer, repo } = context;
  const query = selectEvents(context)
    .where("items.repo_id", "=", repo.id)
    .where(
      sql<SqlBool>`exists (select 1 from issues where issues.id = items.issue_id and ${ofKinds(readableKinds(viewer, repo))})`,
    );
  return paginate(inOrder(query, "desc"), page);
}

export async function findEvent(context: InRepo, id: number): Promise<TimelineItem> {
  const events = selectEvents(context).where("items.repo_id", "=", context.repo.id);
  return found(await events.where("items.id", "=", id).executeTakeFirst());
}

/** A commit is listed for as long as the pull request has it. */
export const selectTimelines = (context: Reader): Select<TimelineItem> =>
  selectItems(context).where(
    sql<SqlBool>`(items.event <> 'committed' or exists (select 1 from pull_commits
        where pull_commits.issue_id = items.issue_id and sha = items.commit_sha and position is not null))`,
  );

export const timelineOf = (context: InRepo, issue: { id: number }, page: Page): Promise<Paged<TimelineItem>> =>
  paginate(inOrder(selectTimelines(context).where("items.issue_id", "=", issue.id), "asc"), page);

export type ItemOutline = Pick<TimelineItem, "event" | "comment_id" | "review_id">;

/** The first items of `timelineOf`, with only what tells on which page a comment or a review is. */
export const outlineOf = (context: InRepo, issue: { id: number }, limit: number): Promise<ItemOutline[]> =>
  inOrder(selectTimelines(context).where("items.issue_id", "=", issue.id), "asc")
    .clearSelect()
    .select(["items.event", "items.comment_id", "items.review_id"])
    .limit(limit)
    .$castTo<ItemOutline>()
    .execute();
