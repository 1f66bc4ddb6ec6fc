import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { cli } from "./environment.ts";
import { toolPath } from "./programs.ts";
import { recipe } from "./recipe.ts";
import { startServer } from "./server.ts";

const server = await startServer();
const widgets = "/repos/acme/widgets";
const bot = { login: "triage[bot]" };
const patience = { timeout: 60_000, interval: 100 };

async function startProbot() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const PORT = String(probe.address().port);
  await once(probe.close(), "close");
  writeFileSync(join(server.home, "bot.mjs"), recipe("clients.md", "Probot", "js"));
  const script = `forgeline() { "${process.execPath}" "${cli}" "$@" --data "${server.data}"; }\n${recipe("clients.md", "Probot", "sh")}`;
  const env = { ...server.env, PORT, PATH: toolPath("probot", server.env.PATH) };
  const shell = spawn("sh", ["-ec", script], { cwd: server.home, env, detached: true });
  onTestFinished(() => void (shell.exitCode === null && process.kill(-shell.pid, "SIGKILL")));
  let output = "";
  for (const stream of [shell.stdout, shell.stderr]) stream.on("data", (chunk) => (output += chunk));
  await vi.waitUntil(() => output.includes("Listening on") || shell.exitCode !== null, patience);
  expect(shell.exitCode, output).toBeNull();
  return () => output;
}

test("the recipe's bot labels and answers an issue, and checks and reviews a pull request", async () => {
  const output = await startProbot();
  const read = async (path) => (await server.api(`GET ${widgets}${path}`)).body;
  await server.api(`POST ${widgets}/issues`, { title: "It wobbles" });
  await server.api(`POST ${widgets}/git/refs`, { ref: "refs/heads/fix", sha: (await read("/commits/main")).sha });
  await server.api(`PUT ${widgets}/contents/fix.txt`, { message: "Fix", content: "", branch: "fix" });
  await server.api(`POST ${widgets}/pulls`, { title: "Fix the wobble", head: "fix", base: "main" });
  await vi.waitUntil(async () => (await read("/pulls/2/reviews")).length > 0 || output().includes("ERROR"), patience);

  expect(output()).not.toContain("ERROR");
  expect(await read("/issues/1/labels")).toMatchObject([{ name: "triage" }]);
  expect(await read("/issues/1/comments")).toMatchObject([{ user: bot, body: "Thanks for the report." }]);
  expect(await read("/pulls/2/reviews")).toMatchObject([{ user: bot, state: "APPROVED" }]);
  expect((await read("/commits/fix/check-runs?check_name=triage")).check_runs).toMatchObject([
    { conclusion: "success", app: { slug: "triage" } },
  ]);
});
