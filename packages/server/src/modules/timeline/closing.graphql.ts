import { found } from "../../kernel/errors.ts";
import { groupLoader, listConnection, type Resolvers } from "../../kernel/graphql/index.ts";
import { loadIssue } from "../issues/index.ts";
import { loadPull, withRepo } from "../pulls/index.ts";
import { closingLinks } from "./closing-links.ts";

const linksOfPull = groupLoader(
  (context, ids) => closingLinks(context, "items.source_issue_id", ids),
  ({ pullId }) => pullId,
);
const linksOfIssue = groupLoader(
  (context, ids) => closingLinks(context, "items.issue_id", ids),
  ({ issueId }) => issueId,
);

const inOrder = (ids: number[]): number[] => [...new Set(ids)].sort((one, other) => one - other);

export const resolvers = {
  PullRequest: {
    async closingIssuesReferences({ id }, args, context) {
      const ids = inOrder((await linksOfPull(context, id)).map(({ issueId }) => issueId));
      return listConnection(args, ids, (one) => one).map(async (one) => found(await loadIssue(context, one)));
    },
  },
  CrossReferencedEvent: {
    willCloseTarget: async ({ source_issue_id, issue_id }, _, context) =>
      (await linksOfPull(context, source_issue_id ?? 0)).some(
        ({ issueId, state }) => issueId === issue_id && state === "open",
      ),
  },
  Issue: {
    async closedByPullRequestsReferences({ id }, args, context) {
      const links = await linksOfIssue(context, id);
      const shown = links.filter(({ state, merged_at }) => state === "open" || merged_at || args.includeClosedPrs);
      return listConnection(args, inOrder(shown.map(({ pullId }) => pullId)), (one) => one).map(async (one) =>
        withRepo(context, found(await loadPull(context, one))),
      );
    },
  },
} satisfies Resolvers;
