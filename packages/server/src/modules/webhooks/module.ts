import type { Module } from "../../kernel/module.ts";

export const webhooksModule = {
  rest: {
    webhooks: () => import("./rest.ts"),
  },
  jobs: {
    "deliver-webhook": async () => (await import("./delivery-job.ts")).runDelivery,
    "render-push-webhooks": async () => (await import("./push-job.ts")).runPushRendering,
  },
  subscribers: [() => import("./apps/subscribers.ts")],
  listeners: [
    () => import("./listeners/apps.ts"),
    () => import("./listeners/orgs.ts"),
    () => import("./listeners/repos.ts"),
    () => import("./listeners/properties.ts"),
    () => import("./listeners/rulesets.ts"),
    () => import("./listeners/refs.ts"),
    () => import("./listeners/protection.ts"),
    () => import("./listeners/secret-alerts.ts"),
    () => import("./listeners/statuses.ts"),
    () => import("./listeners/checks.ts"),
    () => import("./listeners/code-scanning.ts"),
    () => import("./listeners/issues.ts"),
    () => import("./listeners/comments.ts"),
    () => import("./listeners/reviews.ts"),
    () => import("./listeners/releases.ts"),
    () => import("./listeners/labels.ts"),
    () => import("./listeners/dependency-alerts.ts"),
    () => import("./listeners/pulls.ts"),
    () => import("./listeners/review-requests.ts"),
    () => import("./listeners/advisories.ts"),
    () => import("./listeners/stars.ts"),
    () => import("./listeners/runs.ts"),
    () => import("./listeners/deployments.ts"),
  ],
} satisfies Module;
