import { mutation, type Resolvers } from "../../../../kernel/graphql/index.ts";
import { addProtectionRule, changeProtectionRule, deleteProtectionRule } from "../protect.ts";
import { applyRuleInput, bodyOf } from "./input.ts";

export const resolvers = {
  Mutation: {
    createBranchProtectionRule: mutation("createBranchProtectionRule", {
      target: (input, context) => context.node(input.repositoryId, "Repository"),
      body: (input, _, context) => bodyOf(input, context),
      async run(context) {
        const { tx, input, target: repo } = context;
        const rule = await addProtectionRule(tx, repo, input.pattern, await applyRuleInput(context, repo, {}));
        return { branchProtectionRule: { ...rule, repo } };
      },
    }),
    updateBranchProtectionRule: mutation("updateBranchProtectionRule", {
      target: (input, context) => context.node(input.branchProtectionRuleId, "BranchProtectionRule"),
      body: (input, _, context) => bodyOf(input, context),
      async run(context) {
        const { tx, input, target: before } = context;
        const { repo } = before;
        const protection = await applyRuleInput(context, repo, before.protection);
        const rule = await changeProtectionRule(tx, repo, before, {
          pattern: input.pattern ?? before.pattern,
          protection,
        });
        return { branchProtectionRule: { ...rule, repo } };
      },
    }),
    deleteBranchProtectionRule: mutation("deleteBranchProtectionRule", {
      target: (input, context) => context.node(input.branchProtectionRuleId, "BranchProtectionRule"),
      async run({ tx, target }) {
        await deleteProtectionRule(tx, target.repo, target);
        return {};
      },
    }),
  },
} satisfies Resolvers;
