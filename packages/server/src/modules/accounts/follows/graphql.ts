import {
  batchedConnection,
  byNumber,
  type GraphqlContext,
  mutation,
  type Resolvers,
  rowLoader,
} from "../../../kernel/graphql/index.ts";
import type { Actor, WriteContext } from "../../../kernel/write.ts";
import type { Account } from "../accounts.ts";
import { follow, reasonNotToFollow, unfollow } from "./follow.ts";
import { type FollowList, followLists, isActiveFollow } from "./queries.ts";

const usersIn = (list: FollowList) =>
  batchedConnection(({ db }) => ({
    query: db
      .selectFrom("follows")
      .innerJoin("accounts", "accounts.id", followLists[list].item)
      .selectAll("accounts")
      .where("accounts.type", "=", "User")
      .where(isActiveFollow),
    parent: followLists[list].owner,
    order: [byNumber("follows.id")],
  }));
const [followersOf, followedBy] = [usersIn("followers"), usersIn("following")];

/** Makes the resolver that tells whether an account is in one of the caller's lists. */
function isInOwn(list: FollowList) {
  const { owner, item } = followLists[list];
  const load = rowLoader(({ db, viewer }, ids) =>
    db
      .selectFrom("follows")
      .select((eb) => eb.ref(item).as("id"))
      .where(owner, "=", viewer.actor?.id ?? 0)
      .where(item, "in", ids)
      .where(isActiveFollow)
      .execute(),
  );
  return async ({ id }: Account, _: unknown, context: GraphqlContext) => (await load(context, id)) !== undefined;
}
const viewerIsFollowing = isInOwn("following");

type Change = typeof follow;
type Step = { tx: WriteContext<Actor>; target: { account: Account } };

const onUser = (change: Change) => ({
  target: async ({ userId }: { userId: string }, context: GraphqlContext) => ({
    account: await context.node(userId, "User"),
  }),
  async run({ tx, target }: Step): Promise<{ user: Account }> {
    await change(tx, target.account);
    return { user: target.account };
  },
});

const onOrganization = (change: Change) => ({
  target: async ({ organizationId }: { organizationId: string }, context: GraphqlContext) => ({
    account: await context.node(organizationId, "Organization"),
  }),
  async run({ tx, target }: Step): Promise<{ organization: Account }> {
    await change(tx, target.account);
    return { organization: target.account };
  },
});

export const resolvers = {
  User: {
    followers: ({ id }, args, context) => followersOf(context, id, args),
    following: ({ id }, args, context) => followedBy(context, id, args),
    isFollowingViewer: isInOwn("followers"),
    viewerCanFollow: (account, _, { viewer: { actor } }) =>
      actor?.type === "User" && !reasonNotToFollow(actor, account),
    viewerIsFollowing,
  },
  Organization: { viewerIsFollowing },
  Mutation: {
    followUser: mutation("followUser", onUser(follow)),
    unfollowUser: mutation("unfollowUser", onUser(unfollow)),
    followOrganization: mutation("followOrganization", onOrganization(follow)),
    unfollowOrganization: mutation("unfollowOrganization", onOrganization(unfollow)),
  },
} satisfies Resolvers;
