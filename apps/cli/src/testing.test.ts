import { execFile } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { scratchFolder } from "@forgeline/server/test-support";
import { expect, test } from "vitest";
import { acmeSeed, serve } from "./test-support.ts";

const checkout = fileURLToPath(new URL("../../../", import.meta.url));
const tsx = pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href;
const page = readFileSync(join(checkout, "docs/testing.md"), "utf8");
const blocksOf = (language) =>
  [...page.matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "gs"))].map(([, code]) => code);

/** Runs a program of a project that has the built package, and fails unless it ends by itself. */
async function runInProject(source) {
  const cwd = scratchFolder();
  mkdirSync(join(cwd, "node_modules/@octokit"), { recursive: true });
  symlinkSync(checkout, join(cwd, "node_modules/forgeline"), "junction");
  symlinkSync(
    join(checkout, "apps/cli/node_modules/@octokit/rest"),
    join(cwd, "node_modules/@octokit/rest"),
    "junction",
  );
  copyFileSync(acmeSeed, join(cwd, "acme.yaml"));
  writeFileSync(join(cwd, "main.mts"), source);
  const args = ["--import", tsx, "--test-reporter=tap", "main.mts"];
  const run = promisify(execFile)(process.execPath, args, { cwd, timeout: 45_000 });
  return (await run.catch((error) => expect.fail(`${error.message}\n${error.stdout}`))).stdout;
}

test("the examples of docs/testing.md pass as one file", async () => {
  const source = blocksOf("ts").join("\n");
  expect(await runInProject(source)).toContain(`# pass ${source.match(/^test\(/gm).length}\n`);
});

test("nothing keeps the process alive after close()", async () => {
  const output = await runInProject(`
    import { once } from "node:events";
    import { connect } from "node:net";
    import { startForgeline } from "forgeline/testing";
    const forge = await startForgeline({ seed: "acme.yaml" });
    const open = () => connect(Number(new URL(forge.url).port), "127.0.0.1").on("error", () => {}).resume();
    const [, idle, stalled] = [open(), open(), open()];
    idle.write("GET /events HTTP/1.1\\r\\nHost: x\\r\\n\\r\\n");
    await once(idle, "data");
    stalled.write("PATCH /user HTTP/1.1\\r\\nHost: x\\r\\nContent-Length: 9\\r\\n\\r\\n{");
    await forge.injectFault({ path: "/zen", delay_ms: 3_600_000 });
    const delayed = fetch(forge.url + "/zen").then(({ status }) => status);
    while ((await forge.listRequests()).length < 3) await new Promise(setImmediate);
    await forge.close();
    console.log(await delayed);`);
  expect(output).toBe("503\n");
});

test("--controls serves them, and a reset returns to the seed", async () => {
  const args = ["--data", scratchFolder(), "--seed", acmeSeed];
  const { status, stop } = await serve([...args, "--controls"]);
  expect(await status("/repos/acme/vault", "ada-admin", { method: "DELETE" })).toBe(204);
  expect(await status("/_control/reset", "ada-admin", { method: "POST" })).toBe(204);
  expect(await status("/repos/acme/vault", "ada-admin")).toBe(200);
  await stop("SIGTERM");
  const without = await serve(args, { FORGELINE_CONTROLS: "false" });
  expect(await without.status("/_control/reset", "ada-admin", { method: "POST" })).toBe(404);
});

test.for(["before", "after"])("requests are answered with timers that were faked %s the start", async (when) => {
  const fake = 'mock.timers.enable({ apis: ["setImmediate"] });';
  const output = await runInProject(`
    import { mock } from "node:test";
    import { startForgeline } from "forgeline/testing";
    ${when === "before" ? fake : ""}
    const forge = await startForgeline({ seed: "acme.yaml" });
    ${when === "after" ? fake : ""}
    const write = { method: "PATCH", headers: { Authorization: "token ada-admin" }, body: "{}" };
    const statuses = [(await forge.fetch("/users/ada")).status, (await forge.fetch("/user", write)).status];
    mock.timers.reset();
    await forge.close();
    console.log(statuses.join());
  `);

  expect(output).toContain("200,200");
});
