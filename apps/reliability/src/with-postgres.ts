// Runs the behaviour and contract suites, or the files that are named, on a throw-away PostgreSQL.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { startPostgres } from "@forgeline/server/test-support/postgres";

const named = process.argv.slice(2);
const everything = ["packages/server", "apps/contract-tests", "apps/cli/src/backup.test.ts"];
const postgres = await startPostgres(["fsync=off", "full_page_writes=off", "max_connections=300"]);
try {
  const suites = named.some((argument) => !argument.startsWith("-")) ? named : [...named, ...everything];
  const env = { ...process.env, TEST_DATABASE_URL: postgres.url };
  [process.exitCode] = await once(
    spawn("node_modules/.bin/vitest", ["run", ...suites], { env, stdio: "inherit" }),
    "exit",
  );
} finally {
  await postgres.stop();
}
