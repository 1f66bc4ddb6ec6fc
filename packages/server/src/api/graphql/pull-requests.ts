import { sql } from "kysely";
import { type Pull, selectPulls } from "../../modules/pulls/index.ts";
import { findRepoById, type Repo } from "../../modules/repos/index.ts";
import { connectionOf, connectionTypes, type PageArguments } from "./connections.ts";
import { admitted } from "./repositories.ts";
import type { SchemaPart } from "./schema-part.ts";

const orderColumns = { CREATED_AT: "number", UPDATED_AT: "updated_at", COMMENTS: "comments_count" } as const;
const stateOfRow = sql`case when is_open = 1 then 'OPEN' when merged_at is null then 'CLOSED' else 'MERGED' end`;

interface ListArguments extends PageArguments {
  states?: string[] | null;
  headRefName?: string | null;
  baseRefName?: string | null;
  orderBy?: { field: keyof typeof orderColumns; direction: "ASC" | "DESC" } | null;
}

/** Only what `gh run view` needs. The rest of a pull request is served by REST so far. */
export const pullRequests: SchemaPart = {
  typeDefs: `
    extend type Repository {
      pullRequests(
        first: Int, after: String, states: [PullRequestState!], headRefName: String, baseRefName: String, orderBy: IssueOrder
      ): PullRequestConnection!
    }
    type PullRequest { number: Int!, headRepository: Repository }
    ${connectionTypes("PullRequest")}
    enum PullRequestState { OPEN CLOSED MERGED }
    input IssueOrder { field: IssueOrderField!, direction: OrderDirection! }
    enum IssueOrderField { CREATED_AT UPDATED_AT COMMENTS }
  `,
  resolvers: {
    Repository: {
      async pullRequests(repo: Repo, args: ListArguments, { db, allow }) {
        await allow("listPulls", { repo });
        const { states, headRefName, baseRefName, orderBy } = args;
        const direction = orderBy?.direction === "DESC" ? "desc" : "asc";
        let query = selectPulls(db).where("issues.repo_id", "=", repo.id);
        if (states?.length) query = query.where(stateOfRow, "in", [...new Set(states)]);
        if (headRefName) query = query.where("head_ref", "=", headRefName);
        if (baseRefName) query = query.where("base_ref", "=", baseRefName);
        if (orderBy) query = query.orderBy(orderColumns[orderBy.field], direction);
        return connectionOf(query.orderBy("number", direction), args);
      },
    },
    PullRequest: {
      headRepository: async ({ head_repo_id }: Pull, _, context) =>
        admitted(context, await findRepoById(context.db, context.viewer.visibility, head_repo_id ?? 0)),
    },
  },
};
