import { type Context, type Handler, handlerWith, type Reply } from "../../../kernel/http/handler.ts";
import { issuePageUrl } from "../../issues/index.ts";
import { pullOf } from "../lookup.ts";
import { mergePull as merge, prepareMerge } from "./merge.ts";
import { prepareBranchUpdate, updateBranch } from "./update-branch.ts";

// Two operations, each with a choice that a page offers and REST does not.

/** The API bypasses every rule that the caller may. A page does that only when it is asked to. */
export const mergeHandler = (withoutBypass: boolean): Handler<"mergePull"> =>
  handlerWith(
    {
      heavy: true,
      queue: ({ repo }: Context<"mergePull">) => `merge ${repo.id}`,
      prepare: async (context: Context<"mergePull">) =>
        prepareMerge(context, context.repo, await pullOf(context), { ...context.body, withoutBypass }),
    },
    async (context): Promise<Reply<"mergePull">> => {
      const { tx, viewer, repo, prepared } = context;
      await merge(tx, viewer, repo, await pullOf(context), prepared);
      return {
        status: 200,
        body: { sha: prepared.move.to, merged: true, message: "Pull Request successfully merged" },
      };
    },
  );

export const updateHandler = (method: "merge" | "rebase"): Handler<"updatePullBranch"> =>
  handlerWith(
    {
      heavy: true,
      prepare: async (context: Context<"updatePullBranch">) =>
        prepareBranchUpdate(context, context.repo, await pullOf(context), {
          expected_head_sha: context.body.expected_head_sha,
          method,
        }),
    },
    async (context): Promise<Reply<"updatePullBranch">> => {
      const [{ tx, viewer, repo, view, prepared }, pull] = [context, await pullOf(context)];
      await updateBranch(tx, viewer, repo, pull, prepared);
      return { status: 202, body: { message: "Updating pull request branch.", url: issuePageUrl(repo, pull, view) } };
    },
  );
