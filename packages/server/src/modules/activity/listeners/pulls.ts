import type { Listeners } from "../../../kernel/events.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import type { Repo } from "../../repos/index.ts";
import { recordEvent } from "../feeds/record.ts";
import type { FeedEntry } from "../feeds/tables.ts";
import { notifyOfIssue } from "../notifications/issues.ts";
import { noteLatestReviewComment, notifyFollowersOf, notifyOfPush, notifyOfRequest } from "../notifications/pulls.ts";

// The listeners of issues notify of a pull request's opening, comments, assignees, closing and merging.

/** What the server does by itself is in no feed. */
async function record({ db, actor, now }: WriteContext, repo: Repo, entry: FeedEntry): Promise<void> {
  if (actor) await recordEvent(db, { repo, actor, now }, entry);
}

export const listeners: Listeners = {
  async "pull.opened"(tx, event) {
    await record(tx, event.repo, { type: "PullRequestEvent", payload: { action: "opened", pull_id: event.pull.id } });
    if (event.fromIssue) await notifyFollowersOf(tx, event);
  },

  async "issue.updated"(tx, { repo, before, issue }) {
    if (!issue.is_pull || issue.state === before.state) return;
    const ended = issue.merged_at ? "merged" : "closed";
    const action = issue.state === "open" ? "reopened" : ended;
    await record(tx, repo, { type: "PullRequestEvent", payload: { action, pull_id: issue.id } });
  },

  async "issue.commented"(tx, { issue }) {
    if (issue.is_pull) await noteLatestReviewComment(tx, issue.id, null);
  },

  "pull.synchronized": notifyOfPush,
  "pull.ready_for_review": notifyFollowersOf,
  "pull.review_requested": notifyOfRequest,

  async "review.submitted"(tx, { pull, review, comments, ...event }) {
    const payload = { pull_id: pull.id };
    await record(tx, event.repo, { type: "PullRequestReviewEvent", comment_id: review.id, payload });
    for (const { id } of comments)
      await record(tx, event.repo, { type: "PullRequestReviewCommentEvent", comment_id: id, payload });
    await notifyOfIssue(tx, { ...event, issue: pull }, { forEveryone: true, actorReason: "comment" });
    const last = comments.at(-1);
    if (last) await noteLatestReviewComment(tx, pull.id, last.id);
  },

  "review.edited": (tx, event) => notifyOfIssue(tx, { ...event, issue: event.pull }, { forEveryone: false }),
  "review_comment.edited": (tx, event) => notifyOfIssue(tx, { ...event, issue: event.pull }, { forEveryone: false }),

  async "review.dismissed"(tx, event) {
    // A stale approval comes with a push, which has its own notification.
    if (event.message !== null) await notifyFollowersOf(tx, event);
  },
};
