import { type GraphqlContext, lower, mutation, type Resolvers } from "../../../kernel/graphql/index.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import { type Account, asActor } from "../../accounts/index.ts";
import { linksBody } from "../../issues/index.ts";
import { fullName, type InRepo } from "../../repos/index.ts";
import { convertToDraft, markReadyForReview } from "../drafts.ts";
import { editPull, prepareEdit } from "../edit.ts";
import { openPull, preparePull } from "../open.ts";
import type { Pull } from "../tables.ts";
import { acting, byPullId, changed } from "./targets.ts";

type Moving = GraphqlContext & { target: InRepo<Pull> };

const movingTo = (state: "open" | "closed") => ({
  target: byPullId,
  prepare: (context: Moving) => prepareEdit(acting(context), context.target.repo, context.target, { state }),
  run: async ({ tx, viewer, target }: Moving & { tx: WriteContext<Account> }) =>
    changed(target, await editPull(tx, viewer, target.repo, target, { state }, undefined)),
});

export const resolvers = {
  Mutation: {
    createPullRequest: mutation("createPullRequest", {
      target: async ({ repositoryId }, context) => ({ repo: await context.node(repositoryId, "Repository") }),
      body: async (input, _, context) => ({
        base: input.baseRefName,
        head: input.headRefName,
        head_repo: input.headRepositoryId
          ? fullName(await context.node(input.headRepositoryId, "Repository"))
          : undefined,
        title: input.title,
        body: input.body ?? undefined,
        draft: input.draft ?? undefined,
        maintainer_can_modify: input.maintainerCanModify ?? undefined,
      }),
      prepare: (context) => preparePull(context, context.viewer, context.target.repo, context.body),
      run: async ({ tx, viewer, target, body, prepared }) =>
        changed(target, await openPull(tx, viewer, target.repo, body, prepared)),
    }),
    updatePullRequest: mutation("updatePullRequest", {
      target: byPullId,
      body: (input) => ({
        title: input.title ?? undefined,
        body: input.body ?? undefined,
        state: input.state ? lower(input.state) : undefined,
        base: input.baseRefName ?? undefined,
        maintainer_can_modify: input.maintainerCanModify ?? undefined,
      }),
      prepare: (context) => prepareEdit(acting(context), context.target.repo, context.target, context.body),
      async run(context) {
        const { tx, viewer, target, input, body, prepared } = context;
        const pull = await editPull(
          tx,
          viewer,
          target.repo,
          target,
          body,
          prepared,
          await linksBody(context, target.repo, input),
        );
        return { ...changed(target, pull), actor: asActor(tx.actor) };
      },
    }),
    closePullRequest: mutation("closePullRequest", movingTo("closed")),
    reopenPullRequest: mutation("reopenPullRequest", movingTo("open")),
    markPullRequestReadyForReview: mutation("markPullRequestReadyForReview", {
      target: byPullId,
      run: async ({ tx, target }) => changed(target, await markReadyForReview(tx, target.repo, target)),
    }),
    convertPullRequestToDraft: mutation("convertPullRequestToDraft", {
      target: byPullId,
      run: async ({ tx, target }) => changed(target, await convertToDraft(tx, target.repo, target)),
    }),
  },
} satisfies Resolvers;
