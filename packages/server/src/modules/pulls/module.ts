import type { Module } from "../../kernel/module.ts";

export const pullsModule = {
  rest: {
    "code-owners": () => import("./code-owners/rest.ts"),
    pulls: () => import("./rest.ts"),
  },
  jobs: {
    "settle-pulls": async () => (await import("./sync/job.ts")).runSettling,
  },
  // `refs/pull/N/head` keeps the head, and with it the merge base.
  keptCommits: [
    { table: "pulls", column: "base_sha" },
    { table: "pulls", column: "merge_commit_sha" },
  ],
  subscribers: [() => import("./subscribers.ts")],
} satisfies Module;
