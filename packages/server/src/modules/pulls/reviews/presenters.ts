import type { Schemas } from "@forgeline/contract";
import type { Db } from "../../../kernel/db.ts";
import { found } from "../../../kernel/errors.ts";
import type { Renderable } from "../../../kernel/http/json.ts";
import { nodeId } from "../../../kernel/http/node-id.ts";
import type { View } from "../../../kernel/http/view.ts";
import { accountsById, ghost, presentUser } from "../../accounts/index.ts";
import { issuePageUrl, loadCommentFields } from "../../issues/index.ts";
import { associationsOf, type Repo, repoUrl } from "../../repos/index.ts";
import { pullUrl } from "../presenters.ts";
import { selectComments, type ThreadSummary } from "./queries.ts";
import type { Review, ReviewComment, ReviewThread } from "./tables.ts";

type Reading = { db: Db; view: View };
type Fields<Shape> = { [Name in keyof Shape]: Renderable<Shape[Name]> };

const pageUrl = (repo: Repo, number: number, view: View): string => issuePageUrl(repo, { number, is_pull: 1 }, view);

/** Loads at once all that these reviews show. They may be of any repositories. */
export async function reviewPresenter(
  { db, view }: Reading,
  reviews: readonly Review[],
): Promise<(review: Review, pull: { number: number }, repo: Repo) => Fields<Schemas["Review"]>> {
  const authorIds = reviews.map(({ author_id }) => author_id);
  const authors = await accountsById(db, authorIds);
  const associationOf = await associationsOf(db, view.viewer, reviews);
  return (review, { number }, repo) => {
    const author = authors.get(review.author_id);
    const [page, pull] = [`${pageUrl(repo, number, view)}#pullrequestreview-${review.id}`, pullUrl(repo, number, view)];
    return {
      id: review.id,
      node_id: nodeId("PRR", repo.id, review.id),
      user: presentUser(author ?? ghost, view),
      body: review.body,
      state: review.state,
      commit_id: review.commit_sha,
      submitted_at: review.submitted_at ?? undefined,
      author_association: associationOf(review),
      html_url: page,
      pull_request_url: pull,
      _links: { html: { href: page }, pull_request: { href: pull } },
    };
  };
}

export const reviewCommentUrl = (repo: Repo, id: number, view: View): string =>
  `${repoUrl(repo, view)}/pulls/comments/${id}`;

/** As `reviewPresenter`. */
export async function reviewCommentPresenter(
  { db, view }: Reading,
  comments: readonly ReviewComment[],
): Promise<(comment: ReviewComment, repo: Repo) => Fields<Schemas["ReviewComment"]>> {
  const commonFields = await loadCommentFields(db, view, "review_comment_id", comments);
  return (comment, repo) => {
    const { id, pull_number } = comment;
    const [url, pull] = [reviewCommentUrl(repo, id, view), pullUrl(repo, pull_number, view)];
    const page = `${pageUrl(repo, pull_number, view)}#discussion_r${id}`;
    const common = commonFields(comment, url);
    return {
      ...common,
      user: common.user ?? presentUser(ghost, view),
      node_id: nodeId("PRRC", repo.id, id),
      html_url: page,
      pull_request_url: pull,
      pull_request_review_id: comment.review_id,
      in_reply_to_id: comment.first_id === id ? undefined : comment.first_id,
      path: comment.path,
      subject_type: comment.subject_type,
      diff_hunk: comment.diff_hunk,
      side: comment.side,
      start_side: comment.start_side,
      commit_id: comment.commit_sha,
      position: comment.position,
      line: comment.line,
      start_line: comment.start_line,
      original_commit_id: comment.original_commit_sha,
      original_position: comment.original_position,
      original_line: comment.original_line,
      original_start_line: comment.original_start_line,
      _links: { self: { href: url }, html: { href: page }, pull_request: { href: pull } },
    };
  };
}

export const threadNodeId = ({ repo_id, id }: ReviewThread): string => nodeId("PRRT", repo_id, id);

export async function threadPresenter(
  { db, view, repo }: Reading & { repo: Repo },
  threads: readonly ThreadSummary[],
): Promise<(thread: ThreadSummary) => Fields<Schemas["ReviewThread"]>> {
  const firstIds = threads.map(({ first_id }) => first_id);
  const firsts =
    firstIds.length > 0 ? await selectComments(db).where("review_comments.id", "in", firstIds).execute() : [];
  const presentComment = await reviewCommentPresenter({ db, view }, firsts);
  const resolverIds = threads.map(({ resolved_by_id }) => resolved_by_id);
  const resolvers = await accountsById(db, resolverIds);
  return (thread) => {
    const resolver = resolvers.get(thread.resolved_by_id);
    return {
      id: thread.id,
      node_id: threadNodeId(thread),
      outdated: thread.position === null,
      resolved: thread.is_resolved === 1,
      resolved_by: resolver ? presentUser(resolver, view) : null,
      comments: thread.comments_count,
      first_comment: presentComment(found(firsts.find(({ id }) => id === thread.first_id)), repo),
    };
  };
}
