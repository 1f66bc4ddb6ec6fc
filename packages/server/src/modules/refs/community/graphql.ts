import { type GraphqlContext, loader, type Resolvers } from "../../../kernel/graphql/index.ts";
import type { Repo } from "../../repos/index.ts";
import { type CommunityFiles, communityFilesOf, identifyConduct, linksOf } from "./files.ts";

const loadFiles = loader(
  async ({ db }, repos: Repo[]) => {
    const all: CommunityFiles[] = [];
    for (const repo of repos) all.push(await communityFilesOf(db, repo));
    return all;
  },
  ({ id }) => id,
);

const filesOf = async (context: GraphqlContext, repo: Repo): Promise<Partial<CommunityFiles>> =>
  (await context.may("getCommunityProfile", { repo })) ? loadFiles(context, repo) : {};

export const resolvers = {
  Repository: {
    isSecurityPolicyEnabled: async (repo, _, context) => (await filesOf(context, repo)).security !== undefined,
    async securityPolicyUrl(repo, _, context) {
      const { security } = await filesOf(context, repo);
      return security && linksOf(security, context.view).html_url;
    },
    async codeOfConduct(repo, _, context) {
      const { conduct } = await filesOf(context, repo);
      return (
        conduct && { ...(await identifyConduct(context.db, conduct)), url: linksOf(conduct, context.view).html_url }
      );
    },
  },
} satisfies Resolvers;
