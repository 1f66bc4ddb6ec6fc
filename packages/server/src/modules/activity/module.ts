import type { Module } from "../../kernel/module.ts";

export const activityModule = {
  rest: {
    events: () => import("./feeds/rest.ts"),
    notifications: () => import("./notifications/rest.ts"),
    "repo-activity": () => import("./branches/rest.ts"),
    stars: () => import("./stars/rest.ts"),
    watching: () => import("./watching/rest.ts"),
  },
  graphql: [() => import("./stars/graphql.ts")],
  jobs: {
    "classify-pushes": async () => (await import("./branches/record.ts")).runClassification,
    "mark-notifications": async () => (await import("./notifications/marking.ts")).runMarking,
    "record-push-event": async () => (await import("./feeds/push-events.ts")).runPushRecording,
  },
  listeners: [
    () => import("./listeners/repos.ts"),
    () => import("./listeners/refs.ts"),
    () => import("./listeners/issues.ts"),
    () => import("./listeners/pulls.ts"),
    () => import("./listeners/commit-comments.ts"),
    () => import("./listeners/releases.ts"),
    () => import("./listeners/advisories.ts"),
    () => import("./listeners/stars.ts"),
    () => import("./listeners/runs.ts"),
  ],
  subscribers: [() => import("./subscribers.ts")],
} satisfies Module;
