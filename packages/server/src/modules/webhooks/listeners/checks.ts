import type { Listeners } from "../../../kernel/events.ts";
import { queueWebhooks } from "../queue.ts";

// Requests and re-requests are for the suite's app alone, so no repository's or organization's hook gets them.
export const listeners: Listeners = {
  "check_run.created": (tx, { suite, run }, services) =>
    queueWebhooks(tx, services, { repoId: suite.repo_id }, "check_run", { action: "created", suite, run }),
  "check_run.completed": (tx, { suite, run }, services) =>
    queueWebhooks(tx, services, { repoId: suite.repo_id }, "check_run", { action: "completed", suite, run }),
  async "check_suite.completed"(tx, { suite }, services) {
    await queueWebhooks(tx, services, { repoId: suite.repo_id }, "check_suite", { action: "completed", suite });
  },
};
