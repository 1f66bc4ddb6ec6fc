import { type Expression, type SqlBool, sql } from "kysely";
import { nameKey } from "../../kernel/db.ts";
import { found } from "../../kernel/errors.ts";
import { type GraphqlContext, groupLoader, listConnection, type Resolvers } from "../../kernel/graphql/index.ts";
import { yieldIfDue } from "../../platform/pacing.ts";
import { loadIssue, readableIssue } from "../issues/index.ts";
import { closingReferencesOf, loadPull, withRepo } from "../pulls/index.ts";

// Each closing keyword is also a cross-reference, so those are the index. The body as it is now then decides.

const maxReferences = 5000;

/** The cross-references from pull requests into a default branch to issues, where the caller may read both. */
function selectLinks({ db, viewer }: GraphqlContext) {
  const isReadable = (id: string): Expression<SqlBool> =>
    sql`exists (select 1 from issues join repos on repos.id = issues.repo_id
      where issues.id = ${sql.ref(id)} and ${readableIssue(viewer)})`;
  return db
    .selectFrom("timeline_items as items")
    .innerJoin("pulls", "pulls.issue_id", "items.source_issue_id")
    .innerJoin("issues as source", "source.id", "pulls.issue_id")
    .innerJoin("repos as base", "base.id", "pulls.repo_id")
    .innerJoin("issues as target", "target.id", "items.issue_id")
    .innerJoin("repos as home", "home.id", "target.repo_id")
    .innerJoin("accounts as home_owner", "home_owner.id", "home.owner_id")
    .select(["source.id as pullId", "source.state", "source.merged_at", "source.repo_id as baseId"])
    .select(["target.id as issueId", "target.number", "home.id as homeId", "home.name", "home_owner.login"])
    .where("items.event", "=", "cross-referenced")
    .where("target.is_pull", "=", 0)
    .whereRef("pulls.base_ref", "=", "base.default_branch")
    .where(isReadable("source.id"))
    .where(isReadable("target.id"))
    .limit(maxReferences);
}

async function closingLinks(context: GraphqlContext, side: "items.issue_id" | "items.source_issue_id", ids: number[]) {
  const links = await selectLinks(context).where(side, "in", ids).execute();
  const pulls = await Promise.all([...new Set(links.map(({ pullId }) => pullId))].map((id) => loadPull(context, id)));
  const [host, named] = [new URL(context.view.web).host, new Set<string>()];
  for (const pull of pulls.flatMap((one) => one ?? [])) {
    await yieldIfDue();
    for (const { repo, number } of closingReferencesOf(pull, host))
      named.add(nameKey(`${pull.id} ${repo ? `${repo.owner}/${repo.name}` : ""}#${number}`));
  }
  return links.filter(
    ({ pullId, baseId, homeId, login, name, number }) =>
      named.has(nameKey(`${pullId} ${login}/${name}#${number}`)) ||
      (baseId === homeId && named.has(`${pullId} #${number}`)),
  );
}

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
