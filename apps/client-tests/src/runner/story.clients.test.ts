import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { driverFor } from "../gh/driver.ts";
import { toolFolder } from "../programs.ts";
import { startServer } from "../server.ts";
import { eventually, logOf, runOf, spawnRunner, widgets } from "./driver.ts";

const server = await startServer();
server.env.GH_REPO = "acme/widgets";
const { gh, json, refusal, must } = driverFor(server);
const clone = join(server.home, "widgets");
const shell = async (script) => (await server.run("sh", ["-ec", script], { cwd: clone })).stdout.trim();
const fixture = (name) => new URL(`story/${name}`, import.meta.url);
const downloaded = (path) => readFileSync(join(server.home, path), "utf8");

/** actions/upload-artifact is not on npm, but the library that does its work is. */
function actionsFolder() {
  const folder = join(server.home, "actions/actions/upload-artifact");
  const library = pathToFileURL(
    join(toolFolder("@actions/artifact"), "node_modules/@actions/artifact/lib/artifact.js"),
  );
  const action = { inputs: { name: {}, path: {} }, runs: { using: "node20", main: "main.mjs" } };
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "action.yml"), JSON.stringify(action));
  writeFileSync(
    join(folder, "main.mjs"),
    `import artifact from "${library}";
    await artifact.uploadArtifact(process.env.INPUT_NAME, [process.env.INPUT_PATH], ".");`,
  );
  return join(server.home, "actions");
}

/** main needs both legs of its own CI, and a workflow that another repository holds. */
async function setUp() {
  await gh("repo clone acme/widgets");
  for (const name of ["ci.yml", "test.yml", "release.yml"])
    cpSync(fixture(name), join(clone, ".github/workflows", name));
  await shell("git add .; git commit -m 'Add workflows'; git push");
  const path = ".github/workflows/licence.yml";
  const { id } = await must("POST /orgs/acme/repos", { name: "policy", auto_init: true });
  await must(`PUT /repos/acme/policy/contents/${path}`, {
    message: "Add",
    content: readFileSync(fixture("licence.yml"), "base64"),
  });
  const required_status_checks = [1, 2].map((turns) => ({ context: `build (${turns}) / test` }));
  await must(`POST ${widgets}/rulesets`, {
    name: "Tested",
    enforcement: "active",
    conditions: { ref_name: { include: ["~DEFAULT_BRANCH"] } },
    rules: [
      {
        type: "required_status_checks",
        parameters: { required_status_checks, strict_required_status_checks_policy: false },
      },
      { type: "workflows", parameters: { workflows: [{ repository_id: id, path }] } },
    ],
  });
}

async function pushScript(script, message) {
  writeFileSync(join(clone, "spin.sh"), script);
  await shell(`git add .; git commit -m '${message}'; git push -u origin HEAD`);
  return shell("git rev-parse HEAD");
}

/** A pull request's runs start once its test merge is made. */
async function runIdOf(workflow, sha) {
  await must("POST /_control/clock", { advance_seconds: 0 });
  const runs = await json(`run list --commit ${sha} --json databaseId,workflowName`);
  return runs.find(({ workflowName }) => workflowName === workflow).databaseId;
}

const watch = (id) => `run watch ${id} --exit-status --interval 1`;

test("a pull request is tested, blocked, fixed and merged, and its tag is released", async () => {
  const flags = ["--no-container", "--actions-dir", actionsFolder()];
  await Promise.all([setUp(), spawnRunner(server, flags), spawnRunner(server, flags)]);

  await shell("git switch -c spin");
  const broken = await pushScript("# SPDX-License-Identifier: MIT\necho 360\n", "Spin");
  await gh("pr create --fill", { cwd: clone });
  const failing = await runIdOf("CI", broken);
  expect(await refusal(watch(failing))).toContain("X build (2) / test");
  expect(await refusal("pr checks 1 --required --watch --interval 1")).toMatch(
    /build \(2\) \/ test\tfail.*licence\tpass/s,
  );
  expect(await refusal("pr merge 1 --squash")).toContain("the base branch policy prohibits the merge");
  expect(await refusal("pr merge 1 --squash --admin")).toContain('Required status check "build (2) / test" is failing');
  expect(await gh(`run view ${failing} --log`)).toContain("build (1) / test\tSpin\t1 gives 360\n");
  const failedLog = await gh(`run view ${failing} --log-failed`);
  expect(failedLog).toContain("build (2) / test\tSpin\t2 gives 360\n");
  expect(failedLog).not.toMatch(/build \(1\)|checkout/);

  await gh(`run rerun ${failing} --failed`);
  await refusal(watch(failing));
  expect(await json(`run view ${failing} --json attempt,conclusion`)).toEqual({ attempt: 2, conclusion: "failure" });

  const script = "# SPDX-License-Identifier: MIT\necho $(($1 * 360))\n";
  await gh(watch(await runIdOf("CI", await pushScript(script, "Count the turns"))));
  await gh("pr checks 1 --watch --interval 1");
  await gh("pr merge 1 --squash");

  const tagged = await shell(
    "git switch -q main; git pull -q; git tag -am One v1; git push -q origin v1; git rev-parse HEAD",
  );
  const release = await runIdOf("Release", tagged);
  await gh(watch(release)).catch(async () => expect.fail(await gh(`run view ${release} --log-failed`)));
  expect(await json("release view v1 --json author,body,isDraft")).toMatchObject({
    author: { login: "workflows[bot]" },
    body: expect.stringContaining("Spin by @ada"),
    isDraft: false,
  });
  await gh(`run download ${release} --dir built`);
  await gh("release download v1 --dir published");
  expect([downloaded("built/dist/spin-v1.sh"), downloaded("published/spin-v1.sh")]).toEqual([script, script]);

  // The second attempt finds the release, and hangs.
  await gh(`run rerun --job ${(await runOf(server, tagged)).jobs.publish.id}`);
  const { publish } = (await runOf(server, tagged)).jobs;
  await eventually(async () => expect(await logOf(server, publish)).toMatch(/^Already published$/m));
  await gh(`run cancel ${release}`);
  await refusal(watch(release));
  expect(await json(`run view ${release} --json conclusion,jobs`)).toMatchObject({
    conclusion: "cancelled",
    jobs: [{ conclusion: "success" }, { steps: [{ conclusion: "cancelled" }, { conclusion: "success" }] }],
  });
});
