import { readCommit } from "../../../git/history.ts";
import { typeOfObject } from "../../../git/objects.ts";
import { assertNotEmpty } from "../../../git/refs.ts";
import { NotFound } from "../../../kernel/errors.ts";
import { type Context, type Handler, handlerWith } from "../../../kernel/http/handler.ts";
import { Verifier } from "../../keys/index.ts";
import { presentGitCommit } from "../git-presenters.ts";
import { draftCommitBy, storeCommit } from "./objects.ts";

export const createGitCommit: Handler<"createGitCommit"> = handlerWith(
  {
    async prepare(context: Context<"createGitCommit">) {
      const draft = await draftCommitBy(context, context.body, new URL(context.view.web).hostname);
      return { draft, verification: await new Verifier(context).verify(draft.commit) };
    },
  },
  async ({ tx, repo, view, prepared: { draft, verification } }) => {
    await storeCommit(tx, repo, draft);
    const body = presentGitCommit(draft.commit, verification, repo, view);
    return { status: 201 as const, body, headers: { Location: body.url } };
  },
);

export const getGitCommit: Handler<"getGitCommit"> = async (context) => {
  const { db, repo, params, view } = context;
  await assertNotEmpty(db, repo.id);
  const sha = params.commit_sha.toLowerCase();
  if ((await typeOfObject(db, repo.id, sha)) !== "commit") throw new NotFound();
  const commit = await readCommit(db, repo.id, sha);
  return { status: 200, body: presentGitCommit(commit, await new Verifier(context).verify(commit), repo, view) };
};
