import { connectionOfList, connectionTypes, type PageArguments } from "./connections.ts";
import type { SchemaPart } from "./schema-part.ts";

/** Pull requests are served only by REST so far. `gh run view` needs this field all the same. */
export const pullRequests: SchemaPart = {
  typeDefs: `
    extend type Repository {
      "Always empty."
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
  resolvers: { Repository: { pullRequests: (_, args: PageArguments) => connectionOfList([], args) } },
};
