import type { Resolvers } from "../../kernel/graphql/index.ts";
import { timestamp } from "../../platform/clock.ts";
import type { ResolverContext } from "./context.ts";

export const resolvers = {
  Query: {
    node: (_, { id }, context) => context.node<never>(id),
    nodes: (_, { ids }, context) => ids.map((id) => context.node<never>(id)) as never[],
    rateLimit(_, __, context) {
      const { services, viewer, address, now, request } = context as ResolverContext;
      const standing = services.limiter.statusOf({ budget: viewer.budget, address }, "graphql", Date.parse(now) / 1000);
      return { ...standing, cost: 1, nodeCount: request.nodeCount, resetAt: timestamp(standing.reset * 1000) };
    },
  },
} satisfies Resolvers;
