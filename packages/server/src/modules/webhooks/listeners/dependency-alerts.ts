import type { Listeners } from "../../../kernel/events.ts";
import { queueWebhooks } from "../queue.ts";

export const listeners: Listeners = {
  "dependency_alert.changed": (tx, { action, alert }, services) =>
    queueWebhooks(tx, services, { repoId: alert.repo_id }, "dependabot_alert", { action, alert }),
};
