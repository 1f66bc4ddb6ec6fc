// Sends requests generated from the contract, and fails on a 500, an undeclared status or an answer outside its schema.
import { parseArgs } from "node:util";
import { World } from "@forgeline/server/test-support";
import { startPostgres } from "@forgeline/server/test-support/postgres";
import { fullSettings, fullSnapshot } from "../../contract-tests/src/fixture.ts";
import { runCampaign, type Tally } from "./fuzz/campaign.ts";

const { values: flags } = parseArgs({
  options: {
    store: { type: "string" },
    quick: { type: "boolean" },
    seed: { type: "string" },
    requests: { type: "string" },
    only: { type: "string" },
  },
});
if (!["sqlite", "postgres", undefined].includes(flags.store)) throw new Error("--store is sqlite or postgres.");
const plan = {
  seed: Number(flags.seed ?? 1),
  requests: Number(flags.requests ?? (flags.quick ? 1000 : 100_000)),
  only: new RegExp(flags.only ?? ""),
};

/** A generated URL is never looked up or contacted. */
const refuse = (): Promise<never> => Promise.reject(new Error("The fuzzer has no network."));
const network = { resolve: refuse, post: refuse };

function report(store: string, { classes, readBacks, tried, succeeded, failures }: Tally): void {
  const total = Object.values(classes).reduce((sum, count) => sum + count, 0);
  const shares = Object.entries(classes).map(([name, count]) => `${name} ${((100 * count) / total).toFixed(1)}%`);
  console.log(
    `${store}: ${total} requests (${shares.sort().join(", ")}), ${readBacks} read-backs, ${failures} failures;`,
    `${succeeded.size} of ${tried.size} operations accepted one`,
  );
  const unreached = [...tried].filter((id) => !succeeded.has(id));
  if (unreached.length > 0) console.log(`  None yet for: ${unreached.join(", ")}`);
  if (failures > 0 || total === 0) process.exitCode = 1;
}

async function prove(store: string, databaseUrl?: string): Promise<void> {
  const world = await World.open({ databaseUrl, snapshot: await fullSnapshot(), settings: fullSettings, network });
  try {
    await world.mark();
    for await (const tally of runCampaign(world, plan)) report(store, tally);
  } finally {
    await world.close();
  }
}

if (flags.store !== "postgres") await prove("sqlite");
if (flags.store !== "sqlite") {
  const postgres = await startPostgres(["fsync=off"]);
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => postgres.stop().then(() => process.exit(1)));
  await prove("postgres", postgres.url).finally(() => postgres.stop());
}
