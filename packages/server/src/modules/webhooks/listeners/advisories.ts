import type { Listeners } from "../../../kernel/events.ts";
import { queueWebhooks } from "../queue.ts";

export const listeners: Listeners = {
  "repo_advisory.reported": (tx, { advisory }, services) =>
    queueWebhooks(tx, services, { repoId: advisory.repo_id }, "repository_advisory", { action: "reported", advisory }),
  "repo_advisory.published": (tx, { advisory }, services) =>
    queueWebhooks(tx, services, { repoId: advisory.repo_id }, "repository_advisory", { action: "published", advisory }),
  async "advisory.announced"(tx, { action, content }, services) {
    if (!services.settings.advisories) return;
    await (await import("../apps/advisories.ts")).announceToApps(tx, services, action, content);
  },
};
