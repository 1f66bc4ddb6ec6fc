import type { Subscribers } from "../../../kernel/events.ts";
import { scheduleMatching } from "./schedule.ts";
import { raisesAlerts } from "./switches.ts";

export const subscribers: Subscribers = {
  async "repo.edited"(tx, { before, after }) {
    if (raisesAlerts(after) && !raisesAlerts(before)) await scheduleMatching(tx, after.id);
  },
};
