import type { Module } from "../../kernel/module.ts";

export const gistsModule = {
  rest: { gists: () => import("./rest.ts") },
  graphql: [() => import("./graphql.ts")],
  subscribers: [() => import("./subscribers.ts")],
} satisfies Module;
