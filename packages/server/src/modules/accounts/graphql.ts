import {
  type GraphqlContext,
  locatedAt,
  type Nodes,
  nodeType,
  type Resolvers,
  resolved,
} from "../../kernel/graphql/index.ts";
import { accountPath } from "../../kernel/http/page-paths.ts";
import { notAccessible } from "../access/index.ts";
import { type Account, findAccount } from "./accounts.ts";
import { asOwner, loadAccount } from "./loaders.ts";
import { accountNodeId, avatarUrl, nodePrefixes } from "./presenters.ts";

const ofType = (type: Account["type"], account: Account | undefined): Account | undefined =>
  account?.type === type ? account : undefined;

const accountNode = (type: Account["type"]) =>
  nodeType(nodePrefixes[type], ["number"], async (context, id) => ofType(type, await loadAccount(context, id)));

export const nodes = {
  User: accountNode("User"),
  Bot: accountNode("Bot"),
  Organization: accountNode("Organization"),
} satisfies Nodes;

const accountFields = {
  ...locatedAt(({ login }: Account) => accountPath(login)),
  id: accountNodeId,
  databaseId: ({ id }: Account) => id,
  avatarUrl: ({ id }: Account, { size }: { size?: number | null }, { view }: GraphqlContext) =>
    avatarUrl(id, view, size),
  createdAt: ({ created_at }: Account) => created_at,
  updatedAt: ({ updated_at }: Account) => updated_at,
};

const profileFields = {
  ...accountFields,
  websiteUrl: ({ blog }: Account) => blog || null,
  twitterUsername: ({ twitter_username }: Account) => twitter_username,
};

export const resolvers = {
  Query: {
    viewer(_, __, { viewer }) {
      if (!viewer.actor) throw notAccessible(viewer);
      return viewer.actor;
    },
    user: async (_, { login }, { db }) =>
      resolved(ofType("User", await findAccount(db, login)), `a User with the login of '${login}'`),
    organization: async (_, { login }, { db }) =>
      resolved(ofType("Organization", await findAccount(db, login)), `an Organization with the login of '${login}'`),
    async repositoryOwner(_, { login }, { db }) {
      const account = await findAccount(db, login);
      return account && account.type !== "Bot" ? asOwner(account) : null;
    },
  },
  User: {
    ...profileFields,
    email: ({ public_email }) => public_email ?? "",
    isHireable: ({ hireable }) => hireable === 1,
    isSiteAdmin: ({ site_admin }) => site_admin === 1,
    isViewer: ({ id }, _, { viewer }) => id === viewer.actor?.id,
  },
  Bot: { ...accountFields, login: ({ login }) => login.replace(/\[bot\]$/, "") },
  Organization: { ...profileFields, email: ({ public_email }) => public_email, description: ({ bio }) => bio },
} satisfies Resolvers;
