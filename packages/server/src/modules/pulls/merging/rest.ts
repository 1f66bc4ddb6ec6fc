import { NotFound } from "../../../kernel/errors.ts";
import { type Context, type Handler, handlerWith, type Reply } from "../../../kernel/http/handler.ts";
import { currentPullOf, pullOf } from "../lookup.ts";
import { presentFullPull } from "../presenters.ts";
import { settlePull } from "../sync/settle.ts";
import * as autoMerge from "./auto-merge.ts";
import { mergeHandler, updateHandler } from "./handlers.ts";

export const checkPullMerged: Handler<"checkPullMerged"> = async (context) => {
  if (!(await currentPullOf(context)).merged_at) throw new NotFound();
  return { status: 204 };
};

export const mergePull: Handler<"mergePull"> = mergeHandler(false);
export const updatePullBranch: Handler<"updatePullBranch"> = updateHandler("merge");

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
