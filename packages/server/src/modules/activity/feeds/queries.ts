import { type Expression, type SqlBool, sql } from "kysely";
import type { Db } from "../../../kernel/db.ts";
import type { View } from "../../../kernel/http/view.ts";
import { isLiveAccount, isLiveRepo } from "../../../kernel/soft-deletion.ts";
import { compileOnce } from "../../../platform/db/compiled-query.ts";
import { reachesRepo, readableBy, type Visibility, visibleTo } from "../../access/index.ts";
import { type AccountRef, accountsById, isActiveFollow } from "../../accounts/index.ts";
import { type FullIssueDetails, hasIssuesOn, type Issue, loadFullIssueDetails } from "../../issues/index.ts";
import { inNetwork, type Repo, selectRepos } from "../../repos/index.ts";
import { type EventComments, loadEventComments } from "./comments.ts";
import { loadPullPayloads, type PullPayloads } from "./pull-events.ts";
import { type FeedReleases, loadFeedReleases } from "./release-events.ts";
import type { EventRow } from "./tables.ts";

const feedLength = 300;

/** Which events a feed is made of: all public ones, or those with this `id` in a column, as their network's root or as their receiver. */
export interface FeedSource {
  by: "all" | "network" | "repo_id" | "actor_id" | "owner_id" | "receiver";
  id: number;
}

interface FeedQuery extends FeedSource, Visibility {
  readsIssues: boolean;
  readsContents: boolean;
  readsPulls: boolean;
  from: string;
  until: string;
}

/** Conditions on `events`, whose `payload` is JSON without spaces. */
const isOfPull = sql`(events.type like 'PullRequest%' or events.type = 'IssueCommentEvent' and events.payload like '%"is_pull":1%')`;
const isOfIssue = sql`(events.type in ('IssuesEvent', 'IssueCommentEvent') and not ${isOfPull})`;

// Not `public = 1`, for which SQLite would walk every public event instead of the feed's own index.
const isPublic = sql<SqlBool>`(events.public > repos.private)`;

/**
 * A condition on `events` and `repos`. An event in a private repository stays private after the repository is made
 * public.
 */
function shownTo(feed: FeedQuery): Expression<SqlBool> {
  if (!feed.seesPrivate) return isPublic;
  const hidden = [sql`1 = 0`, ...(feed.readsIssues ? [] : [isOfIssue]), ...(feed.readsPulls ? [] : [isOfPull])];
  const readable = sql`not (${sql.join(hidden, sql` or `)})`;
  const ofContents = feed.readsContents ? sql`1 = 1` : sql`events.type <> 'ReleaseEvent'`;
  return sql`(${isPublic} or (${reachesRepo(feed)} and ${readableBy(feed.userId)} and ${readable} and ${ofContents}))`;
}

/** Hides issue events while a repository has issues turned off. */
const issuesAreOn = sql<SqlBool>`(not ${isOfIssue} or ${hasIssuesOn})`;

/** What others do in the repositories that a user watches, and in public as or in an account that the user follows. */
function receivedBy(userId: number): Expression<SqlBool> {
  const watched = sql`(select repo_id from interests where user_id = ${userId} and kind = 'subscription' and ignored = 0)`;
  const followed = (type: AccountRef["type"]) => sql`(select followed_id from follows
    join accounts on accounts.id = followed_id where follower_id = ${userId} and accounts.type = ${type} and ${isActiveFollow})`;
  // A union, so that each part has its index.
  const candidates = sql`select id from events where repo_id in ${watched}
    union all select id from events where actor_id in ${followed("User")}
    union all select id from events where owner_id in ${followed("Organization")}`;
  return sql`(events.id in (${candidates}) and events.actor_id <> ${userId} and (${isPublic} or events.repo_id in ${watched}))`;
}

/** The whole feed, newest first, without its contents. */
export const feedEntries = compileOnce(
  (db: Db, feed: FeedQuery) => {
    const { by, id } = feed;
    const query = db
      .selectFrom("events")
      .innerJoin("repos", "repos.id", "events.repo_id")
      .select(["events.id", "events.created_at"])
      .where("events.created_at", ">=", feed.from)
      .where("events.created_at", "<=", feed.until)
      .where(shownTo(feed))
      .where(issuesAreOn)
      .where(isLiveRepo)
      .where(isLiveAccount("events.actor_id"))
      .where(isLiveAccount("events.member_id"))
      .where(
        sql<SqlBool>`(forkee_id is null or exists (select 1 from repos where repos.id = forkee_id and ${visibleTo(feed)}))`,
      )
      .orderBy("events.id", "desc")
      .limit(feedLength);
    if (by === "all") return query.where("events.public", "=", 1);
    if (by === "network")
      return query.where("events.repo_id", "in", db.selectFrom("repos").select("id").where(inNetwork(id)));
    if (by === "receiver") return query.where(receivedBy(id));
    return query.where(`events.${by}`, "=", id);
  },
  ["by"],
);

/** Some events, with every record that they name. */
export interface LoadedEvents {
  events: EventRow[];
  accounts: Map<number | null, AccountRef>;
  repos: Map<number | null, Repo>;
  releases: FeedReleases;
  pulls: PullPayloads;
  issues: Map<number | null, Issue>;
  comments: EventComments;
  details: FullIssueDetails;
}

async function byId<Row extends { id: number }>(
  ids: (number | null | undefined)[],
  load: (ids: number[]) => Promise<Row[]>,
): Promise<Map<number | null, Row>> {
  const wanted = [...new Set(ids)].filter((id) => typeof id === "number");
  return new Map((wanted.length === 0 ? [] : await load(wanted)).map((row) => [row.id, row]));
}

export async function loadEvents(db: Db, view: View, eventIds: number[]): Promise<LoadedEvents> {
  const { viewer } = view;
  const rows = await byId(eventIds, (ids) =>
    db.selectFrom("events").selectAll().where("id", "in", ids).orderBy("id", "desc").execute(),
  );
  const events = [...rows.values()];
  const payloads: { issue_id?: number }[] = events.map(({ payload }) => JSON.parse(payload));
  const issues = await byId(
    payloads.map(({ issue_id }) => issue_id),
    (ids) => db.selectFrom("issues").selectAll().where("id", "in", ids).execute(),
  );
  return {
    events,
    issues,
    comments: await loadEventComments(db, view, events),
    accounts: await accountsById(
      db,
      events.flatMap(({ actor_id, member_id }) => [actor_id, member_id]),
    ),
    pulls: await loadPullPayloads(db, view, events),
    releases: await loadFeedReleases(db, events),
    repos: await byId(
      events.flatMap(({ repo_id, forkee_id }) => [repo_id, forkee_id]),
      (ids) => selectRepos(db, viewer.visibility).where("repos.id", "in", ids).execute(),
    ),
    details: await loadFullIssueDetails(db, viewer, [...issues.values()]),
  };
}
