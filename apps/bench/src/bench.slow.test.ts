import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { requireProgram, scratchFolder } from "@forgeline/server/test-support";
import { expect, test } from "vitest";

test("a run writes its report, JSON and chart, and names a peer that is not installed", {
  timeout: 300_000,
}, async (context) => {
  requireProgram(context, "wrk");
  const out = scratchFolder();
  const main = fileURLToPath(new URL("load-main.ts", import.meta.url));
  const flags = `--servers forgeline floor emulate --workloads mixed --sizes 250 --rounds 1 --out ${out}`.split(" ");
  const env = { ...process.env, XDG_CACHE_HOME: scratchFolder() };

  const { stdout } = await promisify(execFile)(process.execPath, ["--import", "tsx", main, ...flags], { env });

  const { servers, missing } = JSON.parse(readFileSync(join(out, "results.json"), "utf8"));
  expect(servers.map(({ server, workloads }) => [server, workloads.mixed.bytes.median > 10_000])).toEqual([
    ["forgeline", true],
    ["floor", true],
  ]);
  expect(missing).toEqual([{ server: "emulate", reason: expect.stringContaining("bench:install") }]);
  expect(stdout).toContain("Missing: emulate");
  expect(stdout).toMatch(/90% reads, 10% writes, against emulate .* not measured/);
  expect(readFileSync(join(out, "chart.svg"), "utf8")).toContain("Hono, constant bytes");
});

test("the three workloads run on forgeline, and each gives its figures", { timeout: 300_000 }, async (context) => {
  requireProgram(context, "wrk");
  const out = scratchFolder();
  const main = fileURLToPath(new URL("main.ts", import.meta.url));
  const env = { ...process.env, XDG_CACHE_HOME: scratchFolder() };

  const flags = `--workloads test-file one-client shared-server --rounds 1 --out ${out}`.split(" ");

  await promisify(execFile)(process.execPath, ["--import", "tsx", main, ...flags], { env });

  const report = readFileSync(join(out, "workloads.md"), "utf8");
  expect(report).toContain("Missing: emulate");
  expect(report.match(/(ms|µs) \| [1-9][\d,.]* ±0% \|/g)).toHaveLength(6);
});

test("the rows of git, pull requests and pages run without Gitea, and each target gets a result", {
  timeout: 300_000,
}, async (context) => {
  requireProgram(context, "git");
  const out = scratchFolder();
  const main = fileURLToPath(new URL("main.ts", import.meta.url));
  const flags = [
    ...`--workloads git pulls pages --git-commits 100 --git-branches 20 --git-rounds 1 --out ${out}`.split(" "),
    ..."--pull-commits 100 --pull-merges 2 --pull-rounds 1 --page-rounds 1".split(" "),
  ];
  const env = { ...process.env, XDG_CACHE_HOME: scratchFolder() };

  await promisify(execFile)(process.execPath, ["--import", "tsx", main, ...flags], { env });

  const report = readFileSync(join(out, "workloads.md"), "utf8");
  expect(report).toContain("Missing: Gitea");
  expect(report).toContain("Git, with 100 commits");
  expect(report.match(/CPU ms \| [\d,.]+ ±0% \| [\d,.]+ ±0% \|/g)).toHaveLength(9);
  expect(report.match(/\| (met|\*\*missed\*\*) \|/g)).toHaveLength(10);
  expect(report.match(/pull requests?, CPU ms \| [\d,.]*[1-9][\d,.]* ±0% \|/g)).toHaveLength(2);
  expect(report).toMatch(/100 files for the first time, CPU ms \| [1-9]/);
  expect(report.match(/\| not measured \|/g)).toHaveLength(12);
});
