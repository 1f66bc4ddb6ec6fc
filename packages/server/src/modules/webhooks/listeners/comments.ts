import type { Listeners } from "../../../kernel/events.ts";
import { queueWebhooks } from "../queue.ts";
import { changesOf } from "../webhook-events.ts";

export const listeners: Listeners = {
  "issue.commented": (tx, { repo, issue, comment }, services) =>
    queueWebhooks(tx, services, { repoId: repo.id }, "issue_comment", { action: "created", issue, comment }),
  "issue.comment_edited": (tx, { repo, issue, comment, before }, services) =>
    queueWebhooks(tx, services, { repoId: repo.id }, "issue_comment", {
      action: "edited",
      issue,
      comment,
      changes: changesOf(before, comment, ["body"]),
    }),
  "issue.comment_deleted": (tx, { repo, issue, comment }, services) =>
    queueWebhooks(tx, services, { repoId: repo.id }, "issue_comment", { action: "deleted", issue, comment }),
  "commit_comment.created": (tx, { repo, comment }, services) =>
    queueWebhooks(tx, services, { repoId: repo.id }, "commit_comment", { action: "created", comment }),
};
