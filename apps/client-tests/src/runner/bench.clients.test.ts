import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { bareEnvironment } from "../environment.ts";
import { run } from "../run.ts";

// It is here, and not with the benchmark's other tests, because act is installed with the clients.
test("the benchmark times a push's first step beside act alone", async () => {
  const out = mkdtempSync(join(tmpdir(), "forgeline-clients-"));
  onTestFinished(() => rmSync(out, { recursive: true }));
  const cwd = fileURLToPath(new URL("../../../../", import.meta.url));
  const args = "--import tsx apps/bench/src/main.ts --workloads workflows --rounds 1 --out".split(" ");
  const { stdout } = await run("node", [...args, out], { cwd, env: bareEnvironment(out) });
  expect(stdout).toMatch(/first step, ms( \| [1-9][\d,.]* ±0%){2} \| -?[\d,.]+ \| 1,000 \| (met|\*\*missed\*\*) \|/);
});
