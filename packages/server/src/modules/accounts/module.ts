import type { Module } from "../../kernel/module.ts";

export const accountsModule = {
  rest: {
    emails: () => import("./emails/rest.ts"),
    users: () => import("./users/rest.ts"),
  },
  graphql: [() => import("./graphql.ts")],
} satisfies Module;
