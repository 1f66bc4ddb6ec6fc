import type { Subscribers } from "../../kernel/events.ts";
import { forgetComment } from "./feeds/record.ts";
import { forgetRelease } from "./feeds/release-events.ts";
import { forgetIssue, moveThreads } from "./issue-moves.ts";
import { dropReleaseThreads } from "./notifications/releases.ts";
import { followConversion } from "./pull-conversion.ts";
import { dropInterestsWithoutAccess } from "./stars/cleanup.ts";

export const subscribers: Subscribers = {
  "issue.comment_deleted": ({ db }, { comment }) => forgetComment(db, "IssueCommentEvent", comment),
  "issue.deleting": ({ db }, { issue }) => forgetIssue(db, issue),
  async "issue.transferred"({ db }, { before, issue }) {
    await forgetIssue(db, before);
    await moveThreads(db, issue);
  },
  "commit_comment.deleted": ({ db }, { comment }) => forgetComment(db, "CommitCommentEvent", comment),
  async "review_comment.deleted"({ db }, { comment }) {
    await forgetComment(db, "PullRequestReviewCommentEvent", comment);
    const review = await db.selectFrom("reviews").select("id").where("id", "=", comment.review_id).executeTakeFirst();
    if (!review) await forgetComment(db, "PullRequestReviewEvent", { id: comment.review_id });
  },
  async "pull.opened"({ db }, { pull, fromIssue }) {
    if (fromIssue) await followConversion(db, pull);
  },
  "access.changed": ({ db, now }, { ownerId, userId }) =>
    dropInterestsWithoutAccess(db, userId === undefined ? { owner_id: ownerId } : { user_id: userId }, now),
  "access.enterprise_changed": ({ db, now }, { enterpriseId }) =>
    dropInterestsWithoutAccess(db, { internal_to: enterpriseId }, now),
  "release.deleting": ({ db }, { release }) => forgetRelease(db, release),
  async "release.edited"({ db }, { release, before }) {
    if (!release.draft || before.draft) return;
    await forgetRelease(db, release);
    await dropReleaseThreads(db, release);
  },
  async "repo.transferred"({ db }, { repo }) {
    await db.updateTable("events").set({ owner_id: repo.owner_id }).where("repo_id", "=", repo.id).execute();
  },
  async "repo.visibility_changed"({ db, now }, { repo, to }) {
    if (to !== "public") await dropInterestsWithoutAccess(db, { repo_id: repo.id }, now);
  },
};
