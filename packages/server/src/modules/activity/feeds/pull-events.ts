import type { Schemas } from "@forgeline/contract";
import type { Db } from "../../../kernel/db.ts";
import type { Renderable } from "../../../kernel/http/json.ts";
import type { View } from "../../../kernel/http/view.ts";
import {
  pullUrl,
  reviewCommentPresenter,
  reviewPresenter,
  selectPulls,
  selectReviewComments,
} from "../../pulls/index.ts";
import { type Repo, repoUrl, selectRepos } from "../../repos/index.ts";
import { commentIdsIn } from "./comments.ts";
import type { EventRow } from "./tables.ts";

type Payload = Schemas["PullRequestPayload"];

/** Presents an event about a pull request, with its records as they are now. */
export type PullPayloads = (event: EventRow, repo: Repo) => Renderable<Payload> | undefined;

const presentSide = (
  ref: string,
  sha: string,
  repo: Repo | undefined,
  view: View,
): Payload["pull_request"]["head"] => ({
  ref,
  sha,
  repo: repo ? { id: repo.id, url: repoUrl(repo, view), name: repo.name } : null,
});

export async function loadPullPayloads(db: Db, view: View, events: EventRow[]): Promise<PullPayloads> {
  const pullIds = events.flatMap(({ payload }): number[] => JSON.parse(payload).pull_id ?? []);
  if (pullIds.length === 0) return () => undefined;
  const pulls = await selectPulls(db).where("issues.id", "in", pullIds).execute();
  const headIds = [0, ...pulls.map(({ head_repo_id }) => head_repo_id ?? 0)];
  const heads = await selectRepos(db, view.viewer.visibility).where("repos.id", "in", headIds).execute();
  const reviewIds = commentIdsIn(events, "PullRequestReviewEvent");
  const reviews =
    reviewIds.length === 0 ? [] : await db.selectFrom("reviews").selectAll().where("id", "in", reviewIds).execute();
  const commentIds = commentIdsIn(events, "PullRequestReviewCommentEvent");
  const comments =
    commentIds.length === 0
      ? []
      : await selectReviewComments(db).where("review_comments.id", "in", commentIds).execute();
  const presentReview = await reviewPresenter({ db, view }, reviews);
  const presentComment = await reviewCommentPresenter({ db, view }, comments);

  return (event, repo) => {
    const { action = "created", pull_id } = JSON.parse(event.payload);
    const pull = pulls.find(({ id }) => id === pull_id);
    if (!pull) return undefined;
    const { id, number } = pull;
    const headRepo = heads.find((head) => head.id === pull.head_repo_id);
    const head = presentSide(pull.head_ref, pull.head_sha, headRepo, view);
    const base = presentSide(pull.base_ref, pull.base_sha, repo, view);
    const pull_request = { id, number, url: pullUrl(repo, number, view), head, base };
    if (event.type === "PullRequestEvent") return { action, number, pull_request };
    if (event.type === "PullRequestReviewCommentEvent") {
      const comment = comments.find((one) => one.id === event.comment_id);
      return comment && { action, comment: presentComment(comment, repo), pull_request };
    }
    const review = reviews.find((one) => one.id === event.comment_id);
    if (!review) return undefined;
    const inFeeds = { state: review.state.toLowerCase(), updated_at: review.updated_at };
    return { action, review: { ...presentReview(review, pull, repo), ...inFeeds }, pull_request };
  };
}
