import type { Module } from "../../kernel/module.ts";

export const reposModule = {
  rest: {
    autolinks: () => import("./autolinks/rest.ts"),
    collaborators: () => import("./collaborators/rest.ts"),
    community: () => import("./starters/rest.ts"),
    "custom-properties": () => import("./properties/rest.ts"),
    repositories: () => import("./rest.ts"),
    teams: () => import("./teams/rest.ts"),
    "org-settings": () => import("./immutable-releases/rest.ts"),
  },
  graphql: [
    () => import("./graphql/details.ts"),
    () => import("./graphql/lists.ts"),
    () => import("./starters/graphql.ts"),
    () => import("./graphql/repository.ts"),
    () => import("./graphql/mutations.ts"),
  ],
  subscribers: [() => import("./subscribers.ts")],
} satisfies Module;
