import type { Listeners } from "../../../kernel/events.ts";
import { recordEvent } from "../feeds/record.ts";

export const listeners: Listeners = {
  async "release.published"({ db, actor, now }, { repo, release }) {
    if (actor)
      await recordEvent(db, { repo, actor, now }, { type: "ReleaseEvent", payload: { release_id: release.id } });
  },
};
