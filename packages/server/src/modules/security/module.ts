import type { Module } from "../../kernel/module.ts";

export const securityModule = {
  rest: {
    advisories: () => import("./advisories/rest.ts"),
    "code-security": () => import("./configurations/rest.ts"),
    dependencies: () => import("./dependencies/rest.ts"),
    "org-settings": () => import("./secret-patterns/rest.ts"),
  },
  graphql: [() => import("./dependencies/graphql.ts")],
  jobs: { "match-dependencies": async () => (await import("./dependencies/matching.ts")).runMatching },
  subscribers: [() => import("./dependencies/subscribers.ts")],
} satisfies Module;
