import { found } from "../../../kernel/errors.ts";
import { mutation, type Resolvers } from "../../../kernel/graphql/index.ts";
import { editRepo } from "../../repos/index.ts";
import { createFromTemplate, readTemplate } from "./generate.ts";

export const resolvers = {
  Mutation: {
    cloneTemplateRepository: mutation("cloneTemplateRepository", {
      target: ({ repositoryId }, context) => context.node(repositoryId, "Repository"),
      body: async (input, _, context) => ({
        owner: (await context.node(input.ownerId, "User", "Organization")).login,
        name: input.name,
        description: input.description,
        private: input.visibility !== "PUBLIC",
        include_all_branches: input.includeAllBranches ?? undefined,
      }),
      // Copying can take much memory, so each caller makes one copy at a time.
      queue: ({ callerKey }) => `templates of ${callerKey}`,
      prepare: (context) =>
        readTemplate({ ...context, actor: found(context.viewer.actor ?? undefined) }, context.target, context.body),
      async run({ tx, viewer, input, target, body, prepared }) {
        const repo = await createFromTemplate(tx, viewer, target, body, prepared);
        // The use case, like its REST operation, knows only public and private.
        const isInternal = input.visibility === "INTERNAL";
        return { repository: isInternal ? await editRepo(tx, viewer, repo, { visibility: "internal" }) : repo };
      },
    }),
  },
} satisfies Resolvers;
