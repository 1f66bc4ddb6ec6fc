import { found } from "../../../kernel/errors.ts";
import type { Listeners } from "../../../kernel/events.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import type { IssueEvent } from "../../issues/index.ts";
import { recordEvent } from "../feeds/record.ts";
import type { FeedEntry } from "../feeds/tables.ts";
import { notifyOfIssue } from "../notifications/issues.ts";

const record = ({ db, actor, now }: WriteContext, { repo }: IssueEvent, entry: FeedEntry): Promise<void> =>
  recordEvent(db, { repo, actor: found(actor ?? undefined), now }, entry);

export const listeners: Listeners = {
  async "issue.opened"(tx, event) {
    if (!event.issue.is_pull)
      await record(tx, event, { type: "IssuesEvent", payload: { action: "opened", issue_id: event.issue.id } });
    await notifyOfIssue(tx, event, { isNew: true, forEveryone: true, assigneeIds: event.assigned });
  },

  async "issue.updated"(tx, event) {
    const { before, issue, assigned: assigneeIds } = event;
    if (issue.state === before.state) return notifyOfIssue(tx, event, { forEveryone: false, assigneeIds });
    const action = issue.state === "open" ? "reopened" : "closed";
    if (tx.actor && !issue.is_pull)
      await record(tx, event, { type: "IssuesEvent", payload: { action, issue_id: issue.id } });
    await notifyOfIssue(tx, event, { forEveryone: true, actorReason: "state_change", assigneeIds });
  },

  async "issue.commented"(tx, event) {
    const payload = { action: "created", issue_id: event.issue.id, is_pull: event.issue.is_pull } as const;
    await record(tx, event, { type: "IssueCommentEvent", comment_id: event.comment.id, payload });
    await notifyOfIssue(tx, event, { forEveryone: true, actorReason: "comment" });
  },

  "issue.comment_edited": (tx, event) => notifyOfIssue(tx, event, { forEveryone: false }),
};
