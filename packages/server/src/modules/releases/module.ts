import type { Module } from "../../kernel/module.ts";

export const releasesModule = {
  rest: { releases: () => import("./rest.ts") },
  subscribers: [() => import("./subscribers.ts")],
} satisfies Module;
