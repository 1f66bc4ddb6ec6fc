import type { Module } from "../../kernel/module.ts";
import { runBackfill } from "./record-index/backfill.ts";
import { runCommitIndexing } from "./record-index/commits.ts";

export const searchModule = {
  rest: {
    "custom-properties": () => import("./property-values.rest.ts"),
    search: () => import("./rest.ts"),
  },
  graphql: [() => import("./graphql.ts")],
  jobs: {
    "index-code": async () => (await import("./code-index/refresh.ts")).runIndexing,
    "index-commits": async () => runCommitIndexing,
    "backfill-search": async () => runBackfill,
  },
  subscribers: [() => import("./subscribers.ts")],
} satisfies Module;
