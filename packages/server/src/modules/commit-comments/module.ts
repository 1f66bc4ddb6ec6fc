import type { Module } from "../../kernel/module.ts";

export const commitCommentsModule = {
  rest: { "commit-comments": () => import("./rest.ts") },
  keptCommits: [{ table: "commit_comments", column: "sha" }],
} satisfies Module;
