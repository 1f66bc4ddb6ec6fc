import type { SearchType } from "@forgeline/contract/graphql";
import { sql } from "kysely";
import { Refusal } from "../../kernel/errors.ts";
import {
  type Connection,
  type GraphqlContext,
  loader,
  type PageArguments,
  queryConnection,
  type Resolvers,
  type Typed,
  typed,
} from "../../kernel/graphql/index.ts";
import { countRows } from "../../platform/db/paging.ts";
import { once } from "../../platform/shared-calls.ts";
import type { Issue } from "../issues/index.ts";
import { loadPull } from "../pulls/index.ts";
import { loadRepo } from "../repos/index.ts";
import type { Fragment } from "./fragments.ts";
import { issueSearch } from "./kinds/issues.ts";
import { repositorySearch } from "./kinds/repositories.ts";
import { userSearch } from "./kinds/users.ts";
import { fragmentsOf, type Search } from "./query/compile.ts";
import { maxResults } from "./query/limits.ts";

type Item = Typed<"Issue" | "PullRequest" | "Repository" | "User" | "Organization">;

interface Result {
  /** Null if its repository has gone since it was found. */
  item: Item | null;
  matches(): (Fragment & { property: string })[];
}

interface Results {
  page: Connection<Result>;
  count(): Promise<number>;
}

declare module "@forgeline/contract/graphql" {
  interface Sources {
    SearchResultItemConnection: Results & { type: SearchType };
    SearchResultItemEdge: { cursor: string; node: Result };
    TextMatch: Fragment & { property: string };
    TextMatchHighlight: Fragment["matches"][number];
  }
}

/** A search costs far more than other fields, and a request counts once against the rate limit. */
const maxSearches = 30;
const tallyOf = loader(async (_, keys: string[]) => keys.map(() => ({ searches: 0 })));

async function issueItem(context: GraphqlContext, issue: Issue): Promise<Item | null> {
  const repo = await loadRepo(context, issue.repo_id);
  if (!repo) return null;
  if (!issue.is_pull) return typed("Issue", { ...issue, repo });
  const pull = await loadPull(context, issue.id);
  return pull ? typed("PullRequest", { ...pull, repo }) : null;
}

function resultsOf<Row>(
  search: Search<Row>,
  args: PageArguments,
  itemOf: (row: Row) => Item | Promise<Item | null>,
  textsOf: (row: Row) => Record<string, string | null>,
): Results {
  const { matches, order, direction } = search;
  const id = sql`${order.at(-1)?.value}`;
  const first = matches.clearSelect().select(id.as("id")).limit(maxResults);
  const query = search.visible.where(sql<boolean>`${id} in ${first}`);
  const page = queryConnection(args, { query, order, direction }).map(async (row) => ({
    item: await itemOf(row),
    matches: () =>
      Object.entries(textsOf(row)).flatMap(([property, text]) =>
        fragmentsOf(search, property, text).map((fragment) => ({ ...fragment, property })),
      ),
  }));
  return { page, count: once(() => countRows(matches)) };
}

async function find(context: GraphqlContext, type: SearchType, q: string, args: PageArguments): Promise<Results> {
  if (type === "REPOSITORY") {
    return resultsOf(
      repositorySearch(context, { q }),
      args,
      (repo) => typed("Repository", repo),
      ({ name, description }) => ({ name, description }),
    );
  }
  if (type === "USER") {
    return resultsOf(
      userSearch(context, { q }),
      args,
      (account) => typed(account.type === "Organization" ? "Organization" : "User", account),
      ({ login, name }) => ({ login, name }),
    );
  }
  return resultsOf(
    await issueSearch(context, { q, advanced: type === "ISSUE_ADVANCED" }),
    args,
    (issue) => issueItem(context, issue),
    ({ title, body }) => ({ title, body }),
  );
}

export const resolvers = {
  Query: {
    async search(_, { query, type, ...args }, context) {
      const tally = await tallyOf(context, "request");
      if (++tally.searches > maxSearches) throw new Refusal(422, `A request may have ${maxSearches} searches at most.`);
      return { type, ...(await find(context, type, query, args)) };
    },
  },
  SearchResultItemConnection: {
    nodes: async ({ page }) => (await page.nodes()).map(({ item }) => item),
    edges: ({ page }) => page.edges(),
    pageInfo: ({ page }) => page.pageInfo(),
    issueCount: ({ type, count }) => (type.startsWith("ISSUE") ? count() : 0),
    repositoryCount: ({ type, count }) => (type === "REPOSITORY" ? count() : 0),
    userCount: ({ type, count }) => (type === "USER" ? count() : 0),
  },
  SearchResultItemEdge: {
    node: ({ node }) => node.item,
    textMatches: ({ node }) => node.matches(),
  },
  TextMatch: { highlights: ({ matches }) => matches },
  TextMatchHighlight: {
    beginIndice: ({ indices }) => indices[0] ?? 0,
    endIndice: ({ indices }) => indices[1] ?? 0,
  },
} satisfies Resolvers;
