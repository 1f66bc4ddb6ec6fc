import { readFileSync } from "node:fs";
import { join } from "node:path";
import { registerRunner } from "@forgeline/client/runner";
import { expect, test } from "vitest";
import { startServer } from "../server.ts";
import { driverFor } from "./driver.ts";
import { trustingFetch } from "./trusting-fetch.ts";

const server = await startServer();
server.env.GH_REPO = "acme/vault";
const { gh, json, refusal, must } = driverFor(server);
const actions = "/repos/acme/vault/actions";

const workflow = `
name: Release
on:
  workflow_dispatch:
    inputs:
      channel: { type: string, default: stable }
run-name: Release to \${{ inputs.channel }}
jobs:
  build:
    runs-on: self-hosted
    steps: [{ name: Compile, run: make }, { name: Pack, run: make dist }]
  check:
    needs: build
    runs-on: self-hosted
    steps: [{ name: Verify, run: make check }]
`;
await must("PUT /repos/acme/vault/contents/.github/workflows/release.yml", {
  message: "Add the release workflow",
  content: btoa(workflow),
});
const { token } = await must(`POST ${actions}/runners/registration-token`);
const runner = await registerRunner({ baseUrl: server.url, token, name: "builder", fetch: trustingFetch(server) });

/** Takes the next job through its steps, each of which prints one text. */
async function work(texts, outcome = {}) {
  const job = await runner.claim();
  for (const [index, text] of texts.entries()) {
    await job.step(index + 1, { status: "in_progress" });
    await job.log(`${text}\n`);
    await job.step(index + 1, { status: "completed", conclusion: outcome.conclusion ?? "success" });
  }
  await job.finish(outcome);
  return job;
}

const artifacts = { binaries: { "bin/spin": "spins" }, notes: { "notes.txt": "für all" } };

async function failedRun() {
  await must(`POST ${actions}/workflows/release.yml/dispatches`, { ref: "main" });
  const build = await work(["compiled", "packed"], { artifacts });
  const check = await work(["::error file=plans.txt,line=1::wrong word"], { conclusion: "failure" });
  return { id: build.run_id, build, check };
}

test("workflow run starts a run with its inputs, which run list shows and run cancel ends", async () => {
  expect(await gh("workflow list")).toMatch(/^Release\tactive\t/);
  await gh("workflow run Release -f channel=beta");
  const [{ id, ...run }] = (await must(`GET ${actions}/runs`)).workflow_runs;
  expect(run).toMatchObject({ event: "workflow_dispatch", display_title: "Release to beta", status: "queued" });
  expect(await gh("run list")).toContain(`queued\t\tRelease to beta\tRelease\tmain\tworkflow_dispatch\t${id}\t`);

  await gh(`run cancel ${id}`);
  expect(await json("run list -w release.yml -b main -u ada -s cancelled --json databaseId")).toEqual([
    { databaseId: id },
  ]);
  expect(await json("run list -s success --json databaseId")).toEqual([]);
  expect(await refusal("workflow run release.yml -f colour=red")).toMatch(/422.*colour/s);
  await gh(`run delete ${id}`);
  expect((await must(`GET ${actions}/runs`)).total_count).toBe(0);
});

test("workflow view, disable and enable", async () => {
  expect(await gh("workflow view release.yml --yaml")).toBe(workflow);
  await gh("workflow disable Release");
  expect((await must(`GET ${actions}/workflows/release.yml`)).state).toBe("disabled_manually");
  await gh("workflow enable Release");
  expect((await must(`GET ${actions}/workflows/release.yml`)).state).toBe("active");
});

test("run view shows jobs, steps, annotations and artifacts", async () => {
  const { id, build } = await failedRun();
  const summary = await gh(`run view ${id}`);
  expect(summary).toMatch(/X main Release.*✓ build.*X check.*X Verify/s);
  expect(summary).toMatch(/ANNOTATIONS\nX wrong word\ncheck: plans.txt#1\n/);
  expect(summary).toMatch(/ARTIFACTS\nnotes\nbinaries\n/);
  expect(summary).not.toContain("Compile");
  expect(await gh(`run view ${id} -v`)).toMatch(/✓ Compile\n +✓ Pack/);

  const ofJob = await gh(`run view --job ${build.id}`);
  expect(ofJob).toMatch(/✓ build.*✓ Compile/s);
  expect(ofJob).not.toContain("Verify");
  expect(await json(`run view ${id} --json conclusion,jobs`)).toMatchObject({
    conclusion: "failure",
    jobs: [{ name: "build", steps: [{ name: "Compile" }, { name: "Pack" }] }, { conclusion: "failure" }],
  });
  expect(await refusal(`run view ${id} --exit-status`)).toContain("X check");
});

test("run view --log gives each line with its job and step", async () => {
  const { id, build } = await failedRun();
  const built = "build\tCompile\tcompiled\nbuild\tPack\tpacked\n";
  const failed = "check\tVerify\t::error file=plans.txt,line=1::wrong word\n";
  expect(await gh(`run view ${id} --log`)).toBe(built + failed);
  expect(await gh(`run view ${id} --log-failed`)).toBe(failed);
  expect(await gh(`run view --job ${build.id} --log`)).toBe(built);
});

test("run download unpacks all artifacts, or one", async () => {
  const { id } = await failedRun();
  const text = (path) => readFileSync(join(server.home, path), "utf8");
  await gh(`run download ${id} --dir all`);
  expect([text("all/binaries/bin/spin"), text("all/notes/notes.txt")]).toEqual(["spins", "für all"]);
  await gh(`run download ${id} --name notes --dir one`);
  expect(text("one/notes.txt")).toBe("für all");
});

test.each([
  ["RUN", ["build", "check"]],
  ["RUN --failed", ["check"]],
  ["--job JOB", ["check"]],
])("run rerun %s makes a second attempt", async (target, names) => {
  const { id, check } = await failedRun();
  // gh keeps a run's logs under the second in which the attempt started.
  await must("POST /_control/clock", { advance_seconds: 1 });
  await gh(`run rerun ${target.replace("RUN", id).replace("JOB", check.id)}`);
  for (const name of names) expect((await work(["again"])).name).toBe(name);
  expect(await must(`GET ${actions}/runs/${id}`)).toMatchObject({ run_attempt: 2, conclusion: "success" });
  expect(await gh(`run view ${id} --log`)).toContain("check\tVerify\tagain\n");
  expect(await gh(`run view ${id} --attempt 1 --log-failed`)).toContain("wrong word");
});

test("cache list shows what a job saved, and cache delete removes it", async () => {
  await must(`POST ${actions}/workflows/release.yml/dispatches`, { ref: "main" });
  const job = await runner.claim();
  for (const key of ["npm-linux", "go-linux"])
    await server.api(`PUT /ext/runner/jobs/${job.id}/cache?key=${key}&version=v1`, key, runner.token);
  await job.finish({ conclusion: "failure" });

  expect(await json("cache list --sort size_in_bytes --order asc --json key,ref,sizeInBytes")).toEqual([
    { key: "go-linux", ref: "refs/heads/main", sizeInBytes: 10 },
    { key: "npm-linux", ref: "refs/heads/main", sizeInBytes: 11 },
  ]);
  expect(await gh("cache list --key npm")).toMatch(/^\d+\tnpm-linux\t11 B\t[^\n]*\n$/);
  await gh("cache delete npm-linux");
  expect((await must(`GET ${actions}/caches`)).actions_caches).toMatchObject([{ key: "go-linux" }]);
});
