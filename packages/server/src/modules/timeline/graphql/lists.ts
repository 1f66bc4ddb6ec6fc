import type { PullRequestTimelineItemsArgs } from "@forgeline/contract/graphql";
import { found } from "../../../kernel/errors.ts";
import {
  batchedConnection,
  byNumber,
  byText,
  type Connection,
  type GraphqlContext,
  type Nodes,
  type Resolvers,
  type Typed,
  typed,
} from "../../../kernel/graphql/index.ts";
import { repoRole } from "../../access/index.ts";
import { type Issue, loadComment, timeArgument } from "../../issues/index.ts";
import type { InRepo, Repo } from "../../repos/index.ts";
import { selectTimelines } from "../queries.ts";
import { eventNodes, eventTypes, type Item, issueEventTypes } from "./events.ts";
import { pullItem } from "./pull-events.ts";

export const nodes = eventNodes satisfies Nodes;

const ofIssues = { ...issueEventTypes, commented: "IssueComment" } as const;
const ofPulls = { ...ofIssues, ...eventTypes, committed: "PullRequestCommit", reviewed: "PullRequestReview" } as const;

type Args = PullRequestTimelineItemsArgs;

const itemsOf = batchedConnection(({ db, viewer }, args: Args & Pick<Repo, "role"> & { events: string[] }) => {
  const query = selectTimelines({ db, viewer, repo: args }).where("items.event", "in", ["", ...args.events]);
  return {
    query: args.since ? query.where("items.created_at", ">=", args.since) : query,
    parent: "items.issue_id",
    order: [byText("items.created_at"), byNumber("items.id")],
  };
});

async function asNode(context: GraphqlContext, item: Item): Promise<object | undefined> {
  const { event } = item;
  if (event === "committed" || event === "reviewed") return pullItem(context, item);
  if (event !== "commented") return typed(eventTypes[event], item);
  return typed("IssueComment", found(await loadComment(context, item.comment_id)));
}

/** `types` gives the GraphQL type of each item that the list holds. */
const timelineOf =
  <Types extends Partial<typeof ofPulls>>(types: Types) =>
  ({ id, repo }: InRepo<Issue>, args: Args, context: GraphqlContext) => {
    const asked = args.itemTypes?.map((name) => name.replaceAll("_", ""));
    const events = Object.entries(types).flatMap(([event, type]) =>
      !asked?.length || asked.includes(type.toUpperCase()) ? event : [],
    );
    const since = args.since && timeArgument("since", args.since);
    // All that matters is whether there is a role, and equal arguments share a query.
    const role = repo.role && repoRole.read;
    return itemsOf(context, id, { ...args, since, events, role }).map((item) =>
      asNode(context, { ...item, repo }),
    ) as Connection<Typed<NonNullable<Types[keyof Types & keyof typeof ofPulls]>>>;
  };

export const resolvers = {
  Issue: { timelineItems: timelineOf(ofIssues) },
  PullRequest: { timelineItems: timelineOf(ofPulls) },
} satisfies Resolvers;
