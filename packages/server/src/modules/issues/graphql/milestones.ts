import type { RepositoryMilestonesArgs } from "@forgeline/contract/graphql";
import { sql } from "kysely";
import {
  batchedConnection,
  byNumber,
  byText,
  containing,
  type GraphqlContext,
  locatedAt,
  lower,
  type Nodes,
  type Resolvers,
  upper,
} from "../../../kernel/graphql/index.ts";
import { nodeId } from "../../../kernel/http/node-id.ts";
import { accountPath } from "../../../kernel/http/page-paths.ts";
import { loadActor } from "../../accounts/index.ts";
import { fullName, type InRepo, nodeInRepo } from "../../repos/index.ts";
import { selectMilestones } from "../milestones/queries.ts";
import type { Milestone } from "../tables.ts";
import { issuesOfMilestone } from "./lists.ts";
import { loaderByKey, loadMilestone } from "./loaders.ts";

type MilestoneSource = InRepo<Milestone>;

declare module "@forgeline/contract/graphql" {
  interface Sources {
    Milestone: MilestoneSource;
  }
}

export const nodes = { Milestone: nodeInRepo("MI", loadMilestone) } satisfies Nodes;

const loadNumbered = loaderByKey<Milestone, "number">(selectMilestones, "number");

const sortKeys = {
  NUMBER: [],
  CREATED_AT: [byText("created_at")],
  UPDATED_AT: [byText("updated_at")],
  // One without a date is the latest.
  DUE_DATE: [byText(sql`coalesce(due_on, 'z')`)],
};

const milestonesOf = batchedConnection(({ db }, { states, query: text, orderBy }: RepositoryMilestonesArgs) => {
  let query = selectMilestones(db);
  if (states?.length) query = query.where("state", "in", states.map(lower));
  if (text) query = query.where(containing(text, "title"));
  const order = [...sortKeys[orderBy?.field ?? "NUMBER"], byNumber("number")];
  return { query, parent: "repo_id", order, direction: orderBy?.direction };
});

const mayUpdate = ({ repo }: InRepo<Milestone>, _: unknown, context: GraphqlContext): Promise<boolean> =>
  context.may("updateMilestone", { repo });

export const resolvers = {
  Repository: {
    milestone: (repo, { number }, context) => loadNumbered(context, repo, number),
    milestones: (repo, args, context) =>
      milestonesOf(context, repo.id, args).map((milestone) => ({ ...milestone, repo })),
  },
  Milestone: {
    ...locatedAt(({ repo, number }: InRepo<Milestone>) => `${accountPath(fullName(repo))}/milestone/${number}`),
    id: ({ repo, id }) => nodeId("MI", repo.id, id),
    state: ({ state }) => upper(state),
    dueOn: ({ due_on }) => due_on,
    creator: ({ creator_id }, _, context) => loadActor(context, creator_id),
    createdAt: ({ created_at }) => created_at,
    updatedAt: ({ updated_at }) => updated_at,
    closed: ({ state }) => state === "closed",
    closedAt: ({ closed_at }) => closed_at,
    viewerCanClose: mayUpdate,
    viewerCanReopen: mayUpdate,
    openIssueCount: ({ open_issues }) => open_issues,
    closedIssueCount: ({ closed_issues }) => closed_issues,
    progressPercentage: ({ open_issues, closed_issues }) =>
      closed_issues && (100 * closed_issues) / (open_issues + closed_issues),
    repository: ({ repo }) => repo,
    issues: issuesOfMilestone,
  },
} satisfies Resolvers;
