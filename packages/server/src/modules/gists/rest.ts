import type { Db } from "../../kernel/db.ts";
import { found, NotFound } from "../../kernel/errors.ts";
import { type Context, type Handler, handlerWith, pageReply, type Reply } from "../../kernel/http/handler.ts";
import { normalizeTime } from "../../platform/clock.ts";
import { paginate, type Select } from "../../platform/db/paging.ts";
import type { Viewer } from "../access/index.ts";
import { addComment, editComment, findComment, removeComment, selectComments } from "./comments.ts";
import { addFork, addGist, editGist, prepareGist, prepareGistEdit, removeGist } from "./gists.ts";
import { commentPresenter, commentUrl, gistPresenter, gistUrl, presentGist, presentRevisions } from "./presenters.ts";
import { findGist, findRevision, type GistQuery, listedTo, selectGists, selectRevisions } from "./queries.ts";
import { addStar, hasStarred, removeStar } from "./stars.ts";
import type { Gist } from "./tables.ts";

const gistInPath = async ({ db, params }: { db: Db; params: { gist_id: string } }): Promise<Gist> =>
  found(await findGist(db, params.gist_id));

/** A token that lacks the scope or the permission arrives here without its grant. */
const listed = ({ db, viewer }: { db: Db; viewer: Viewer }): GistQuery =>
  listedTo(db, viewer.visibility.granted ? viewer.actor?.id : undefined);

async function list(
  context: Pick<Context<"listGists">, "db" | "view" | "page">,
  query: Select<Gist>,
  since?: string,
): Promise<Reply<"listGists">> {
  const gists = await paginate(since ? query.where("updated_at", ">=", normalizeTime(since)) : query, context.page);
  return pageReply(gists, context.view, await gistPresenter(context, gists.rows));
}

const listOwnedBy = (context: Context<"listGists">, ownerId: number): Promise<Reply<"listGists">> =>
  list(context, listed(context).where("owner_id", "=", ownerId).orderBy("id", "desc"), context.query.since);

export const listPublicGists: Handler<"listPublicGists"> = (context) =>
  list(
    context,
    listedTo(context.db, undefined).orderBy("updated_at", "desc").orderBy("id", "desc"),
    context.query.since,
  );

export const listGists: Handler<"listGists"> = (context) => {
  const { actor } = context.viewer;
  return actor?.type === "User" ? listOwnedBy(context, actor.id) : listPublicGists(context);
};

export const listUserGists: Handler<"listUserGists"> = (context) => listOwnedBy(context, context.account.id);

export const listStarredGists: Handler<"listStarredGists"> = (context) => {
  const starred = selectGists(context.db)
    .innerJoin("gist_stars", "gist_stars.gist_id", "gists.id")
    .where("user_id", "=", context.actor.id)
    .orderBy("gist_stars.id", "desc");
  return list(context, starred, context.query.since);
};

export const listGistForks: Handler<"listGistForks"> = async (context) => {
  const { id } = await gistInPath(context);
  return list(context, listed(context).where("parent_id", "=", id).orderBy("id", "desc"));
};

export const createGist: Handler<"createGist"> = handlerWith(
  {
    prepare: ({ db, actor, body, now }: Context<"createGist">) => prepareGist(db, actor, body.files, now),
    heavy: true,
  },
  async (context): Promise<Reply<"createGist">> => {
    const gist = await addGist(context.tx, context.body, context.prepared);
    return { status: 201, body: await presentGist(context, gist), headers: { Location: gistUrl(gist, context.view) } };
  },
);

export const getGist: Handler<"getGist"> = handlerWith(
  { heavy: true },
  async (context: Context<"getGist">): Promise<Reply<"getGist">> => ({
    status: 200,
    body: await presentGist(context, await gistInPath(context)),
  }),
);

export const getGistRevision: Handler<"getGistRevision"> = handlerWith(
  { heavy: true },
  async (context: Context<"getGistRevision">): Promise<Reply<"getGistRevision">> => {
    const gist = await gistInPath(context);
    const revision = found(await findRevision(context.db, gist.id, context.params.sha));
    return { status: 200, body: await presentGist(context, gist, revision) };
  },
);

export const updateGist: Handler<"updateGist"> = handlerWith(
  {
    prepare: async (context: Context<"updateGist">) =>
      prepareGistEdit(context.db, context.actor, await gistInPath(context), context.body.files, context.now),
    // Only the owner may edit, so this also keeps two edits from making each other stale.
    heavy: true,
  },
  async (context): Promise<Reply<"updateGist">> => {
    const gist = await editGist(context.tx, await gistInPath(context), context.body.description, context.prepared);
    return { status: 200, body: await presentGist(context, gist) };
  },
);

export const updateGistByPost: Handler<"updateGistByPost"> = updateGist;

export const deleteGist: Handler<"deleteGist"> = async (context) => {
  await removeGist(context.tx, await gistInPath(context));
  return { status: 204 };
};

export const listGistRevisions: Handler<"listGistRevisions"> = async (context) => {
  const gist = await gistInPath(context);
  const { rows, total } = await paginate(selectRevisions(context.db, gist.id), context.page);
  return { status: 200, body: await presentRevisions(context, gist, rows), total };
};

export const forkGist: Handler<"forkGist"> = async (context) => {
  const fork = await addFork(context.tx, await gistInPath(context));
  const present = await gistPresenter(context, [fork]);
  return { status: 201, body: present(fork), headers: { Location: gistUrl(fork, context.view) } };
};

export const checkGistStar: Handler<"checkGistStar"> = async (context) => {
  if (!(await hasStarred(context.db, context.actor.id, await gistInPath(context)))) throw new NotFound();
  return { status: 204 };
};

export const starGist: Handler<"starGist"> = async (context) => {
  await addStar(context.tx, await gistInPath(context));
  return { status: 204 };
};

export const unstarGist: Handler<"unstarGist"> = async (context) => {
  await removeStar(context.tx, await gistInPath(context));
  return { status: 204 };
};

export const listGistComments: Handler<"listGistComments"> = async (context) => {
  const gist = await gistInPath(context);
  const comments = await paginate(selectComments(context.db, gist), context.page);
  return pageReply(comments, context.view, await commentPresenter(context, gist, comments.rows));
};

export const createGistComment: Handler<"createGistComment"> = async (context) => {
  const gist = await gistInPath(context);
  const comment = await addComment(context.tx, gist, context.body.body);
  const present = await commentPresenter(context, gist, [comment]);
  return { status: 201, body: present(comment), headers: { Location: commentUrl(gist, comment.id, context.view) } };
};

export const getGistComment: Handler<"getGistComment"> = async (context) => {
  const gist = await gistInPath(context);
  const comment = await findComment(context.db, gist, context.params.comment_id);
  return { status: 200, body: (await commentPresenter(context, gist, [comment]))(comment) };
};

export const updateGistComment: Handler<"updateGistComment"> = async (context) => {
  const { tx, db, params, body } = context;
  const gist = await gistInPath(context);
  const comment = await editComment(tx, await findComment(db, gist, params.comment_id), body.body);
  return { status: 200, body: (await commentPresenter(context, gist, [comment]))(comment) };
};

export const deleteGistComment: Handler<"deleteGistComment"> = async (context) => {
  const gist = await gistInPath(context);
  await removeComment(context.tx, gist, await findComment(context.db, gist, context.params.comment_id));
  return { status: 204 };
};
