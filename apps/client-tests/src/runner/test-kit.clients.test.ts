import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { bareEnvironment } from "../environment.ts";
import { run } from "../run.ts";
import { seed } from "../server.ts";

const checkout = fileURLToPath(new URL("../../../../", import.meta.url));

/** Runs a program of a project that has the built package. It must end by itself. */
async function runInProject(source) {
  const cwd = mkdtempSync(join(tmpdir(), "forgeline-clients-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  mkdirSync(join(cwd, "node_modules"));
  symlinkSync(checkout, join(cwd, "node_modules/forgeline"));
  copyFileSync(seed, join(cwd, "acme.yaml"));
  writeFileSync(join(cwd, "main.mjs"), source);
  const { stdout } = await run("node", ["--test-reporter=tap", "main.mjs"], { cwd, env: bareEnvironment(cwd) });
  return { cwd, stdout };
}

test("the example of docs/testing.md runs its workflow", async () => {
  const [, example] = /```js\n(.*?)```/s.exec(readFileSync(join(checkout, "docs/testing.md"), "utf8"));
  expect((await runInProject(example)).stdout).toContain("# pass 1\n");
});

test("a reset and close() each end a runner with its step", async () => {
  const { cwd, stdout } = await runInProject(`
    import { readFileSync, rmSync } from "node:fs";
    import { setTimeout as sleep } from "node:timers/promises";
    import { startForgeline } from "forgeline/testing";
    const forge = await startForgeline({ seed: "acme.yaml" });
    const step = { run: "echo $$ > " + process.cwd() + "/pid; exec sleep 170" };
    const workflow = { on: "push", jobs: { slow: { "runs-on": "slow", steps: [step] } } };
    const body = JSON.stringify({ message: "Add", content: btoa(JSON.stringify(workflow)) });
    const read = (file) => { try { return readFileSync(file, "utf8").trim(); } catch { return ""; } };
    for (const end of [forge.reset, forge.close]) {
      await forge.startRunner({ org: "acme", labels: ["slow"], container: false, workDir: "work" });
      const init = { method: "PUT", headers: { Authorization: "token ada-admin" }, body };
      await forge.fetch("/repos/acme/vault/contents/.github/workflows/slow.yml", init);
      await forge.waitForRun({}, { status: "in_progress", timeout_ms: 60_000 });
      while (!read("pid")) await sleep(20);
      await end();
      console.log(read("/proc/" + read("pid") + "/cmdline") || "ended");
      rmSync("pid");
    }
    console.log(await forge.startRunner({ org: "acme" }).catch(({ message }) => message));`);
  expect(stdout).toBe("ended\nended\nThis server has been closed.\n");
  expect(existsSync(join(cwd, "work")) ? readdirSync(join(cwd, "work")) : []).toEqual([]);
});
