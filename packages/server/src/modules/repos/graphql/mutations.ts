import { Forbidden, found } from "../../../kernel/errors.ts";
import {
  type GraphqlContext,
  lower,
  mutation,
  nodeWith,
  type Resolvers,
  resolved,
} from "../../../kernel/graphql/index.ts";
import { parseNodeId } from "../../../kernel/http/node-id.ts";
import { loadOrg, type Org } from "../../orgs/index.ts";
import { createRepo } from "../create.ts";

/** Without an `org` for the caller's own account. */
async function destination(context: GraphqlContext, ownerId: string | null | undefined): Promise<{ org?: Org }> {
  if (!ownerId) return {};
  const owner = await context.node(ownerId, "User", "Organization");
  if (owner.__typename === "Organization") return { org: found(await loadOrg(context, owner.id)) };
  if (owner.id !== context.viewer.actor?.id) throw new Forbidden(`You cannot create a repository for ${owner.login}.`);
  return {};
}

/** The team is not loaded: as in REST, naming it takes no permission to read teams. */
function teamNumber(id: string): unknown {
  const parsed = parseNodeId(id);
  return resolved(parsed?.prefix === "T" ? parsed.ids[1] : undefined, nodeWith(id));
}

export const resolvers = {
  Mutation: {
    createRepository: mutation("createRepository", {
      target: ({ ownerId }, context) => destination(context, ownerId),
      body: (input) => ({
        name: input.name,
        description: input.description,
        homepage: input.homepageUrl,
        visibility: lower(input.visibility),
        team_id: input.teamId ? teamNumber(input.teamId) : undefined,
        is_template: input.template ?? undefined,
        has_issues: input.hasIssuesEnabled ?? undefined,
        has_wiki: input.hasWikiEnabled ?? undefined,
      }),
      run: async ({ tx, viewer, target, body }) => ({ repository: await createRepo(tx, viewer, target.org, body) }),
    }),
  },
} satisfies Resolvers;
