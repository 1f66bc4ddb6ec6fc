import type { Listeners } from "../../../kernel/events.ts";
import { queueWebhooks } from "../queue.ts";

const event = "branch_protection_rule";

export const listeners: Listeners = {
  "protection.created": (tx, { repo, rule }, services) =>
    queueWebhooks(tx, services, { repoId: repo.id }, event, { action: "created", rule }),
  "protection.edited": (tx, { repo, rule, before }, services) =>
    queueWebhooks(tx, services, { repoId: repo.id }, event, { action: "edited", rule, before }),
  "protection.deleted": (tx, { repo, rule }, services) =>
    queueWebhooks(tx, services, { repoId: repo.id }, event, { action: "deleted", rule }),
};
