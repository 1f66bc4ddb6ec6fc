import type { Module } from "../../kernel/module.ts";

export const releasesModule = {
  rest: { releases: () => import("./rest.ts") },
  graphql: [() => import("./graphql.ts")],
  keptCommits: [{ table: "releases", column: "draft_sha" }],
  subscribers: [() => import("./subscribers.ts")],
} satisfies Module;
