import { nameKey } from "../../../kernel/db.ts";
import { Invalid } from "../../../kernel/errors.ts";
import {
  type GraphqlContext,
  groupLoader,
  listConnection,
  type MutationContext,
  maxPageSize,
  mutation,
  type Nodes,
  nodeType,
  nodeWith,
  type Resolvers,
  resolved,
} from "../../../kernel/graphql/index.ts";
import { nodeId, parseNodeId } from "../../../kernel/http/node-id.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import { type Account, asActor } from "../../accounts/index.ts";
import { type InRepo, loadRepo, type Repo } from "../../repos/index.ts";
import { refused } from "../guards.ts";
import { requestsOn, selectReviewingTeams } from "../review-requests/queries.ts";
import { replaceRequests, requestReviews } from "../review-requests/requests.ts";
import type { ReviewRequest } from "../review-requests/tables.ts";
import type { Pull } from "../tables.ts";
import { parentPull } from "./loaders.ts";
import { type Reviewer, reviewerOf } from "./reviewers.ts";
import { byPullId, changed } from "./targets.ts";

type ShownRequest = InRepo<ReviewRequest> & { requestedReviewer: Reviewer };

declare module "@forgeline/contract/graphql" {
  interface Sources {
    ReviewRequest: ShownRequest;
  }
}

const loadRequests = groupLoader(
  ({ db }, ids) =>
    requestsOn(
      db,
      ids.map((id) => ({ id })),
    ),
  ({ issue_id }) => issue_id,
);

async function shownRequests(context: GraphqlContext, repo: Repo, pullId: number): Promise<ShownRequest[]> {
  const requests = await loadRequests(context, pullId);
  const reviewers = await Promise.all(requests.map((request) => reviewerOf(context, request)));
  return requests.flatMap((request, at) =>
    reviewers[at] ? { ...request, repo, requestedReviewer: reviewers[at] } : [],
  );
}

export const nodes = {
  ReviewRequest: nodeType("RR", ["number", "number", "number"], async (context, repoId, pullId, id) => {
    const repo = await loadRepo(context, repoId);
    return repo && (await shownRequests(context, repo, pullId)).find((one) => one.id === id && one.repo_id === repoId);
  }),
} satisfies Nodes;

function bounded(field: string, ...lists: (string[] | null | undefined)[]): string[] {
  const ids = lists.flatMap((list) => list ?? []);
  if (ids.length > maxPageSize) throw new Invalid({ field, message: `${field} takes at most ${maxPageSize} ids.` });
  return ids;
}

/** As in REST, naming a team takes no permission to read teams. */
async function slugsOf({ db, viewer }: GraphqlContext, repo: Repo, ids: string[]): Promise<string[]> {
  const numberIn = (id: string): number => {
    const { prefix, ids: [, number] = [] } = parseNodeId(id) ?? {};
    return prefix === "T" && typeof number === "number" ? number : 0;
  };
  if (ids.length === 0) return [];
  const teams = await selectReviewingTeams(db, viewer, repo).where("teams.id", "in", ids.map(numberIn)).execute();
  return ids.map(
    (id) =>
      resolved(
        teams.find((team) => team.id === numberIn(id)),
        nodeWith(id.slice(0, 255)),
      ).slug,
  );
}

function slugIn(repo: Repo, name: string): string {
  const [, org = repo.owner_login, slug = name] = /^([^/]+)\/(.+)$/s.exec(name) ?? [];
  if (nameKey(org) === nameKey(repo.owner_login)) return slug;
  throw refused(`Only teams of ${repo.owner_login} can be asked for a review.`, "teamSlugs");
}

type Requesting = Omit<MutationContext<"requestReviews", InRepo<Pull>>, "input"> & {
  tx: WriteContext<Account>;
  input: { union?: boolean | null };
};

async function request({ tx, viewer, target, input, body }: Requesting) {
  const pull = await (input.union ? requestReviews : replaceRequests)(tx, viewer, target.repo, target, body);
  return { ...changed(target, pull), actor: asActor(tx.actor) };
}

export const resolvers = {
  PullRequest: {
    reviewRequests: async ({ repo, id }, args, context) =>
      listConnection(args, await shownRequests(context, repo, id), (one) => one.id),
  },
  ReviewRequest: {
    id: ({ repo_id, issue_id, id }) => nodeId("RR", repo_id, issue_id, id),
    databaseId: ({ id }) => id,
    pullRequest: (one, _, context) => parentPull(context, one),
    asCodeOwner: ({ as_code_owner }) => as_code_owner === 1,
  },
  Mutation: {
    requestReviews: mutation("requestReviews", {
      target: byPullId,
      body: async ({ userIds, botIds, teamIds }, { repo }, context) => ({
        reviewers: await Promise.all(
          bounded("userIds", userIds, botIds).map(async (id) => (await context.node(id, "User", "Bot")).login),
        ),
        team_reviewers: await slugsOf(context, repo, bounded("teamIds", teamIds)),
      }),
      run: request,
    }),
    requestReviewsByLogin: mutation("requestReviewsByLogin", {
      target: byPullId,
      body: ({ userLogins, botLogins, teamSlugs }, { repo }) => ({
        reviewers: [...(userLogins ?? []), ...(botLogins ?? []).map((login) => login.replace(/(\[bot\])?$/, "[bot]"))],
        team_reviewers: teamSlugs?.map((name) => slugIn(repo, name)),
      }),
      run: request,
    }),
  },
} satisfies Resolvers;
