import { found } from "../../kernel/errors.ts";
import { nodeId } from "../../kernel/http/node-id.ts";
import type { Org } from "../../modules/orgs/index.ts";
import type { Repo } from "../../modules/repos/index.ts";
import { orgSource, ownRulesets, type Ruleset, rulesetsShownOn } from "../../modules/rules/index.ts";
import { loadOrg } from "./accounts.ts";
import { connectionOfList, connectionTypes, type PageArguments } from "./connections.ts";
import type { SchemaPart } from "./schema-part.ts";

const present = ({ id, definition, created_at, updated_at }: Ruleset, source: Org | Repo): object => ({
  id: nodeId("RRS", source.id, id),
  databaseId: id,
  name: definition.name,
  target: definition.target.toUpperCase(),
  enforcement: definition.enforcement.toUpperCase(),
  source,
  rules: { totalCount: definition.rules.length },
  createdAt: created_at,
  updatedAt: updated_at,
});

const field = "rulesets(first: Int, after: String, includeParents: Boolean = true): RepositoryRulesetConnection";

export const rulesets: SchemaPart = {
  typeDefs: `
    extend type Organization { ${field} }
    extend type Repository { ${field} }
    type RepositoryRuleset {
      id: ID!
      databaseId: Int
      name: String!
      target: RepositoryRulesetTarget
      enforcement: RuleEnforcement!
      source: RuleSource!
      rules: RepositoryRuleConnection
      createdAt: DateTime!
      updatedAt: DateTime!
    }
    ${connectionTypes("RepositoryRuleset")}
    type RepositoryRuleConnection { totalCount: Int! }
    union RuleSource = Organization | Repository
    enum RepositoryRulesetTarget { BRANCH TAG PUSH REPOSITORY }
    enum RuleEnforcement { ACTIVE EVALUATE DISABLED }
  `,
  resolvers: {
    RuleSource: { __resolveType: (source: Org | Repo) => ("owner_id" in source ? "Repository" : "Organization") },
    Organization: {
      async rulesets(org: Org, args: PageArguments, { db, allow }) {
        await allow("listOrgRulesets", { org });
        return connectionOfList(
          (await ownRulesets(db, orgSource(org))).map((ruleset) => present(ruleset, org)),
          args,
        );
      },
    },
    Repository: {
      async rulesets(repo: Repo, args: PageArguments & { includeParents: boolean | null }, context) {
        await context.allow("listRepoRulesets", { repo });
        const shown = await rulesetsShownOn(context.db, context.viewer, repo, args.includeParents !== false);
        const nodes = shown.map(async ({ ruleset, source, target }) =>
          present(ruleset, source.type === "Repository" ? target : found(await loadOrg(context, source.id))),
        );
        return connectionOfList(await Promise.all(nodes), args);
      },
    },
  },
};
