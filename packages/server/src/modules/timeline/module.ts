import type { Module } from "../../kernel/module.ts";

export const timelineModule = {
  rest: { timeline: () => import("./rest.ts") },
  graphql: [() => import("./closing.graphql.ts")],
  jobs: { "reference-commits": async () => (await import("./commit-references.ts")).runCommitReferences },
  subscribers: [() => import("./subscribers.ts")],
} satisfies Module;
