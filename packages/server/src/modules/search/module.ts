import type { Module } from "../../kernel/module.ts";

export const searchModule = {
  rest: {
    search: () => import("./rest.ts"),
  },
  jobs: {
    "index-code": async () => (await import("./code-index/refresh.ts")).runIndexing,
    "index-commits": async () => (await import("./record-index/commits.ts")).runCommitIndexing,
    "backfill-search": async () => (await import("./record-index/backfill.ts")).runBackfill,
  },
  subscribers: [() => import("./subscribers.ts")],
} satisfies Module;
