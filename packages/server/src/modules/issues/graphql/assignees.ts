import type { RepositoryAssignableUsersArgs } from "@forgeline/contract/graphql";
import { sql } from "kysely";
import {
  batchedConnection,
  byText,
  containing,
  type GraphqlContext,
  mutation,
  type Resolvers,
  type Typed,
} from "../../../kernel/graphql/index.ts";
import { isLiveAccount } from "../../../kernel/soft-deletion.ts";
import type { Repo } from "../../repos/index.ts";
import { assignUsers, replaceAssignees, unassignUsers } from "../assignees/assign.ts";
import { isAssignableIn, isOutsider } from "../assignees/queries.ts";
import { assigneeLogins, conversationTarget } from "./access.ts";

const assignableIn = batchedConnection(({ db }, args: RepositoryAssignableUsersArgs & { forOutsider: boolean }) => {
  const repo = { id: sql.ref<number>("listed.id"), owner_id: sql.ref<number>("listed.owner_id") };
  const query = db
    .selectFrom("repos as listed")
    .innerJoin("accounts", (join) => join.on(isAssignableIn(repo, args.forOutsider)))
    .selectAll("accounts")
    .where(isLiveAccount());
  return {
    query: args.query ? query.where(containing(args.query, "accounts.login", "accounts.name")) : query,
    parent: "listed.id",
    order: [byText("accounts.login_key")],
  };
});

const target = ({ assignableId }: { assignableId: string }, context: GraphqlContext) =>
  conversationTarget(context, assignableId);

const body = async (
  { assigneeIds }: { assigneeIds?: string[] | null },
  _: Typed<"Issue" | "PullRequest">,
  context: GraphqlContext,
): Promise<object> => ({
  assignees: await assigneeLogins(context, assigneeIds ?? []),
});

const assignableUsers = (repo: Repo, args: RepositoryAssignableUsersArgs, context: GraphqlContext) =>
  assignableIn(context, repo.id, { ...args, forOutsider: isOutsider(context.viewer.visibility, repo) });

export const resolvers = {
  Repository: {
    assignableUsers,
    mentionableUsers: assignableUsers,
  },
  Mutation: {
    addAssigneesToAssignable: mutation("addAssigneesToAssignable", {
      target,
      body,
      run: async ({ tx, target, body }) => ({
        assignable: { ...target, ...(await assignUsers(tx, target.repo, target, body.assignees ?? [])) },
      }),
    }),
    removeAssigneesFromAssignable: mutation("removeAssigneesFromAssignable", {
      target,
      body,
      run: async ({ tx, target, body }) => ({
        assignable: { ...target, ...(await unassignUsers(tx, target.repo, target, body.assignees ?? [])) },
      }),
    }),
    replaceActorsForAssignable: mutation("replaceActorsForAssignable", {
      target,
      body: async ({ actorIds, actorLogins }, _, context) => ({
        assignees: [...(await assigneeLogins(context, actorIds ?? [])), ...(actorLogins ?? [])],
      }),
      run: async ({ tx, target, body }) => ({
        assignable: { ...target, ...(await replaceAssignees(tx, target.repo, target, body.assignees ?? [])) },
      }),
    }),
  },
} satisfies Resolvers;
