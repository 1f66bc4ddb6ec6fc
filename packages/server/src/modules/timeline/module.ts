import type { Module } from "../../kernel/module.ts";

export const timelineModule = {
  rest: { timeline: () => import("./rest.ts") },
  graphql: [
    () => import("./closing.graphql.ts"),
    () => import("./graphql/lists.ts"),
    () => import("./graphql/issue-events.ts"),
    () => import("./graphql/pull-events.ts"),
  ],
  jobs: { "reference-commits": async () => (await import("./commit-references.ts")).runCommitReferences },
  subscribers: [() => import("./subscribers.ts")],
} satisfies Module;
