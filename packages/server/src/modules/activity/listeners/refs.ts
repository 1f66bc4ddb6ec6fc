import type { Listeners } from "../../../kernel/events.ts";
import { recordBranchActivity } from "../branches/record.ts";
import { recordRefEvent } from "../feeds/ref-events.ts";

export const listeners: Listeners = {
  async "ref.pushed"(tx, event) {
    const { repo, name, before, after, pusher } = event;
    await recordRefEvent(tx.db, { repo, actor: pusher, now: tx.now }, name, before, after);
    // After the feed, whose look at the new commits answers whether the push was forced.
    await recordBranchActivity(tx, event);
  },
};
