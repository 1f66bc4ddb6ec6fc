import type { IssueBlockedByArgs } from "@forgeline/contract/graphql";
import { nameKey } from "../../../kernel/db.ts";
import { found, Invalid } from "../../../kernel/errors.ts";
import {
  batchedConnection,
  byNumber,
  byText,
  type Connection,
  type GraphqlContext,
  listConnection,
  loader,
  mutation,
  type Resolvers,
  resolved,
} from "../../../kernel/graphql/index.ts";
import { type InRepo, loadRepo, selectRepos } from "../../repos/index.ts";
import { readableIssue } from "../lists.ts";
import { addBlocker, removeBlocker } from "../relations/dependencies.ts";
import type { Relation } from "../relations/kinds.ts";
import { orderColumn, ownColumn, selectRelated } from "../relations/queries.ts";
import type { Pair } from "../relations/relate.ts";
import { attachSubIssue, detachSubIssue, moveSubIssue } from "../relations/sub-issues.ts";
import { summarizeRelations } from "../relations/summaries.ts";
import type { Issue } from "../tables.ts";
import { issueTarget } from "./access.ts";
import { loadIssue, loadIssueNumbered } from "./loaders.ts";

type Args = Partial<IssueBlockedByArgs>;

const loadSummary = loader(
  async ({ db, viewer }, issues: Issue[]) =>
    issues.map(await summarizeRelations(db, issues, () => readableIssue(viewer))),
  ({ id }) => id,
);

function connectionOf(
  relation: Relation,
): (issue: Issue, args: Args, context: GraphqlContext) => Connection<InRepo<Issue>> {
  const pageOf = batchedConnection(({ db, viewer }, { orderBy }: Args) => ({
    query: selectRelated(db, relation, readableIssue(viewer)),
    parent: ownColumn(relation),
    order:
      orderBy?.field === "CREATED_AT"
        ? [byText("issues.created_at"), byNumber("issues.id")]
        : [byNumber(orderColumn(relation))],
    direction: orderBy?.direction,
  }));
  // A cursor is always checked, or its refusal would tell that there is a hidden relation.
  return ({ id, was_related }, args, context) =>
    was_related || args.after || args.before
      ? pageOf(context, id, args).map(async (issue) => ({
          ...issue,
          repo: found(await loadRepo(context, issue.repo_id)),
        }))
      : listConnection(args, []);
}

async function issueAt(context: GraphqlContext, url: string): Promise<InRepo<Issue>> {
  const { db, viewer } = context;
  const [, owner = "", name = "", number] =
    /\/([\w.-]+)\/([\w.-]+)\/issues\/(\d{1,9})\/?$/.exec(URL.parse(url)?.pathname ?? "") ?? [];
  const repo = await selectRepos(db, viewer.visibility)
    .where("owners.login_key", "=", nameKey(owner))
    .where("repos.name_key", "=", nameKey(name))
    .executeTakeFirst();
  const isHere = URL.parse(url)?.host === URL.parse(context.view.web)?.host;
  return resolved(
    isHere && repo ? await loadIssueNumbered(context, repo, Number(number)) : undefined,
    "an Issue at that URL",
  );
}

/** `repo` is what the operation's rule is checked on. */
async function pairOf(
  context: GraphqlContext,
  issueId: string,
  other: () => Promise<InRepo<Issue>>,
): Promise<InRepo<Pair>> {
  const issue = await issueTarget(context, issueId);
  return { repo: issue.repo, issue, other: await other() };
}

const withSubIssue = ({ issueId, subIssueId }: Record<"issueId" | "subIssueId", string>, context: GraphqlContext) =>
  pairOf(context, issueId, () => context.node(subIssueId, "Issue"));

const withBlocker = (input: Record<"issueId" | "blockingIssueId", string>, context: GraphqlContext) =>
  pairOf(context, input.issueId, () => context.node(input.blockingIssueId, "Issue"));

const idOf = async (context: GraphqlContext, id: string | null | undefined): Promise<number | undefined> =>
  id ? (await context.node(id, "Issue")).id : undefined;

export const resolvers = {
  Issue: {
    parent: async (issue, _, context) => loadIssue(context, (await loadSummary(context, issue)).parent?.id ?? null),
    subIssues: connectionOf("sub_issue"),
    blockedBy: connectionOf("blocked_by"),
    blocking: connectionOf("blocking"),
    async subIssuesSummary(issue, _, context) {
      const { total, completed, percent_completed } = (await loadSummary(context, issue)).subIssues;
      return { total, completed, percentCompleted: percent_completed };
    },
    async issueDependenciesSummary(issue, _, context) {
      const { blocked_by, blocking, total_blocked_by, total_blocking } = (await loadSummary(context, issue))
        .dependencies;
      return { blockedBy: blocked_by, blocking, totalBlockedBy: total_blocked_by, totalBlocking: total_blocking };
    },
  },
  Mutation: {
    addSubIssue: mutation("addSubIssue", {
      target: ({ issueId, subIssueId, subIssueUrl }, context) =>
        pairOf(context, issueId, () => {
          if (subIssueId && !subIssueUrl) return context.node(subIssueId, "Issue");
          if (subIssueUrl && !subIssueId) return issueAt(context, subIssueUrl);
          throw new Invalid({ field: "subIssueId", message: "Give either subIssueId or subIssueUrl." });
        }),
      body: ({ replaceParent }, { other }) => ({ sub_issue_id: other.id, replace_parent: replaceParent ?? undefined }),
      async run({ tx, viewer, target, body }) {
        const { issue, other } = await attachSubIssue(tx, viewer, target, { replaceParent: body.replace_parent });
        return { issue, subIssue: other };
      },
    }),
    removeSubIssue: mutation("removeSubIssue", {
      target: withSubIssue,
      body: (_, { other }) => ({ sub_issue_id: other.id }),
      async run({ tx, viewer, target }) {
        await detachSubIssue(tx, viewer, target);
        return { issue: target.issue, subIssue: target.other };
      },
    }),
    reprioritizeSubIssue: mutation("reprioritizeSubIssue", {
      target: withSubIssue,
      body: async ({ afterId, beforeId }, { other }, context) => ({
        sub_issue_id: other.id,
        after_id: await idOf(context, afterId),
        before_id: await idOf(context, beforeId),
      }),
      async run({ tx, viewer, target, body }) {
        await moveSubIssue(tx, viewer, target, body);
        return { issue: target.issue };
      },
    }),
    addBlockedBy: mutation("addBlockedBy", {
      target: withBlocker,
      body: (_, { other }) => ({ issue_id: other.id }),
      async run({ tx, viewer, target }) {
        const { issue, other } = await addBlocker(tx, viewer, target);
        return { issue, blockingIssue: other };
      },
    }),
    removeBlockedBy: mutation("removeBlockedBy", {
      target: withBlocker,
      async run({ tx, viewer, target }) {
        await removeBlocker(tx, viewer, target);
        return { issue: target.issue, blockingIssue: target.other };
      },
    }),
  },
} satisfies Resolvers;
