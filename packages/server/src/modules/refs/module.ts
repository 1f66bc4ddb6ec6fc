import type { Module } from "../../kernel/module.ts";

export const refsModule = {
  rest: {
    archives: () => import("./archives/rest.ts"),
    branches: () => import("./branches/rest.ts"),
    community: () => import("./community/rest.ts"),
    compare: () => import("./compare/rest.ts"),
    contents: () => import("./contents/rest.ts"),
    contributors: () => import("./contributors/rest.ts"),
    "git-data": () => import("./git-data/rest.ts"),
    merges: () => import("./merges/rest.ts"),
    statistics: () => import("./statistics/rest.ts"),
    templates: () => import("./templates/rest.ts"),
  },
  graphql: [
    () => import("./templates/graphql.ts"),
    () => import("./community/graphql.ts"),
    () => import("./graphql/refs.ts"),
    () => import("./graphql/objects.ts"),
    () => import("./graphql/commits.ts"),
    () => import("./graphql/signatures.ts"),
    () => import("./graphql/comparisons.ts"),
    () => import("./graphql/mutations.ts"),
    () => import("./branches/graphql/rules.ts"),
    () => import("./branches/graphql/update-rules.ts"),
    () => import("./branches/graphql/mutations.ts"),
  ],
  jobs: {
    "compute-statistics": async () => (await import("./statistics/store.ts")).runStatistics,
    "record-contributors": async () => (await import("./contributors/record.ts")).runContributors,
  },
  subscribers: [() => import("./subscribers.ts")],
} satisfies Module;
