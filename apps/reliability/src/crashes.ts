import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { type Postgres, startPostgres } from "@forgeline/server/test-support/postgres";
import fc from "fast-check";
import { killServers, type Plan, restartDatabase } from "./crashes/rounds.ts";
import { traceSyncs } from "./crashes/sync-order.ts";

const { values: options } = parseArgs({
  options: { quick: { type: "boolean" }, seed: { type: "string" }, only: { type: "string" } },
});
const { quick, only } = options;
const seed = Number(options.seed ?? (quick ? 1 : Date.now() % 1_000_000));
const folder = mkdtempSync(join(tmpdir(), "forgeline-crashes-"));
const databases = new Set<Postgres>();

/** PostgreSQL would outlive this process. The servers are killed on exit, before the folder goes. */
async function finish(code: number): Promise<void> {
  await Promise.allSettled([...databases].map((postgres) => postgres.stop()));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  process.exit(code);
}
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => finish(1));

const lengths = (numRuns: number): number[] => fc.sample(fc.noBias(fc.integer({ min: 5, max: 40 })), { seed, numRuns });

async function onPostgres(
  rounds: number,
  prove: (plan: Plan, restart: () => Promise<void>) => Promise<string>,
): Promise<string> {
  const postgres = await startPostgres();
  databases.add(postgres);
  try {
    const flags = ["--database-url", await postgres.createDatabase()];
    return await prove({ flags, replicas: 2, lengths: lengths(rounds) }, () => postgres.restart(() => sleep(500)));
  } finally {
    if (databases.delete(postgres)) await postgres.stop();
  }
}

const proofs: Record<string, () => Promise<string>> = {
  sqlite: () =>
    killServers({ flags: ["--data", join(folder, "killed")], replicas: 1, lengths: lengths(quick ? 3 : 50) }),
  replicas: () => onPostgres(quick ? 3 : 50, killServers),
  database: () => onPostgres(quick ? 1 : 5, restartDatabase),
  strace: () => traceSyncs(folder, quick ? 40 : 500),
};

if (only !== undefined && !Object.hasOwn(proofs, only)) throw new Error(`--only takes one of: ${Object.keys(proofs)}`);
console.log(`Seed ${seed}`);
const chosen = Object.entries(proofs).filter(([name]) => (only ?? name) === name);
const passed = await Promise.all(
  chosen.map(async ([name, prove]) => {
    try {
      console.log(`${name}: ${await prove()}`);
      return true;
    } catch (error) {
      console.error(`${name} FAILED: ${error instanceof Error ? error.stack : error}`);
      return false;
    }
  }),
);
await finish(passed.every(Boolean) ? 0 : 1);
