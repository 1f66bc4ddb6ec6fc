import type { Listeners } from "../../../kernel/events.ts";
import { queueWebhooks } from "../queue.ts";

export const listeners: Listeners = {
  "property.created": (tx, { property }, services) =>
    queueWebhooks(tx, services, { orgId: property.org_id }, "custom_property", { action: "created", property }),
  "property.updated": (tx, { property }, services) =>
    queueWebhooks(tx, services, { orgId: property.org_id }, "custom_property", { action: "updated", property }),
  "property.deleting": (tx, { property }, services) =>
    queueWebhooks(tx, services, { orgId: property.org_id }, "custom_property", { action: "deleted", property }),
  "repo.properties_changed": (tx, { repo, before, after }, services) =>
    queueWebhooks(tx, services, { repoId: repo.id }, "custom_property_values", {
      action: "updated",
      old_property_values: before,
      new_property_values: after,
    }),
};
