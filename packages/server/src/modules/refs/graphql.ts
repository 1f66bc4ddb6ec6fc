import { branchRef, readRef } from "../../git/refs.ts";
import type { Resolvers } from "../../kernel/graphql/index.ts";
import type { InRepo } from "../repos/index.ts";

declare module "@forgeline/contract/graphql" {
  interface Sources {
    Ref: InRepo<{ name: string; prefix: string }>;
  }
}

export const resolvers = {
  Repository: {
    defaultBranchRef: async (repo, _, { db }) =>
      (await readRef(db, repo.id, branchRef(repo.default_branch)))
        ? { repo, name: repo.default_branch, prefix: branchRef("") }
        : null,
  },
} satisfies Resolvers;
