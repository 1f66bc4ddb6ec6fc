import type { Module } from "../../kernel/module.ts";

export const environmentsModule = {
  rest: {
    environments: () => import("./rest.ts"),
  },
  subscribers: [() => import("./subscribers.ts")],
} satisfies Module;
