import type { Module } from "../../kernel/module.ts";

export const appsModule = {
  rest: {
    apps: () => import("./rest.ts"),
    "token-requests": () => import("./token-requests/rest.ts"),
    tokens: () => import("./tokens.rest.ts"),
    "org-settings": () => import("./org-installations.rest.ts"),
  },
  graphql: [() => import("./graphql.ts")],
  subscribers: [() => import("./subscribers.ts")],
} satisfies Module;
