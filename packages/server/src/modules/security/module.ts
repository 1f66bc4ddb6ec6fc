import type { Module } from "../../kernel/module.ts";

export const securityModule = {
  rest: {
    "repository-advisories": () => import("./repo-advisories/rest.ts"),
    advisories: () => import("./advisories/rest.ts"),
    "code-scanning": () => import("./code-scanning/rest.ts"),
    "code-security": () => import("./configurations/rest.ts"),
    dependencies: () => import("./dependencies/rest.ts"),
    "org-settings": () => import("./secret-patterns/rest.ts"),
    "secret-scanning": () => import("./secret-alerts/rest.ts"),
  },
  graphql: [() => import("./dependencies/graphql.ts")],
  jobs: {
    "process-sarif": async () => (await import("./code-scanning/process.ts")).runSarifProcessing,
    "list-advisories": async () => (await import("./repo-advisories/listing.ts")).runListing,
    "match-dependencies": async () => (await import("./dependencies/matching.ts")).runMatching,
    "start-secret-scans": async () => (await import("./secret-alerts/jobs.ts")).runScanStart,
    "scan-secrets": async () => (await import("./secret-alerts/jobs.ts")).runScan,
  },
  subscribers: [
    () => import("./code-scanning/subscribers.ts"),
    () => import("./dependencies/subscribers.ts"),
    () => import("./repo-advisories/subscribers.ts"),
    () => import("./secret-alerts/subscribers.ts"),
  ],
  keptCommits: [{ table: "sarif_uploads", column: "commit_sha" }],
} satisfies Module;
