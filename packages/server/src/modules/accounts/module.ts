import type { Module } from "../../kernel/module.ts";

export const accountsModule = {
  rest: {
    emails: () => import("./emails/rest.ts"),
    followers: () => import("./follows/rest.ts"),
    "social-accounts": () => import("./social/rest.ts"),
    users: () => import("./users/rest.ts"),
  },
  graphql: [() => import("./graphql.ts"), () => import("./follows/graphql.ts")],
} satisfies Module;
