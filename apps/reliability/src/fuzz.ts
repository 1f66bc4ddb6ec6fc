// Sends requests generated from the contract, and fails on a 500, an undeclared status or an answer outside its schema.
import { parseArgs } from "node:util";
import { World } from "@forgeline/server/test-support";
import { fullSettings, fullSnapshot } from "../../contract-tests/src/fixture.ts";
import { runCampaign } from "./fuzz/campaign.ts";

const { values: flags } = parseArgs({
  options: {
    store: { type: "string" },
    quick: { type: "boolean" },
    seed: { type: "string" },
    requests: { type: "string" },
    only: { type: "string" },
  },
});
const plan = {
  seed: Number(flags.seed ?? 1),
  requests: Number(flags.requests ?? (flags.quick ? 1000 : 100_000)),
  only: new RegExp(flags.only ?? ""),
};

/** A generated URL is never looked up or contacted. */
const refuse = (): Promise<never> => Promise.reject(new Error("The fuzzer has no network."));
const network = { resolve: refuse, post: refuse };

async function prove(store: string): Promise<void> {
  const world = await World.open({ snapshot: await fullSnapshot(), settings: fullSettings, network });
  await world.mark();
  const started = performance.now();
  const { classes, readBacks, operations, succeeded, failures } = await runCampaign(world, plan).finally(() =>
    world.close(),
  );
  const total = Object.values(classes).reduce((sum, count) => sum + count, 0);
  const shares = Object.entries(classes).map(([name, count]) => `${name} ${((100 * count) / total).toFixed(1)}%`);
  const seconds = Math.round((performance.now() - started) / 1000);
  console.log(`${store}, seed ${plan.seed}: ${total} requests (${shares.sort().join(", ")}) in ${seconds} s`);
  console.log(`  ${succeeded} of ${operations} operations accepted one; ${readBacks} read-backs; ${failures} failures`);
  if (failures > 0 || total === 0) process.exitCode = 1;
}
await prove("sqlite");
