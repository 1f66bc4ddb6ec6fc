import type { Listeners } from "../../../kernel/events.ts";
import { queueWebhooks } from "../queue.ts";
import { changesOf } from "../webhook-events.ts";

export const listeners: Listeners = {
  async "review.submitted"(tx, { repo, pull, review, comments }, services) {
    const target = { repoId: repo.id };
    await queueWebhooks(tx, services, target, "pull_request_review", { action: "submitted", pull, review });
    for (const comment of comments)
      await queueWebhooks(tx, services, target, "pull_request_review_comment", { action: "created", pull, comment });
  },
  "review.edited": (tx, { repo, pull, review, before }, services) =>
    queueWebhooks(tx, services, { repoId: repo.id }, "pull_request_review", {
      action: "edited",
      pull,
      review,
      changes: changesOf(before, review, ["body"]),
    }),
  "review.dismissed": (tx, { repo, pull, review }, services) =>
    queueWebhooks(tx, services, { repoId: repo.id }, "pull_request_review", { action: "dismissed", pull, review }),
  "review_comment.edited": (tx, { repo, pull, comment, before }, services) =>
    queueWebhooks(tx, services, { repoId: repo.id }, "pull_request_review_comment", {
      action: "edited",
      pull,
      comment,
      changes: changesOf(before, comment, ["body"]),
    }),
  "review_comment.deleted": (tx, { repo, pull, comment }, services) =>
    queueWebhooks(tx, services, { repoId: repo.id }, "pull_request_review_comment", {
      action: "deleted",
      pull,
      comment,
    }),
  "review_thread.resolved": (tx, { repo, pull, thread }, services) =>
    queueWebhooks(tx, services, { repoId: repo.id }, "pull_request_review_thread", {
      action: "resolved",
      pull,
      thread,
    }),
  "review_thread.unresolved": (tx, { repo, pull, thread }, services) =>
    queueWebhooks(tx, services, { repoId: repo.id }, "pull_request_review_thread", {
      action: "unresolved",
      pull,
      thread,
    }),
};
