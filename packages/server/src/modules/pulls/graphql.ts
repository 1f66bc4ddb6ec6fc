import type { RepositoryPullRequestsArgs } from "@forgeline/contract/graphql";
import { sql } from "kysely";
import { batchedConnection, byNumber, byText, type Resolvers } from "../../kernel/graphql/index.ts";
import { type InRepo, loadRepo } from "../repos/index.ts";
import { selectPulls } from "./store.ts";
import type { Pull } from "./tables.ts";

declare module "@forgeline/contract/graphql" {
  interface Sources {
    PullRequest: InRepo<Pull>;
  }
}

const sortKeys = { CREATED_AT: [], UPDATED_AT: [byText("issues.updated_at")], COMMENTS: [byNumber("comments_count")] };
const stateOfRow = sql`case when is_open = 1 then 'OPEN' when merged_at is null then 'CLOSED' else 'MERGED' end`;

const pullsOf = batchedConnection(({ db }, args: RepositoryPullRequestsArgs) => {
  const { states, headRefName, baseRefName, orderBy } = args;
  let query = selectPulls(db);
  if (states?.length) query = query.where(stateOfRow, "in", states);
  if (headRefName) query = query.where("head_ref", "=", headRefName);
  if (baseRefName) query = query.where("base_ref", "=", baseRefName);
  const order = [...sortKeys[orderBy?.field ?? "CREATED_AT"], byNumber("issues.number")];
  return { query, parent: "issues.repo_id", order, direction: orderBy?.direction };
});

export const resolvers = {
  Repository: {
    pullRequests: (repo, args, context) => pullsOf(context, repo.id, args).map((pull) => ({ ...pull, repo })),
  },
  PullRequest: { headRepository: ({ head_repo_id }, _, context) => loadRepo(context, head_repo_id) },
} satisfies Resolvers;
