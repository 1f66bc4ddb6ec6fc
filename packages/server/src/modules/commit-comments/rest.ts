import { Invalid, NotFound, Stale } from "../../kernel/errors.ts";
import { type Context, type Handler, handlerWith, pageReply, type Reply } from "../../kernel/http/handler.ts";
import { paginate } from "../../platform/db/paging.ts";
import { addedReactionReply, reactionsReply, removeReaction } from "../reactions/index.ts";
import { resolveCommit } from "../refs/index.ts";
import { findAnchor } from "./anchor.ts";
import {
  addCommitComment,
  asSubject,
  editCommitComment,
  reactToCommitComment,
  removeCommitComment,
} from "./comments.ts";
import { commitCommentPresenter, commitCommentUrl } from "./presenters.ts";
import { findCommitComment, selectCommitComments } from "./queries.ts";
import type { Anchor, CommitComment } from "./tables.ts";

const noCommit = (ref: string): string => `No commit found for SHA: ${ref}`;

const commentInPath = ({
  db,
  repo,
  params,
}: Pick<Context<"getCommitComment">, "db" | "repo" | "params">): Promise<CommitComment> =>
  findCommitComment(db, repo.id, params.comment_id);

async function list(
  context: Context<"listRepoCommitComments" | "listCommitComments">,
  sha?: string,
): Promise<Reply<"listCommitComments">> {
  const { db, repo, page, view } = context;
  const comments = await paginate(selectCommitComments(db, repo.id, sha), page);
  const present = await commitCommentPresenter(context, comments.rows);
  return pageReply(comments, view, (comment) => present(comment, repo));
}

export const listRepoCommitComments: Handler<"listRepoCommitComments"> = (context) => list(context);

export const listCommitComments: Handler<"listCommitComments"> = async (context) => {
  const sha = await resolveCommit(context.db, context.repo, context.params.ref);
  if (!sha) throw new NotFound(noCommit(context.params.ref));
  return list(context, sha);
};

async function anchorInRequest(context: Context<"createCommitComment">): Promise<Anchor> {
  const { db, repo, params, body } = context;
  const sha = await resolveCommit(db, repo, params.ref);
  if (sha) return findAnchor(context, repo.id, sha, body);
  throw new Invalid({ field: "commit_id", code: "invalid", message: noCommit(params.ref) }, noCommit(params.ref));
}

export const createCommitComment: Handler<"createCommitComment"> = handlerWith(
  { prepare: anchorInRequest, heavy: true },
  async (context): Promise<Reply<"createCommitComment">> => {
    const { tx, db, viewer, repo, params, body, view, prepared } = context;
    if ((await resolveCommit(db, repo, params.ref)) !== prepared.sha) throw new Stale(`${params.ref} has moved.`);
    const comment = await addCommitComment(tx, viewer.visibility, repo, prepared, body.body);
    const present = await commitCommentPresenter(context, [comment]);
    return {
      status: 201,
      body: present(comment, repo),
      headers: { Location: commitCommentUrl(repo, comment.id, view) },
    };
  },
);

export const getCommitComment: Handler<"getCommitComment"> = async (context) => {
  const comment = await commentInPath(context);
  const present = await commitCommentPresenter(context, [comment]);
  return { status: 200, body: present(comment, context.repo) };
};

export const updateCommitComment: Handler<"updateCommitComment"> = async (context) => {
  const { tx, viewer, repo, body } = context;
  const comment = await editCommitComment(tx, viewer.visibility, repo, await commentInPath(context), body.body);
  const present = await commitCommentPresenter(context, [comment]);
  return { status: 200, body: present(comment, repo) };
};

export const deleteCommitComment: Handler<"deleteCommitComment"> = async (context) => {
  await removeCommitComment(context.tx, context.repo, await commentInPath(context));
  return { status: 204 };
};

export const listCommitCommentReactions: Handler<"listCommitCommentReactions"> = async (context) =>
  reactionsReply(context, asSubject(await commentInPath(context)));

export const createCommitCommentReaction: Handler<"createCommitCommentReaction"> = async (context) => {
  const { tx, repo, body } = context;
  return addedReactionReply(context, await reactToCommitComment(tx, repo, await commentInPath(context), body.content));
};

export const deleteCommitCommentReaction: Handler<"deleteCommitCommentReaction"> = async (context) => {
  const { tx, repo, params } = context;
  await removeReaction(tx, repo, asSubject(await commentInPath(context)), params.reaction_id);
  return { status: 204 };
};
