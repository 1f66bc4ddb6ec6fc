import { found } from "../../kernel/errors.ts";
import { type Context, type Handler, handlerWith, type Reply } from "../../kernel/http/handler.ts";
import type { View } from "../../kernel/http/view.ts";
import { type Pusher, pusherOf } from "../rules/index.ts";
import { removeRelease } from "./delete.ts";
import { pageOfReleases } from "./list.ts";
import { generateNotes } from "./notes/generate.ts";
import { presentRelease, releaseUrl } from "./presenters.ts";
import { findLatestRelease, findReleaseOfTag, loadRelease, loadReleaseDetails, type Reader } from "./queries.ts";
import { addRelease, editRelease, fieldsAfter } from "./save.ts";
import type { Release } from "./tables.ts";
import { prepareTag } from "./tags.ts";

const reply = async ({ db, repo, view }: Reader & { view: View }, release: Release): Promise<Reply<"getRelease">> => ({
  status: 200,
  body: presentRelease(release, repo, await loadReleaseDetails(db, [release]), view),
});

export const listReleases: Handler<"listReleases"> = async (context) => {
  const { rows, total } = await pageOfReleases(context, context.page);
  return { status: 200, body: rows, total };
};

export const getRelease: Handler<"getRelease"> = async (context) =>
  reply(context, await loadRelease(context, context.params.release_id));

export const getLatestRelease: Handler<"getLatestRelease"> = async (context) =>
  reply(context, found(await findLatestRelease(context.db, context.repo.id)));

export const getReleaseByTag: Handler<"getReleaseByTag"> = async (context) =>
  reply(context, found(await findReleaseOfTag(context.db, context.repo.id, context.params.tag)));

async function judgeTag(context: Context<"createRelease" | "updateRelease">, before?: Release): Promise<Pusher> {
  const { db, repo, body } = context;
  const [fields, pusher] = [fieldsAfter(repo, body, before), pusherOf(context)];
  if (!fields.draft) await prepareTag(db, repo, fields, pusher, context);
  return pusher;
}

export const createRelease: Handler<"createRelease"> = handlerWith(
  {
    prepare: async (context: Context<"createRelease">) => ({
      notes: context.body.generate_release_notes ? await generateNotes(context, context.body) : {},
      pusher: await judgeTag(context),
    }),
  },
  async (context) => {
    const { tx, repo, view, prepared } = context;
    const release = await addRelease(
      tx,
      repo,
      { ...context.body, ...prepared.notes },
      pusherOf(context, prepared.pusher),
    );
    const { body } = await reply(context, release);
    return { status: 201 as const, body, headers: { Location: releaseUrl(release, repo, view) } };
  },
);

export const updateRelease: Handler<"updateRelease"> = handlerWith(
  {
    prepare: async (context: Context<"updateRelease">) =>
      judgeTag(context, await loadRelease(context, context.params.release_id)),
  },
  async (context) => {
    const { tx, repo, params, body, prepared } = context;
    const before = await loadRelease(context, params.release_id);
    return reply(context, await editRelease(tx, repo, before, body, pusherOf(context, prepared)));
  },
);

export const deleteRelease: Handler<"deleteRelease"> = async (context) => {
  await removeRelease(context.tx, context.repo, await loadRelease(context, context.params.release_id));
  return { status: 204 };
};
