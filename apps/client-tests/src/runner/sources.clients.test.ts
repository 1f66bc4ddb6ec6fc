import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { startServer } from "../server.ts";
import { conclusionsOf, endOf, logOf, must, pushBranch, spawnRunner, widgets } from "./driver.ts";

const server = await startServer();
const action = (runs: object, inputs: object = {}): string => JSON.stringify({ name: "An action", inputs, runs });
const script = action({ using: "node20", main: "main.js" });

test("checks out and pushes, and runs actions from a folder, the server and the workspace", async () => {
  const actionsDir = join(server.home, "actions");
  mkdirSync(join(actionsDir, "elsewhere/tool"), { recursive: true });
  writeFileSync(join(actionsDir, "elsewhere/tool/action.yml"), script);
  writeFileSync(join(actionsDir, "elsewhere/tool/main.js"), 'console.log("From the folder");');
  await must(server, "POST /orgs/acme/repos", { name: "tools", auto_init: true });
  const tools = {
    "outer/action.yml": action({ using: "composite", steps: [{ uses: "acme/tools/inner@v1" }] }),
    "inner/action.yml": script,
    "inner/main.js": 'console.log("From the server");',
  };
  const toolsSha = await pushBranch(server, "v1", tools, { repo: "/repos/acme/tools" });
  await pushBranch(server, "v2", tools, { repo: "/repos/acme/tools" });
  await expect(spawnRunner(server, ["--actions-dir", "nowhere"])).rejects.toThrow("must be a folder");
  await spawnRunner(server, ["--no-container", "--actions-dir", actionsDir]);

  const steps = [
    { uses: "acme/tools/outer@v1" },
    { uses: "elsewhere/tool@v3" },
    { uses: "actions/checkout@v5", with: { repository: "acme/tools", path: "tools" } },
  ];
  const sha = await pushBranch(server, "sources", {
    ".github/workflows/try.yml": readFileSync(new URL("sources.yml", import.meta.url), "utf8"),
    "local/action.yml": action({ using: "composite", steps }, { colour: { default: "green" } }),
  });
  const { jobs } = await endOf(server, sha);

  const log = await logOf(server, jobs.build);
  expect(jobs.build?.conclusion, log).toBe("success");
  expect(log).toContain(`Using acme/tools@v1 from this server, at ${toolsSha}`);
  expect(log).toContain(`Have refs/heads/sources at ${sha}, 2 commits, agent []`);
  expect(log).toMatch(/From the server.*From the folder/s);
  expect(await must(server, `GET ${widgets}/commits/built`)).toMatchObject({ parents: [{ sha }] });

  const unforeseen = await logOf(server, jobs.unforeseen);
  expect(conclusionsOf(jobs.unforeseen), unforeseen).toEqual(["success", "failure"]);
  expect(unforeseen).toContain("The action acme/tools@v2 was not fetched");
  expect(unforeseen).not.toContain("From the server");

  expect(conclusionsOf(jobs.missing)).toEqual(["failure", "skipped"]);
  expect(await logOf(server, jobs.missing)).toMatch(/upload-artifact@v4 was not found.*--allow-github-actions/s);
});
