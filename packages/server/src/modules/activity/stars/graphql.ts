import type { RepositoryStargazersArgs } from "@forgeline/contract/graphql";
import { found } from "../../../kernel/errors.ts";
import {
  batchedConnection,
  byNumber,
  type GraphqlContext,
  groupLoader,
  mutation,
  type Resolvers,
  type Typed,
  typed,
} from "../../../kernel/graphql/index.ts";
import { isLiveAccount } from "../../../kernel/soft-deletion.ts";
import type { Actor, WriteContext } from "../../../kernel/write.ts";
import type { Account } from "../../accounts/index.ts";
import { findRepoById, type Repo, selectRepos } from "../../repos/index.ts";
import { addStar, removeStar } from "./starring.ts";
import type { InterestKind } from "./tables.ts";

declare module "@forgeline/contract/graphql" {
  interface Sources {
    StargazerEdge: { cursor: string; node: Account & { since: string } };
    StarredRepositoryEdge: { cursor: string; node: Repo & { since: string } };
  }
}

const order = [byNumber("interests.id")];

const usersWith = (kind: InterestKind) =>
  batchedConnection(({ db }, { orderBy }: RepositoryStargazersArgs) => {
    const query = db
      .selectFrom("interests")
      .innerJoin("accounts", "accounts.id", "interests.user_id")
      .selectAll("accounts")
      .select("interests.created_at as since")
      .where((eb) => eb.and({ kind, ignored: 0 }))
      .where(isLiveAccount());
    return { query, parent: "interests.repo_id", order, direction: orderBy?.direction };
  });
const stargazersOf = usersWith("star");
const watchersOf = usersWith("subscription");

const starredBy = batchedConnection(({ db, viewer }, { orderBy }: RepositoryStargazersArgs) => {
  const query = selectRepos(db, viewer.visibility)
    .innerJoin("interests", (join) =>
      join.onRef("interests.repo_id", "=", "repos.id").on("interests.kind", "=", "star"),
    )
    .select("interests.created_at as since");
  return { query, parent: "interests.user_id", order, direction: orderBy?.direction };
});

const loadOwnInterests = groupLoader(
  ({ db, viewer }, repoIds) =>
    db
      .selectFrom("interests")
      .selectAll()
      .where("repo_id", "in", repoIds)
      .where("user_id", "=", viewer.actor?.id ?? 0)
      .execute(),
  ({ repo_id }) => repo_id,
);

const starring = (change: (tx: WriteContext<Actor>, repo: Repo) => Promise<void>) => ({
  target: ({ starrableId }: { starrableId: string }, context: GraphqlContext) =>
    context.node(starrableId, "Repository"),
  async run(
    context: GraphqlContext & { tx: WriteContext<Actor>; target: Repo },
  ): Promise<{ starrable: Typed<"Repository"> }> {
    const { tx, db, viewer, target } = context;
    await change(tx, target);
    return { starrable: typed("Repository", found(await findRepoById(db, viewer.visibility, target.id))) };
  },
});

export const resolvers = {
  Repository: {
    stargazers: ({ id }, args, context) => stargazersOf(context, id, args),
    watchers: ({ id }, args, context) => watchersOf(context, id, args),
    // Whoever sees the repository can list its stargazers, so this needs no rule of its own.
    viewerHasStarred: async ({ id }, _, context) =>
      (await loadOwnInterests(context, id)).some(({ kind }) => kind === "star"),
    async viewerSubscription(repo, _, context) {
      if (!(await context.may("getSubscription", { repo }))) return null;
      const subscription = (await loadOwnInterests(context, repo.id)).find(({ kind }) => kind === "subscription");
      if (!subscription) return "UNSUBSCRIBED";
      return subscription.ignored ? "IGNORED" : "SUBSCRIBED";
    },
  },
  User: { starredRepositories: ({ id }, args, context) => starredBy(context, id, args) },
  StargazerEdge: { starredAt: ({ node }) => node.since },
  StarredRepositoryEdge: { starredAt: ({ node }) => node.since },
  Mutation: {
    addStar: mutation("addStar", starring(addStar)),
    removeStar: mutation("removeStar", starring(removeStar)),
  },
} satisfies Resolvers;
