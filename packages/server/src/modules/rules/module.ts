import type { Module } from "../../kernel/module.ts";

export const rulesModule = {
  rest: {
    rulesets: () => import("./rulesets/rest.ts"),
  },
  graphql: [() => import("./rulesets/graphql.ts")],
  subscribers: [() => import("./subscribers.ts")],
} satisfies Module;
