import type { Module } from "../../kernel/module.ts";

export const actionsModule = {
  rest: {
    "actions-caches": () => import("./caches/rest.ts"),
    "actions-policies": () => import("./policies/rest.ts"),
    artifacts: () => import("./artifacts/rest.ts"),
    "enterprise-actions": () => import("./enterprise-policy/rest.ts"),
    "hosted-runners": () => import("./hosted-runners/rest.ts"),
    "run-logs": () => import("./logs/rest.ts"),
    "runner-groups": () => import("./runner-groups/rest.ts"),
    "runner-protocol": () => import("./runner-protocol/rest.ts"),
    runners: () => import("./runners/rest.ts"),
    runs: () => import("./runs/rest.ts"),
    workflows: () => import("./workflows/rest.ts"),
  },
  graphql: [() => import("./graphql.ts")],
  jobs: {
    "expire-cache": async () => (await import("./caches/eviction.ts")).runCacheExpiry,
    "watch-job": async () => (await import("./runner-protocol/time-outs.ts")).runJobWatch,
    "end-wait-timer": async () => (await import("./runs/wait-timer.ts")).runWaitTimer,
    "advance-runs": async () => (await import("./runs/background-jobs.ts")).runAdvance,
    "trigger-runs": async () => (await import("./runs/background-jobs.ts")).runDeferredEvent,
    "run-schedule": async () => (await import("./triggers/schedule-job.ts")).runSchedule,
    "sync-workflows": async () => (await import("./workflows/sync-job.ts")).runWorkflowSync,
  },
  keptCommits: [
    { table: "workflow_runs", column: "head_sha" },
    { table: "workflow_runs", column: "sha" },
  ],
  subscribers: [() => import("./subscribers.ts")],
  listeners: [() => import("./listeners.ts")],
} satisfies Module;
