import type { IssueOrder, RepositoryPullRequestsArgs } from "@forgeline/contract/graphql";
import { type Expression, type SqlBool, sql } from "kysely";
import { branchRef } from "../../../git/refs.ts";
import { found } from "../../../kernel/errors.ts";
import {
  batchedConnection,
  byNumber,
  byText,
  type Connection,
  type GraphqlContext,
  type Listing,
  listConnection,
  type PageArguments,
  type Resolvers,
} from "../../../kernel/graphql/index.ts";
import type { Select } from "../../../platform/db/paging.ts";
import { readableIssue, withAnyLabel } from "../../issues/index.ts";
import type { InRepo, Repo } from "../../repos/index.ts";
import { selectPullsWithCommits } from "../queries.ts";
import { selectPulls } from "../store.ts";
import type { Pull } from "../tables.ts";
import { loaderByRepo, loadPull, withRepo } from "./loaders.ts";

type Args = RepositoryPullRequestsArgs;

const inState = {
  OPEN: sql<SqlBool>`issues.state = 'open'`,
  CLOSED: sql<SqlBool>`(issues.state = 'closed' and issues.merged_at is null)`,
  MERGED: sql<SqlBool>`(issues.state = 'closed' and issues.merged_at is not null)`,
};

function conditionOf({ states, headRefName, baseRefName, labels }: Args): Expression<SqlBool> {
  const wanted = [...new Set(states)].map((state) => inState[state]);
  const parts = [
    sql`issues.is_pull = 1`,
    wanted.length > 0 ? sql`(${sql.join(wanted, sql` or `)})` : [],
    headRefName ? sql`pulls.head_ref = ${headRefName}` : [],
    baseRefName ? sql`pulls.base_ref = ${baseRefName}` : [],
    labels?.length ? withAnyLabel(labels) : [],
  ];
  return sql`${sql.join(parts.flat(), sql` and `)}`;
}

const sortKeys = {
  CREATED_AT: [],
  UPDATED_AT: [byText("issues.updated_at")],
  COMMENTS: [byNumber("issues.comments_count")],
};

const listing = (all: Select<Pull>, args: Args, byAge = [byNumber("issues.number")]): Listing<Pull> => ({
  query: all.where(conditionOf(args)),
  order: [...sortKeys[args.orderBy?.field ?? "CREATED_AT"], ...byAge],
  direction: args.orderBy?.direction,
});

/** For parents that belong to a repository. */
function pullsBy(parent: string, from = ({ db }: GraphqlContext): Select<Pull> => selectPulls(db)) {
  const pageOf = batchedConnection((context, args: Args) => ({ ...listing(from(context), args), parent }));
  return ({ id, repo }: InRepo<{ id: number }>, args: Args, context: GraphqlContext) =>
    pageOf(context, id, args).map((pull) => ({ ...pull, repo }));
}

const pullsOfRepo = pullsBy("issues.repo_id");

const selectReadable = ({ db, viewer }: GraphqlContext) =>
  selectPulls(db).innerJoin("repos", "repos.id", "issues.repo_id").where(readableIssue(viewer));

const pullsOfAuthor = batchedConnection((context, args: Args) => ({
  ...listing(selectReadable(context), args, [byText("issues.created_at"), byNumber("issues.id")]),
  parent: "issues.author_id",
}));

// A commit or a branch has no number to batch a connection by. So their pull requests are sorted here, by a few columns.

const sortColumns = ["issues.id", "issues.created_at", "issues.updated_at", "issues.comments_count"] as const;
type Sortable = Pick<Pull, "id" | "created_at" | "updated_at" | "comments_count">;

function pageOfSorted(
  context: GraphqlContext,
  rows: Sortable[],
  args: PageArguments & { orderBy?: IssueOrder | null },
): Connection<InRepo<Pull>> {
  const { field = "CREATED_AT", direction } = args.orderBy ?? {};
  const digits = (value: number): string => String(direction === "DESC" ? 1e15 - value : value).padStart(16, "0");
  const keyOf = ({ id, created_at, updated_at, comments_count }: Sortable): string =>
    digits(field === "COMMENTS" ? comments_count : Date.parse(field === "UPDATED_AT" ? updated_at : created_at)) +
    digits(id);
  const sorted = rows.map((row) => ({ id: row.id, key: keyOf(row) })).sort((a, b) => (a.key < b.key ? -1 : 1));
  return listConnection(args, sorted, ({ key }) => key).map(async ({ id }) =>
    withRepo(context, found(await loadPull(context, id))),
  );
}

const pullsWithCommit = loaderByRepo<{ repo: Repo; sha: string }, Sortable[]>(
  async ({ db }, repo, keys) => {
    const shas = keys.map(({ sha }) => sha);
    const rows = await selectPullsWithCommits(db, repo, shas)
      .clearSelect()
      .select([...sortColumns, "sha"])
      .execute();
    return (key) => rows.filter(({ sha }) => sha === key.sha);
  },
  ({ sha }) => sha,
);

const pullsFromBranch = loaderByRepo<{ repo: Repo; branch: string; args: Args }, Sortable[]>(
  async (context, repo, keys) => {
    const lists = new Map<string, (Sortable & Pick<Pull, "head_ref">)[]>();
    const fromBranches = selectReadable(context)
      .clearSelect()
      .select([...sortColumns, "head_ref"])
      .where("head_repo_id", "=", repo.id)
      .where("head_ref", "in", [...new Set(keys.map(({ branch }) => branch))]);
    for (const [variant, args] of new Map(keys.map(({ args }) => [JSON.stringify(args), args])))
      lists.set(variant, await fromBranches.where(conditionOf(args)).execute());
    return ({ branch, args }) => found(lists.get(JSON.stringify(args))).filter(({ head_ref }) => head_ref === branch);
  },
  ({ branch, args }) => JSON.stringify([branch, args]),
);

export const resolvers = {
  Repository: { pullRequests: (repo, args, context) => pullsOfRepo({ id: repo.id, repo }, args, context) },
  Milestone: { pullRequests: pullsBy("issues.milestone_id") },
  Label: {
    pullRequests: pullsBy("issue_labels.label_id", ({ db }) =>
      selectPulls(db).innerJoin("issue_labels", "issue_labels.issue_id", "issues.id"),
    ),
  },
  User: {
    pullRequests: ({ id }, args, context) => pullsOfAuthor(context, id, args).map((pull) => withRepo(context, pull)),
  },
  Commit: {
    associatedPullRequests: async ({ repo, sha }, args, context) =>
      pageOfSorted(context, await pullsWithCommit(context, { repo, sha }), args),
  },
  Ref: {
    async associatedPullRequests({ repo, prefix, name }, args, context) {
      const [whole, heads] = [prefix + name, branchRef("")];
      const key = { repo, branch: whole.slice(heads.length), args };
      return pageOfSorted(context, whole.startsWith(heads) ? await pullsFromBranch(context, key) : [], args);
    },
  },
} satisfies Resolvers;
