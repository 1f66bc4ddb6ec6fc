import { defaultExclude, defineConfig } from "vitest/config";

// These drive a browser or regenerate the contract many times over, so `npm run test:slow` runs them and `npm test` does not.
const slow = "{packages,apps}/*/**/*.slow.test.ts";
// These start many processes or send thousands of requests. To keep `npm test` under five minutes, they run with the slow ones.
// `npm run test:postgres` runs the server's too.
const heavy = [
  "apps/cli/src/{acme,app,backup,cli,enterprise,env,import-advisories,import-archive,leftovers,operating,testing}.test.ts",
  "apps/contract-tests/src/{links/links,graphql/leak,graphql/sweep.sqlite,sweep/sweep.sqlite,changes.sqlite}.test.ts",
  "apps/mock/src/contract.test.ts",
  "apps/runner/src/actions/checkout.test.ts",
  "packages/server/src/modules/{pulls/merging/model,keys/gpg/real-gpg}.test.ts",
  "packages/server/src/{git/engine,git/housekeeping,commands/seed/sources}/*.test.ts",
  "packages/server/src/modules/exports/{automation,import,policies,round-trip}.test.ts",
  "packages/server/src/api/{rate-limit/primary,rate-limit/secondary,http/caches,http/connection-limits,web/every-page}.test.ts",
];
// `npm test` runs a sample of these.
const sampled = "apps/contract-tests/src/{access,leak}.test.ts";
// This runs each benchmark briefly, which takes minutes, so `npm run test:bench` is a script of its own.
const bench = "apps/bench/src/bench.slow.test.ts";
// These need real clients, which `npm run test:clients` installs.
const clients = "**/*.clients.test.ts";
// Some tests need the server that `npm run test:postgres` starts, and some are about SQLite alone.
const sqliteOnly = [
  "**/*.sqlite.test.ts",
  "apps/contract-tests/src/{public-schema,permission-index,links/links,graphql/leak}.test.ts",
  "packages/server/src/git/engine/*.test.ts",
  "packages/server/src/api/rate-limit/secondary.test.ts",
  "packages/server/src/modules/exports/{automation,import,policies}.test.ts",
];
// These take long, and other tests send nearly all of their SQL. So CI, with `--mode brief`, does not repeat them on PostgreSQL.
const repeated = [
  "apps/contract-tests/src/{access,leak}.test.ts",
  "packages/server/src/{commands/seed/sources/sources,modules/orgs/large-organization}.test.ts",
  "packages/server/src/api/{parity,http/connection-limits,http/reference,git-http/fetch-*,web/diffs/*}.test.ts",
  "packages/server/src/{commands/seed,git/program,kernel/markup,platform/crypto,platform/input}/*.test.ts",
  "packages/server/src/modules/{refs/git-data/ids,refs/git-data/signatures,refs/merges/merge-branch,repos/fork-objects}.test.ts",
  "packages/server/src/modules/{pulls/merging/model,pulls/merging/unreviewed,access/effective-access}.test.ts",
  "packages/server/src/modules/actions/{workflow-files/*,runner-protocol/matching}.test.ts",
  "packages/server/src/api/{rate-limit/primary,git-http/push-cost}.test.ts",
];
const postgresOnly = "**/*.postgres.test.ts";
const usual = [slow, clients, ...(process.env.TEST_DATABASE_URL ? sqliteOnly : [postgresOnly, ...heavy])];
const leftOut: Record<string, string[]> = {
  slow: [bench],
  bench: [],
  brief: [...usual, ...repeated],
  // `npm run check` names its files.
  check: [slow, clients, postgresOnly],
};

export default defineConfig(({ mode }) => ({
  test: {
    include: { slow: [slow, sampled, ...heavy], bench: [bench] }[mode] ?? ["{packages,apps}/*/**/*.test.ts"],
    exclude: [...defaultExclude, ...(leftOut[mode] ?? usual)],
    env: mode === "slow" || mode === "check" ? { EVERY_TOKEN_KIND: "1" } : {},
    // Each test has its own server, so files can share a worker, and with it the compiled validators.
    isolate: false,
    maxWorkers: "100%",
    // Fewer collections of short-lived objects save about 7% of the time.
    execArgv: ["--min-semi-space-size=32", "--max-semi-space-size=64"],
    // On PostgreSQL each query is a round trip. A test's own timeout replaces both figures, so it must exceed both.
    testTimeout: process.env.TEST_DATABASE_URL ? 240_000 : 60_000,
    hookTimeout: 120_000,
  },
}));
