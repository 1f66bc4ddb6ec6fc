import type { Listeners } from "../../../kernel/events.ts";
import { queueWebhooks } from "../queue.ts";
import { type Changes, changesOf, type RepoEvents } from "../webhook-events.ts";

/** The published schemas have no null for a former value. */
const asText = (changes: Changes = {}): Changes =>
  Object.fromEntries(Object.entries(changes).map(([field, { from }]) => [field, { from: from ?? "" }]));

export const listeners: Listeners = {
  "label.created": (tx, { label }, services) =>
    queueWebhooks(tx, services, { repoId: label.repo_id }, "label", { action: "created", label }),
  "label.edited": (tx, { label, before }, services) => {
    const changes = asText(changesOf(before, label, ["name", "color", "description"]));
    return queueWebhooks(tx, services, { repoId: label.repo_id }, "label", { action: "edited", label, changes });
  },
  "label.deleted": (tx, { label }, services) =>
    queueWebhooks(tx, services, { repoId: label.repo_id }, "label", { action: "deleted", label }),

  "milestone.created": (tx, { milestone }, services) =>
    queueWebhooks(tx, services, { repoId: milestone.repo_id }, "milestone", { action: "created", milestone }),
  "milestone.updated": (tx, { milestone, before }, services) => {
    const deliveries: RepoEvents["milestone"][] = [];
    const changes = changesOf(before, milestone, ["title", "description", "due_on"]);
    if (changes) deliveries.push({ action: "edited", milestone, changes: asText(changes) });
    if (milestone.state !== before.state)
      deliveries.push({ action: milestone.state === "open" ? "opened" : "closed", milestone });
    return queueWebhooks(tx, services, { repoId: milestone.repo_id }, "milestone", async () => deliveries);
  },
  "milestone.deleted": (tx, { milestone }, services) =>
    queueWebhooks(tx, services, { repoId: milestone.repo_id }, "milestone", { action: "deleted", milestone }),
};
