import type { Listeners } from "../../../kernel/events.ts";
import { queueWebhooks } from "../queue.ts";

// Requests and re-requests are for the suite's app alone, which `audienceOf` sees to.
export const listeners: Listeners = {
  "check_run.created": (tx, { suite, run }, services) =>
    queueWebhooks(tx, services, { repoId: suite.repo_id }, "check_run", { action: "created", suite, run }),
  "check_run.completed": (tx, { suite, run }, services) =>
    queueWebhooks(tx, services, { repoId: suite.repo_id }, "check_run", { action: "completed", suite, run }),
  "check_run.rerequested": (tx, { suite, run }, services) =>
    queueWebhooks(tx, services, { repoId: suite.repo_id }, "check_run", { action: "rerequested", suite, run }),
  "check_run.requested_action": (tx, { suite, run, identifier }, services) =>
    queueWebhooks(tx, services, { repoId: suite.repo_id }, "check_run", {
      action: "requested_action",
      suite,
      run,
      identifier,
    }),
  "check_suite.requested": (tx, { suite }, services) =>
    queueWebhooks(tx, services, { repoId: suite.repo_id }, "check_suite", { action: "requested", suite }),
  "check_suite.rerequested": (tx, { suite }, services) =>
    queueWebhooks(tx, services, { repoId: suite.repo_id }, "check_suite", { action: "rerequested", suite }),
  async "check_suite.completed"(tx, { suite }, services) {
    await queueWebhooks(tx, services, { repoId: suite.repo_id }, "check_suite", { action: "completed", suite });
  },
};
