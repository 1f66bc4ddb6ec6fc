import type { Schemas } from "@forgeline/contract";
import { found } from "../../kernel/errors.ts";
import { type CommonContext, type Context, type Handler, pageReply } from "../../kernel/http/handler.ts";
import {
  assertIssueAccess,
  findIssue,
  type Issue,
  issueFor,
  loadFullIssueDetails,
  presentIssue,
} from "../issues/index.ts";
import { currentPullOf } from "../pulls/index.ts";
import type { Repo } from "../repos/index.ts";
import { byId, eventPresenter, type Fields, idsIn } from "./presenters.ts";
import { eventsIn, eventsOf, findEvent, timelineOf } from "./queries.ts";
import type { TimelineItem } from "./tables.ts";
import { presentTimeline } from "./timeline-presenters.ts";

/** A pull request first follows any push that the job has not come to. */
async function currentIssue(context: Context<"listIssueEvents" | "listIssueTimeline">): Promise<Issue> {
  const { db, repo, services, signal, params } = context;
  const issue = await issueFor(context, params.issue_number, "read");
  return issue.is_pull ? currentPullOf({ db, repo, services, signal, params: { pull_number: issue.number } }) : issue;
}

async function withIssues(
  context: CommonContext & { repo: Repo },
  events: TimelineItem[],
): Promise<Fields<Schemas["IssueEventWithIssue"]>[]> {
  const { db, viewer, repo, view } = context;
  const issues = await byId(
    idsIn(events, (event) => event.issue_id),
    (ids) => db.selectFrom("issues").selectAll().where("id", "in", ids),
  );
  const details = await loadFullIssueDetails(db, viewer, [...issues.values()]);
  const present = await eventPresenter(context, events);
  return events.map((event) => ({
    ...present(event),
    issue: presentIssue(found(issues.get(event.issue_id)), repo, details, view),
  }));
}

export const listRepoIssueEvents: Handler<"listRepoIssueEvents"> = async (context) => {
  const { rows, total } = await eventsIn(context, context.page);
  return { status: 200, body: await withIssues(context, rows), total };
};

export const getIssueEvent: Handler<"getIssueEvent"> = async (context) => {
  const { db, viewer, repo, params } = context;
  const event = await findEvent(context, params.event_id);
  assertIssueAccess(viewer, repo, await findIssue(db, repo.id, "id", event.issue_id), "read");
  return { status: 200, body: found((await withIssues(context, [event]))[0]) };
};

export const listIssueEvents: Handler<"listIssueEvents"> = async (context) => {
  const events = await eventsOf(context, await currentIssue(context), context.page);
  return pageReply(events, context.view, await eventPresenter(context, events.rows));
};

export const listIssueTimeline: Handler<"listIssueTimeline"> = async (context) => {
  const issue = await currentIssue(context);
  const { rows, total } = await timelineOf(context, issue, context.page);
  return { status: 200, body: await presentTimeline(context, issue, rows), total };
};
