import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { bodyTrials } from "./limits/bodies.ts";
import { headTrials, slowTrials } from "./limits/connections.ts";
import { fileTrials } from "./limits/files.ts";
import { pushTrials } from "./limits/pushes.ts";
import { assertUnderCap, type Bench, defaults, underCap } from "./limits/trial.ts";
import { inMebibytes, measure, mebibyte } from "./memory.ts";
import { acmeSeed, startServer } from "./server.ts";

const { values: flags } = parseArgs({
  options: { quick: { type: "boolean", default: false }, seed: { type: "string", default: "1" } },
});
const lowered: Bench["settings"] = {
  max_upload_bytes: 4 * mebibyte,
  max_push_bytes: 2 * mebibyte,
  max_push_unpacked_bytes: 4 * mebibyte,
  slow_clients: { headers_seconds: 3, stall_seconds: 3, idle_seconds: 3 },
};

const folder = mkdtempSync(join(tmpdir(), "forgeline-limits-"));
process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
const config = join(folder, "settings.json");
writeFileSync(config, JSON.stringify(flags.quick ? lowered : {}));
const serverFlags = ["--data", join(folder, "data"), "--seed", acmeSeed, "--limits", "off", "--config", config];
const server = await startServer(serverFlags, underCap);
const settings = flags.quick ? lowered : defaults;
const bench: Bench = { server, folder, settings, quick: flags.quick, seed: Number(flags.seed) };
const tally = { passed: 0, failed: 0 };

async function attempt([name, trial]: [string, () => Promise<unknown>]): Promise<void> {
  const start = Date.now();
  try {
    await trial();
    const elapsed = Date.now() - start;
    assert.equal((await server.send("GET /user")).status, 200);
    const { peak } = await measure(server);
    assertUnderCap(peak);
    console.log(`ok      ${name} (${elapsed} ms, peak so far ${inMebibytes(peak)})`);
    tally.passed++;
  } catch (error) {
    console.log(`FAILED  ${name}: ${(error as Error).message}`);
    tally.failed++;
  }
}

const slow = Promise.all(Object.entries(slowTrials(bench)).map(attempt));
for (const trials of [headTrials, bodyTrials, pushTrials, fileTrials]) {
  for (const trial of Object.entries(trials(bench))) await attempt(trial);
}
await slow;
await server.stop();
console.log(`${tally.passed} passed, ${tally.failed} failed`);
process.exitCode = tally.failed > 0 ? 1 : 0;
