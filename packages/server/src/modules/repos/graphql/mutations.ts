import type { Schemas } from "@forgeline/contract";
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
import type { Actor, WriteContext } from "../../../kernel/write.ts";
import { loadOrg, type Org } from "../../orgs/index.ts";
import { createRepo } from "../create.ts";
import { editRepo } from "../edit.ts";
import { findRepoById, type Repo } from "../lookup.ts";
import { replaceTopics } from "../topics.ts";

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

const editing = {
  target: ({ repositoryId }: { repositoryId: string }, context: GraphqlContext) =>
    context.node(repositoryId, "Repository"),
  run: async (
    context: GraphqlContext & { tx: WriteContext<Actor>; target: Repo; body: Schemas["RepositoryChanges"] },
  ) => ({
    repository: await editRepo(context.tx, context.viewer, context.target, context.body),
  }),
};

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
    updateRepository: mutation("updateRepository", {
      ...editing,
      body: (input) => ({
        name: input.name ?? undefined,
        description: input.description,
        homepage: input.homepageUrl,
        is_template: input.template ?? undefined,
        has_issues: input.hasIssuesEnabled ?? undefined,
        has_projects: input.hasProjectsEnabled ?? undefined,
        has_wiki: input.hasWikiEnabled ?? undefined,
        has_discussions: input.hasDiscussionsEnabled ?? undefined,
      }),
    }),
    archiveRepository: mutation("archiveRepository", { ...editing, body: () => ({ archived: true }) }),
    unarchiveRepository: mutation("unarchiveRepository", { ...editing, body: () => ({ archived: false }) }),
    updateTopics: mutation("updateTopics", {
      target: editing.target,
      body: ({ topicNames }) => ({ names: topicNames }),
      async run({ tx, db, viewer, target, body }) {
        await replaceTopics(tx, target, body.names);
        return { repository: await findRepoById(db, viewer.visibility, target.id) };
      },
    }),
  },
} satisfies Resolvers;
