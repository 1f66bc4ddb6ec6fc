import type { Listeners } from "../../../kernel/events.ts";
import { recordEvent } from "../feeds/record.ts";
import { notifyOfRelease } from "../notifications/releases.ts";

export const listeners: Listeners = {
  async "release.published"(tx, { repo, release }) {
    const { db, actor, now } = tx;
    await notifyOfRelease(tx, release);
    if (actor)
      await recordEvent(db, { repo, actor, now }, { type: "ReleaseEvent", payload: { release_id: release.id } });
  },
};
