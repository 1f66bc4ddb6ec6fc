import { expect, test } from "vitest";
import { download, storedFiles, unzip } from "../../../test-support/downloads.ts";
import { seal } from "../../../test-support/sealing.ts";
import { claimNewJob } from "../../../test-support/workflows.ts";
import { startWorld } from "../../../test-support/world.ts";

const actions = "/repos/acme/widgets/actions";
const steps = "runs-on: self-hosted, steps: [{ name: Compile, run: make }, { name: Check, run: make check }]";

async function setUp({ jobs = `build: { ${steps} }`, secrets = {}, settings = {}, days = 90 } = {}) {
  const world = await startWorld({ settings });
  await world.must(`PUT ${actions}/permissions/artifact-and-log-retention`, { body: { days } });
  for (const [name, value] of Object.entries(secrets)) {
    const body = await seal(await world.must(`GET ${actions}/secrets/public-key`), value);
    await world.must(`PUT ${actions}/secrets/${name}`, { body });
  }
  const { job, token, runner } = await claimNewJob(world, jobs);
  const append = (body, step = "") =>
    world.request(`POST /ext/runner/jobs/${job.id}/logs?step=${step}`, { token, body });
  const text = async (id = job.id) => (await download(world, `${actions}/jobs/${id}/logs`)).toString();
  const files = async (tail = "logs") => unzip(await download(world, `${actions}/runs/${job.run_id}/${tail}`));
  const status = async (line) => (await world.request(line, { token: "ada" })).status;
  return { world, job, runner, append, text, files, status };
}

test("a job's log is its whole lines while it runs, and all of it afterwards", async () => {
  const { job, text } = await setUp();
  await job.log("one\ntw");
  await job.log("o ✓\nthree");
  expect(await text()).toBe("one\ntwo ✓\n");
  await job.finish();
  expect(await text()).toBe("one\ntwo ✓\nthree");
});

test("the zip has a file for each job and for each step, under the name that clients look for", async () => {
  const { job, append, files } = await setUp({ jobs: `build: { name: "../ci: build", ${steps} }` });
  await append("compiling", 1);
  await job.step(2, { status: "in_progress" });
  await append("checking\n");
  await append("late\n", 1);
  await job.finish();
  expect(await files()).toEqual({
    "0_..ci build.txt": "compiling\nchecking\nlate\n",
    "..ci build/1_Compile.txt": "compiling\nlate\n",
    "..ci build/2_Check.txt": "checking\n",
  });
});

test("a re-run keeps the old attempt's logs, and those of the jobs that it takes over", async () => {
  const jobs = `build: { ${steps} }\ntest: { needs: build, ${steps} }`;
  const { world, job, runner, files, text, status } = await setUp({ jobs });
  const run = `${actions}/runs/${job.run_id}`;
  await job.finish({ log: "built\n" });
  await (await runner.claim()).finish({ conclusion: "failure", log: "failed\n" });
  await world.must(`POST ${run}/rerun-failed-jobs`);
  await (await runner.claim()).finish({ log: "passed\n" });
  expect(await files()).toEqual({ "0_build.txt": "built\n", "1_test.txt": "passed\n" });
  expect(await files("attempts/1/logs")).toEqual({ "0_build.txt": "built\n", "1_test.txt": "failed\n" });
  expect(await text((await world.must(`GET ${run}/jobs`)).jobs[0].id)).toBe("built\n");
  expect(await status(`GET ${run}/attempts/3/logs`)).toBe(404);
});

test("secrets, the token and announced values are masked wherever the appends cut them", async () => {
  const secrets = { PASSWORD: "correct-horse", KEY: "first-half\r\n  second-half\n" };
  const { world, job, text } = await setUp({ secrets });
  const written = `pw correct-horse ${btoa("correct-horse")}\n${secrets.KEY}${job.token}\n::add-mask::fresh%0Aminted\nminted!\n`;
  for (const size of [1000, 7]) {
    for (let at = 0; at < written.length; at += size) await job.log(written.slice(at, at + size));
  }
  expect(await text()).toBe("pw *** ***\n***\r\n  ***\n***\n***!\n".repeat(2));
  await job.log("unfinished correct-hor");
  const { image } = await world.forgeline.snapshot();
  for (const clear of ["correct-hor", "second-half", "minted", job.token]) expect(image.includes(clear)).toBe(false);
  await job.finish();
  expect(await text()).toMatch(/unfinished \*\*\*$/);
});

test("an append that is sent again is taken once", async () => {
  const { append, text } = await setUp();
  for (const sequence of [1, 1, 2, 1, 2, 3]) {
    expect((await append(`${sequence}\n-`, `1&sequence=${sequence}`)).status).toBe(204);
  }
  expect(await text()).toBe("1\n-2\n-3\n");
});

test("a secret stays masked when it is deleted during the job, or cut by a change of step", async () => {
  const { world, append, text } = await setUp({ secrets: { PASSWORD: "correct-horse" } });
  await world.must(`DELETE ${actions}/secrets/PASSWORD`);
  await append("say cor", 1);
  await append("rect-horse\n", 2);
  expect(await text()).toBe("say ***\n");
});

test("an append that is refused names the cause and adds nothing", async () => {
  const { job, append, text } = await setUp({ settings: { max_upload_bytes: 10 } });
  await append("kept\n");
  const manyMasks = Array.from({ length: 2001 }, (_, index) => `::add-mask::value${index}\n`).join("");
  for (const [answer, status, cause] of [
    [await append("x\n", 3), 422, "no step 3"],
    [await append("a\0\n"), 422, "NUL"],
    [await append(Uint8Array.of(0xff, 10)), 400, "UTF-8"],
    [await append("x".repeat(2 ** 20 + 1)), 422, "not finished"],
    [await append(manyMasks), 422, "at most 2000 masks"],
    [await append("too long\n"), 413, "limit of 10 bytes"],
  ]) {
    expect([answer.status, answer.text]).toEqual([status, expect.stringContaining(cause)]);
  }
  await job.finish();
  expect((await append("x\n")).status).toBe(409);
  expect(await text()).toBe("kept\n");
});

test("logs are deleted only once the run has completed, and only through its repository", async () => {
  const { world, job, status } = await setUp();
  const [run, ofJob] = [`/runs/${job.run_id}/logs`, `/jobs/${job.id}/logs`];
  await job.log("one\n");
  expect(await status(`DELETE ${actions}${run}`)).toBe(403);
  await job.finish();
  const other = "/repos/acme/gadgets/actions";
  for (const line of [`GET ${other}${run}`, `GET ${other}${ofJob}`, `DELETE ${other}${run}`]) {
    expect(await status(line), line).toBe(404);
  }
  expect(await status(`DELETE ${actions}${run}`)).toBe(204);
  expect([await status(`GET ${actions}${run}`), await status(`GET ${actions}${ofJob}`)]).toEqual([404, 404]);
  expect((await storedFiles(world)).bytes).toBe(0);
});

test("logs expire with the policy's retention", async () => {
  const { world, job, status, text } = await setUp({ days: 2 });
  await job.finish({ log: "one\n" });
  world.advance(2 * 24 * 3600 - 1);
  expect(await text()).toBe("one\n");
  world.advance(1);
  for (const path of [`runs/${job.run_id}`, `jobs/${job.id}`])
    expect(await status(`GET ${actions}/${path}/logs`)).toBe(410);
  await world.runJobs();
  expect((await storedFiles(world)).bytes).toBe(0);
});
