import { type Nodes, nodeType, type Resolvers } from "../../kernel/graphql/index.ts";
import { nodeId } from "../../kernel/http/node-id.ts";
import { type AppNames, loadVisibleApp } from "./loaders.ts";
import { appPageUrl } from "./presenters.ts";

declare module "@forgeline/contract/graphql" {
  interface Sources {
    App: AppNames;
  }
}

export const nodes = { App: nodeType("A", ["number"], loadVisibleApp) } satisfies Nodes;

export const resolvers = {
  App: {
    id: ({ id }) => nodeId("A", id),
    databaseId: ({ id }) => id,
    url: ({ slug }, _, { view }) => appPageUrl(slug, view),
  },
} satisfies Resolvers;
