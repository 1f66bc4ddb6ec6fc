import type { Listeners } from "../../../kernel/events.ts";
import { queueWebhooks } from "../queue.ts";

export const listeners: Listeners = {
  "code_scanning.alert_changed": (tx, event, services) =>
    queueWebhooks(tx, services, { repoId: event.repoId }, "code_scanning_alert", event),
};
