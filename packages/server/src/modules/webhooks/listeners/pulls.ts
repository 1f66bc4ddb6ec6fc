import { found } from "../../../kernel/errors.ts";
import type { Listeners } from "../../../kernel/events.ts";
import type { Services } from "../../../kernel/services.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import { issueActions } from "../../issues/index.ts";
import { findPullById, type PullEvent } from "../../pulls/index.ts";
import { queueWebhooks } from "../queue.ts";
import type { PullAction } from "../webhook-events.ts";

const queuePullWebhooks = (
  tx: WriteContext,
  services: Services,
  { repo, pull }: PullEvent,
  action: PullAction,
): Promise<void> => queueWebhooks(tx, services, { repoId: repo.id }, "pull_request", { pull, ...action });

export const listeners: Listeners = {
  "pull.opened": (tx, event, services) => queuePullWebhooks(tx, services, event, { action: "opened" }),
  "pull.synchronized": (tx, { before, after, ...event }, services) =>
    queuePullWebhooks(tx, services, event, { action: "synchronize", before, after }),
  // The change has switched auto-merge off since the event was made.
  "pull.base_changed": (tx, { from, repo, pull }, services) =>
    queuePullWebhooks(
      tx,
      services,
      { repo, pull: { ...pull, auto_merge: null } },
      {
        action: "edited",
        changes: { base: { ref: { from: from.ref }, sha: { from: from.sha } } },
      },
    ),
  "pull.ready_for_review": (tx, event, services) =>
    queuePullWebhooks(tx, services, event, { action: "ready_for_review" }),
  "pull.converted_to_draft": (tx, event, services) =>
    queuePullWebhooks(tx, services, event, { action: "converted_to_draft" }),
  "pull.auto_merge_enabled": (tx, event, services) =>
    queuePullWebhooks(tx, services, event, { action: "auto_merge_enabled" }),
  "pull.auto_merge_disabled": (tx, { reason, ...event }, services) =>
    queuePullWebhooks(tx, services, event, { action: "auto_merge_disabled", reason }),
  // A merge is `closed`, with `merged` in the payload.
  async "issue.updated"(tx, change, services) {
    if (!change.issue.is_pull) return;
    await queueWebhooks(tx, services, { repoId: change.repo.id }, "pull_request", async () => {
      const pull = found(await findPullById(tx.db, change.issue.id));
      return [...issueActions(change)].map((action) => ({ pull, ...action }));
    });
  },
};
