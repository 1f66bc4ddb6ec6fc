import { NotFound } from "../../../kernel/errors.ts";
import { type Context, type Handler, handlerWith, type Reply } from "../../../kernel/http/handler.ts";
import { issuePageUrl } from "../../issues/index.ts";
import { currentPullOf, pullOf } from "../lookup.ts";
import { presentFullPull } from "../presenters.ts";
import { settlePull } from "../sync/settle.ts";
import * as autoMerge from "./auto-merge.ts";
import { mergePull as merge, prepareMerge } from "./merge.ts";
import { prepareBranchUpdate, updateBranch } from "./update-branch.ts";

export const checkPullMerged: Handler<"checkPullMerged"> = async (context) => {
  if (!(await currentPullOf(context)).merged_at) throw new NotFound();
  return { status: 204 };
};

export const mergePull: Handler<"mergePull"> = handlerWith(
  {
    heavy: true,
    queue: ({ repo }: Context<"mergePull">) => `merge ${repo.id}`,
    prepare: async (context: Context<"mergePull">) =>
      prepareMerge(context, context.repo, await pullOf(context), { ...context.body, withoutBypass: false }),
  },
  async (context): Promise<Reply<"mergePull">> => {
    const { tx, viewer, repo, prepared } = context;
    await merge(tx, viewer, repo, await pullOf(context), prepared);
    return { status: 200, body: { sha: prepared.move.to, merged: true, message: "Pull Request successfully merged" } };
  },
);

export const updatePullBranch: Handler<"updatePullBranch"> = handlerWith(
  {
    heavy: true,
    prepare: async (context: Context<"updatePullBranch">) =>
      prepareBranchUpdate(context, context.repo, await pullOf(context), {
        expected_head_sha: context.body.expected_head_sha,
      }),
  },
  async (context): Promise<Reply<"updatePullBranch">> => {
    const [{ tx, viewer, repo, view, prepared }, pull] = [context, await pullOf(context)];
    await updateBranch(tx, viewer, repo, pull, prepared);
    return { status: 202, body: { message: "Updating pull request branch.", url: issuePageUrl(repo, pull, view) } };
  },
);

export const enableAutoMerge: Handler<"enableAutoMerge"> = handlerWith(
  { prepare: async (context: Context<"enableAutoMerge">) => settlePull(context, await pullOf(context)) },
  async (context): Promise<Reply<"enableAutoMerge">> => {
    const { tx, viewer, repo, body } = context;
    const pull = await autoMerge.enableAutoMerge(tx, viewer, repo, await pullOf(context), body);
    return { status: 200, body: await presentFullPull(context, pull) };
  },
);

export const disableAutoMerge: Handler<"disableAutoMerge"> = async (context) => {
  await autoMerge.disableAutoMerge(context.tx, context.repo, await pullOf(context));
  return { status: 204 };
};
