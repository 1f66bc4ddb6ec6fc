import type { Listeners } from "../../../kernel/events.ts";
import { queueWebhooks } from "../queue.ts";

export const listeners: Listeners = {
  "deployment.created": (tx, { repo, deployment }, services) =>
    queueWebhooks(tx, services, { repoId: repo.id }, "deployment", { action: "created", deployment }),
  async "deployment_status.created"(tx, { repo, deployment, status }, services) {
    if (status.state === "inactive") return;
    const data = { action: "created", deployment, status } as const;
    await queueWebhooks(tx, services, { repoId: repo.id }, "deployment_status", data);
  },
  "deployment_review.requested": (tx, { run, job, environment }, services) =>
    queueWebhooks(tx, services, { repoId: run.repo_id }, "deployment_review", {
      action: "requested",
      run,
      jobs: [job],
      environments: [environment],
    }),
  "deployment_review.submitted": (tx, { type, state, ...review }, services) =>
    queueWebhooks(tx, services, { repoId: review.run.repo_id }, "deployment_review", { action: state, ...review }),
  "custom_rule.requested": (tx, { type, ...request }, services) =>
    queueWebhooks(tx, services, { repoId: request.run.repo_id }, "deployment_protection_rule", {
      action: "requested",
      ...request,
    }),
  "repo.dispatched": (tx, { repo, eventType, payload }, services) =>
    queueWebhooks(tx, services, { repoId: repo.id }, "repository_dispatch", { action: eventType, payload }),
};
