import { found } from "../../../kernel/errors.ts";
import {
  listConnection,
  type Nodes,
  nodeType,
  type Resolvers,
  rowLoader,
  typed,
  upper,
} from "../../../kernel/graphql/index.ts";
import { nodeId } from "../../../kernel/http/node-id.ts";
import { type Account, loadAccount } from "../../accounts/index.ts";
import { loadRepo, type Repo } from "../../repos/index.ts";
import { orgSource, ownRulesets, parseRuleset, type Ruleset } from "../rulesets.ts";
import { rulesetsShownOn } from "./shown.ts";

declare module "@forgeline/contract/graphql" {
  interface Sources {
    /** With the repository or the organization that it is seen through. */
    RepositoryRuleset: Ruleset & ({ repo: Repo } | { org: Account });
  }
}

const loadRuleset = rowLoader(async ({ db }, ids) =>
  (await db.selectFrom("rulesets").selectAll().where("id", "in", ids).execute()).map(parseRuleset),
);

const sourceIdOf = ({ repo_id, org_id }: Ruleset): number => repo_id ?? org_id ?? 0;

export const nodes = {
  RepositoryRuleset: nodeType("RRS", ["number", "number"], async (context, sourceId, id) => {
    const ruleset = await loadRuleset(context, id);
    if (!ruleset || sourceIdOf(ruleset) !== sourceId) return undefined;
    if (ruleset.repo_id === null) return { ...ruleset, org: found(await loadAccount(context, sourceId)) };
    return { ...ruleset, repo: found(await loadRepo(context, sourceId)) };
  }),
} satisfies Nodes;

export const resolvers = {
  Organization: {
    async rulesets(org, args, { db }) {
      const rulesets = await ownRulesets(db, orgSource(org));
      return listConnection(args, rulesets, ({ id }) => id).map((ruleset) => ({ ...ruleset, org }));
    },
  },
  Repository: {
    async rulesets(repo, args, { db, viewer }) {
      const shown = await rulesetsShownOn(db, viewer, repo, args.includeParents);
      return listConnection(args, shown, ({ ruleset }) => ruleset.id).map(({ ruleset }) => ({ ...ruleset, repo }));
    },
  },
  RepositoryRuleset: {
    id: (ruleset) => nodeId("RRS", sourceIdOf(ruleset), ruleset.id),
    databaseId: ({ id }) => id,
    name: ({ definition }) => definition.name,
    target: ({ definition }) => upper(definition.target),
    enforcement: ({ definition }) => upper(definition.enforcement),
    source: async ({ repo_id, org_id }, _, context) =>
      repo_id === null
        ? typed("Organization", found(await loadAccount(context, org_id)))
        : typed("Repository", found(await loadRepo(context, repo_id))),
    rules: ({ definition }) => ({ totalCount: definition.rules.length }),
    createdAt: ({ created_at }) => created_at,
    updatedAt: ({ updated_at }) => updated_at,
  },
} satisfies Resolvers;
