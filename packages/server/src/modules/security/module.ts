import type { Module } from "../../kernel/module.ts";

export const securityModule = {
  rest: {
    "repository-advisories": () => import("./repo-advisories/rest.ts"),
    advisories: () => import("./advisories/rest.ts"),
    "code-security": () => import("./configurations/rest.ts"),
    dependencies: () => import("./dependencies/rest.ts"),
    "org-settings": () => import("./secret-patterns/rest.ts"),
  },
  graphql: [() => import("./dependencies/graphql.ts")],
  jobs: {
    "list-advisories": async () => (await import("./repo-advisories/listing.ts")).runListing,
    "match-dependencies": async () => (await import("./dependencies/matching.ts")).runMatching,
  },
  subscribers: [() => import("./dependencies/subscribers.ts"), () => import("./repo-advisories/subscribers.ts")],
} satisfies Module;
