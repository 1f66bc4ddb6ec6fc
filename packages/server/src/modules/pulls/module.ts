import type { Module } from "../../kernel/module.ts";

export const pullsModule = {
  rest: {
    "code-owners": () => import("./code-owners/rest.ts"),
    "pull-merges": () => import("./merging/rest.ts"),
    pulls: () => import("./rest.ts"),
    "review-requests": () => import("./review-requests/rest.ts"),
    reviews: () => import("./reviews/rest.ts"),
    "review-comments": () => import("./reviews/comments.rest.ts"),
  },
  graphql: [
    () => import("./graphql/pull.ts"),
    () => import("./graphql/lists.ts"),
    () => import("./graphql/mutations.ts"),
    () => import("./graphql/merging.ts"),
    () => import("./graphql/reviews.ts"),
    () => import("./graphql/review-mutations.ts"),
    () => import("./graphql/review-requests.ts"),
  ],
  jobs: {
    "auto-merge": async () => (await import("./merging/auto-merge-job.ts")).runAutoMerges,
    "close-by-commits": async () => (await import("./merging/closing-job.ts")).runClosing,
    "request-code-owners": async () => (await import("./review-requests/code-owners-job.ts")).runCodeOwnerRequests,
    "place-review-threads": async () => (await import("./reviews/placement-job.ts")).runPlacing,
    "settle-pulls": async () => (await import("./sync/job.ts")).runSettling,
  },
  // `refs/pull/N/head` keeps the head, and with it the merge base.
  keptCommits: [
    { table: "pulls", column: "base_sha" },
    { table: "pulls", column: "merge_commit_sha" },
    { table: "reviews", column: "commit_sha" },
    { table: "review_threads", column: "commit_sha" },
    { table: "review_threads", column: "original_commit_sha" },
  ],
  subscribers: [
    () => import("./subscribers.ts"),
    () => import("./reviews/subscribers.ts"),
    () => import("./merging/subscribers.ts"),
    () => import("./review-requests/subscribers.ts"),
  ],
} satisfies Module;
