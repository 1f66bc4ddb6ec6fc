import type { Subscribers } from "../../../kernel/events.ts";
import { queuePlacing } from "./placement-queue.ts";

// What a push means for reviews is part of its plan: see `sync/apply.ts`.

export const subscribers: Subscribers = {
  async "pull.base_changed"(tx, { repo, pull }) {
    await queuePlacing(tx, pull);
    await (await import("./stale.ts")).dismissStaleApprovals(tx, repo, pull, null);
  },
};
