import { assertNotEmpty } from "../../git/refs.ts";
import { type Context, type Handler, handlerWith, pageReply, type Reply } from "../../kernel/http/handler.ts";
import { pageOfList } from "../../platform/db/paging.ts";
import { presentChangedFile, presentCommits, requireCommit } from "../refs/index.ts";
import { convertToDraft, markReadyForReview } from "./drafts.ts";
import { editPull, prepareEdit } from "./edit.ts";
import { currentPullOf, pullOf } from "./lookup.ts";
import { openPull, preparePull } from "./open.ts";
import { presentFullPull, presentPulls, pullUrl } from "./presenters.ts";
import { commitsOfPull, pullsOf, pullsWithCommit } from "./queries.ts";
import { diffOfPull } from "./sync/compare.ts";
import { pullText } from "./texts.ts";

export const listPulls: Handler<"listPulls"> = async (context) => {
  const { db, repo, query, page, now } = context;
  const { rows, total } = await pullsOf(db, repo, query, page, now);
  return { status: 200, body: await presentPulls(context, rows), total };
};

export const createPull: Handler<"createPull"> = handlerWith(
  {
    heavy: true,
    prepare: (context: Context<"createPull">) => preparePull(context, context.viewer, context.repo, context.body),
  },
  async (context): Promise<Reply<"createPull">> => {
    const { tx, viewer, repo, body, view, prepared } = context;
    const pull = await openPull(tx, viewer, repo, body, prepared);
    const headers = { Location: pullUrl(repo, pull.number, view) };
    return { status: 201, body: await presentFullPull(context, pull), headers };
  },
);

export const getPull: Handler<"getPull"> = async (context) => {
  const [pull, { variant }] = [await currentPullOf(context), context];
  if (variant === "diff") return pullText(context, pull, variant);
  if (variant === "patch") return pullText(context, pull, variant);
  return { status: 200, body: await presentFullPull(context, pull) };
};

export const updatePull: Handler<"updatePull"> = handlerWith(
  {
    prepare: async (context: Context<"updatePull">) =>
      prepareEdit(context, context.repo, await pullOf(context), context.body),
  },
  async (context): Promise<Reply<"updatePull">> => {
    const { tx, viewer, repo, body, prepared } = context;
    const pull = await editPull(tx, viewer, repo, await pullOf(context), body, prepared);
    return { status: 200, body: await presentFullPull(context, pull) };
  },
);

export const markPullReady: Handler<"markPullReady"> = async (context) => ({
  status: 200,
  body: await presentFullPull(context, await markReadyForReview(context.tx, context.repo, await pullOf(context))),
});

export const convertPullToDraft: Handler<"convertPullToDraft"> = async (context) => ({
  status: 200,
  body: await presentFullPull(context, await convertToDraft(context.tx, context.repo, await pullOf(context))),
});

export const listPullFiles: Handler<"listPullFiles"> = handlerWith(
  { heavy: true },
  async (context: Context<"listPullFiles">) => {
    const { repo, page, view } = context;
    const pull = await currentPullOf(context);
    const { files } = await diffOfPull(context, repo.id, pull);
    const pair = { from: pull.merge_base_sha, to: pull.head_sha };
    return pageReply(pageOfList(files, page), view, (file) => presentChangedFile(file, pair, repo, view));
  },
);

export const listPullCommits: Handler<"listPullCommits"> = async (context) => {
  const { rows, total } = pageOfList(await commitsOfPull(context.db, await currentPullOf(context)), context.page);
  return { status: 200, body: await presentCommits(context, context.repo, rows), total };
};

export const listCommitPulls: Handler<"listCommitPulls"> = async (context) => {
  const { db, repo, params, page } = context;
  await assertNotEmpty(db, repo.id);
  const { rows, total } = await pullsWithCommit(db, repo, await requireCommit(db, repo, params.ref), page);
  return { status: 200, body: await presentPulls(context, rows), total };
};
