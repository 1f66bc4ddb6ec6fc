import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { bodyTrials } from "./limits/bodies.ts";
import { assertNotHeldUp, assertNoticesBlocking, bystanderOf, describeWaits } from "./limits/bystander.ts";
import { headTrials, slowTrials } from "./limits/connections.ts";
import { crowdTrials } from "./limits/crowds.ts";
import { fileTrials } from "./limits/files.ts";
import { gitDataTrials } from "./limits/git-data.ts";
import { jobLogTrials } from "./limits/job-logs.ts";
import { organizationTrials } from "./limits/organizations.ts";
import { pushTrials } from "./limits/pushes.ts";
import { rulesetTrials } from "./limits/rulesets.ts";
import { secretTrials } from "./limits/secrets.ts";
import { textTrials } from "./limits/texts.ts";
import { assertUnderCap, defaults, type TrialContext, type Trials, underCap } from "./limits/trial.ts";
import { workflowTrials } from "./limits/workflows.ts";
import { inMebibytes, measure, mebibyte } from "./memory.ts";
import { acmeSeed, startServer } from "./server.ts";

/** In the order that they run. */
const suites: ((context: TrialContext) => Trials)[] = [
  headTrials,
  bodyTrials,
  rulesetTrials,
  pushTrials,
  secretTrials,
  fileTrials,
  workflowTrials,
  crowdTrials,
  gitDataTrials,
  jobLogTrials,
  textTrials,
  organizationTrials,
];

const { values: flags } = parseArgs({
  options: {
    quick: { type: "boolean", default: false },
    seed: { type: "string", default: "1" },
    only: { type: "string", default: "" },
  },
});
const lowered: TrialContext["settings"] = {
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
const context: TrialContext = { server, folder, settings, quick: flags.quick, seed: Number(flags.seed) };
const tally = { passed: 0, failed: 0 };
const bystander = bystanderOf(server);

const chosen = (trials: Trials): [string, Trials[string]][] =>
  Object.entries(trials).filter(([name]) => new RegExp(flags.only, "i").test(name));

/** `trial` adds to `notes` what is to be printed beside its name. */
async function attempt(name: string, trial: (notes: string[]) => Promise<unknown>): Promise<void> {
  const start = Date.now();
  try {
    const notes: string[] = [];
    await trial(notes);
    const elapsed = Date.now() - start;
    assert.equal((await server.send("GET /user")).status, 200);
    const { peak } = await measure(server);
    assertUnderCap(peak);
    console.log(`ok      ${name} (${[`${elapsed} ms`, ...notes, `peak so far ${inMebibytes(peak)}`].join("; ")})`);
    tally.passed++;
  } catch (error) {
    console.log(`FAILED  ${name}: ${(error as Error).message}`);
    tally.failed++;
  }
}

const selfCheck = { "the bystander notices a blocked server": () => assertNoticesBlocking(bystander, server) };
for (const [name, trial] of chosen(selfCheck)) await attempt(name, trial);
const slow = Promise.all(chosen(slowTrials(context)).map(([name, trial]) => attempt(name, () => trial())));
for (const trials of suites) {
  for (const [name, trial] of chosen(trials(context))) {
    await attempt(name, async (notes) => {
      const waits = await bystander.during(trial);
      notes.push(describeWaits(waits));
      assertNotHeldUp(waits, flags.quick);
    });
  }
}
await slow;
await server.stop();
console.log(`${tally.passed} passed, ${tally.failed} failed`);
process.exitCode = tally.failed > 0 || tally.passed === 0 ? 1 : 0;
