import type { Listeners } from "../../../kernel/events.ts";
import { queueWebhooks } from "../queue.ts";

export const listeners: Listeners = {
  "secret_alert.changed": (tx, event, services) =>
    queueWebhooks(tx, services, { repoId: event.alert.repo_id }, "secret_scanning_alert", event),
  "secret_alert.located": (tx, { alert, location }, services) =>
    queueWebhooks(tx, services, { repoId: alert.repo_id }, "secret_scanning_alert_location", {
      action: "created",
      alert,
      location,
    }),
};
