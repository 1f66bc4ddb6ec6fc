import { found } from "../../../kernel/errors.ts";
import type { Listeners } from "../../../kernel/events.ts";
import { recordEvent } from "../feeds/record.ts";
import { notifyOfCommit } from "../notifications/commits.ts";

export const listeners: Listeners = {
  async "commit_comment.created"(tx, event) {
    const { repo, comment } = event;
    const origin = { repo, actor: found(tx.actor ?? undefined), now: tx.now };
    await recordEvent(tx.db, origin, { type: "CommitCommentEvent", comment_id: comment.id });
    await notifyOfCommit(tx, comment.sha, event, { forEveryone: true, actorReason: "comment" });
  },

  "commit_comment.edited": (tx, event) => notifyOfCommit(tx, event.comment.sha, event, { forEveryone: false }),
};
