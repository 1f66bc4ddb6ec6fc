import type { Module } from "../../kernel/module.ts";

export const deploymentsModule = {
  rest: { deployments: () => import("./rest.ts") },
  keptCommits: [{ table: "deployments", column: "sha" }],
} satisfies Module;
