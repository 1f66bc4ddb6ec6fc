import type { Module } from "../../kernel/module.ts";

export const orgsModule = {
  rest: {
    members: () => import("./members/rest.ts"),
    "org-settings": () => import("./settings/rest.ts"),
    "organization-roles": () => import("./roles/rest.ts"),
    organizations: () => import("./profile/rest.ts"),
    teams: () => import("./teams/rest.ts"),
  },
  graphql: [() => import("./members/graphql.ts"), () => import("./teams/graphql.ts")],
} satisfies Module;
