import type { Module } from "../../kernel/module.ts";

export const checksModule = {
  rest: {
    checks: () => import("./rest.ts"),
    statuses: () => import("./statuses/rest.ts"),
  },
  graphql: [() => import("./graphql/rollup.ts"), () => import("./graphql/runs.ts")],
  jobs: { "request-check-suites": async () => (await import("./suites/push.ts")).runSuiteRequests },
  keptCommits: [
    { table: "statuses", column: "sha" },
    { table: "check_suites", column: "head_sha" },
  ],
  listeners: [() => import("./listeners.ts")],
} satisfies Module;
