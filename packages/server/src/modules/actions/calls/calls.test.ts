import { expect, test } from "vitest";
import { calling, expr, fileWith, runCaller, seedReusable } from "../../../test-support/calls.ts";
import { dispatch } from "../../../test-support/runs.ts";
import { startRunner } from "../../../test-support/workflows.ts";
import { startWorld } from "../../../test-support/world.ts";

const widgets = "/repos/acme/widgets";
const giving = (name, source) => ({ outputs: { [name]: { value: expr(source) } } });

test("a call takes typed inputs, runs its jobs under the caller's name, and gives outputs back", async () => {
  const world = await startWorld();
  const inputs = {
    target: { type: "string", required: true },
    level: { type: "number", default: 3 },
    dry: { type: "boolean" },
    branch: { type: "string", default: expr("github.ref_name") },
  };
  await seedReusable(
    world,
    "build.yml",
    {
      pack: { name: `Pack ${expr("inputs.target")}` },
      rehearse: { name: "Rehearse", if: "inputs.dry" },
      test: { needs: "pack", strategy: { matrix: { node: [20, 22] } } },
    },
    {
      takes: { inputs, ...giving("file", "jobs.pack.outputs.file") },
      env: { INNER: "1" },
      defaults: { run: { shell: "sh" } },
    },
  );
  const run = await runCaller(
    world,
    {
      setup: {},
      build: calling("build.yml", { needs: "setup", with: { Target: expr("needs.setup.outputs.os") } }),
      never: calling("build.yml", { if: false, with: { target: "none" } }),
      ship: { needs: "build" },
    },
    { env: { OUTER: "1" } },
  );
  const runner = await startRunner(world);
  await (await runner.claim()).finish({ outputs: { os: "linux" } });

  const pack = await runner.claim();
  expect(pack).toMatchObject({ name: "build / Pack linux", defaults: { run: { shell: "sh" } } });
  expect(pack.env).toEqual({ INNER: "1" });
  expect(pack.contexts.inputs).toEqual({ target: "linux", level: 3, dry: false, branch: "main" });
  expect(pack.contexts.needs).toEqual({});
  expect(pack.contexts.github).toMatchObject({ job: "pack", event_name: "workflow_dispatch" });
  await pack.finish({ outputs: { file: "a.tgz", inner: "x" } });
  for (const node of [20, 22]) {
    const job = await runner.claim();
    expect(job.contexts).toMatchObject({ matrix: { node }, needs: { pack: { outputs: { file: "a.tgz" } } } });
    await job.finish();
  }
  const ship = await runner.claim();
  expect(ship.contexts.needs).toEqual({ build: { result: "success", outputs: { file: "a.tgz" } } });
  await ship.finish();

  const states = {
    setup: "success",
    never: "skipped",
    "build / Pack linux": "success",
    "build / Rehearse": "skipped",
    "build / test (20)": "success",
    "build / test (22)": "success",
    ship: "success",
  };
  expect(await run.jobStates()).toEqual(states);
  const { check_runs } = await world.must(`GET ${widgets}/commits/main/check-runs`);
  expect(Object.fromEntries(check_runs.map(({ name, conclusion }) => [name, conclusion]))).toEqual(states);
  const { conclusion, referenced_workflows, head_sha: sha } = await run.get();
  expect(conclusion).toBe("success");
  expect(referenced_workflows).toEqual([
    { path: "acme/widgets/.github/workflows/build.yml@main", sha, ref: "refs/heads/main" },
  ]);
});

test("a matrix of calls obeys max-parallel and fail-fast, and the last output to be set wins", async () => {
  const world = await startWorld();
  await seedReusable(world, "leg.yml", { a: {}, b: { needs: "a" } }, { takes: giving("out", "jobs.b.outputs.out") });
  const strategy = { matrix: { n: [1, 2, 3] }, "max-parallel": 2 };
  const run = await runCaller(world, {
    m: calling("leg.yml", { strategy }),
    after: { needs: "m", if: "always()", name: `${expr("needs.m.result")} ${expr("needs.m.outputs.out")}` },
  });
  expect(await run.jobStates()).toEqual({ "m (1) / a": "queued", "m (2) / a": "queued" });
  for (const [n, out] of [
    [2, "two"],
    [1, "one"],
    [3, ""],
  ]) {
    await run.finish(`m (${n}) / a`);
    await run.finish(`m (${n}) / b`, "success", { out });
  }
  await run.finish("success one");

  const failing = await dispatch(world);
  await failing.finish("m (1) / a", "failure");
  await failing.finish("failure");
  expect(await failing.jobStates()).toEqual({
    "m (1) / a": "failure",
    "m (1) / b": "skipped",
    "m (2) / a": "cancelled",
    "m (2) / b": "cancelled",
    "m (3) / a": "cancelled",
    "m (3) / b": "cancelled",
    failure: "success",
  });
  await failing.post("rerun-failed-jobs");
  expect(await failing.jobStates()).toEqual({ "m (1) / a": "queued", "m (2) / a": "queued" });
});

test("a re-run of some jobs keeps the called files, and one of all jobs reads them anew", async () => {
  const world = await startWorld();
  const repo = "acme/gadgets";
  const inner = { repo, takes: giving("v", "jobs.a.outputs.v") };
  await seedReusable(world, "inner.yml", { a: {}, b: { needs: "a" } }, inner);
  await seedReusable(
    world,
    "outer.yml",
    { in: calling("inner.yml") },
    { repo, takes: giving("v", "jobs.in.outputs.v") },
  );
  const run = await runCaller(world, {
    out: { uses: `${repo}/.github/workflows/outer.yml@main` },
    last: { needs: "out", name: `last ${expr("needs.out.outputs.v")}` },
  });
  await run.finish("out / in / a", "success", { v: "1" });
  await run.finish("out / in / b", "failure");
  expect(await run.state()).toBe("failure");
  const first = (await run.get()).referenced_workflows;
  await seedReusable(world, "inner.yml", { fresh: {} }, inner);

  await run.post("rerun-failed-jobs");
  expect(await run.jobStates()).toEqual({ "out / in / a": "success", "out / in / b": "queued" });
  await run.finish("out / in / b");
  await run.finish("last 1");
  const rerunJob = async (name) => world.must(`POST ${widgets}/actions/jobs/${(await run.job(name)).id}/rerun`);
  await rerunJob("last 1");
  await run.finish("last 1");
  await rerunJob("out / in / a");
  expect(await run.jobStates()).toEqual({ "out / in / a": "queued" });
  await run.finish("out / in / a", "success", { v: "2" });
  await run.finish("out / in / b");
  await run.finish("last 2");
  expect(await run.get()).toMatchObject({ conclusion: "success", referenced_workflows: first });

  await run.post("rerun");
  expect(await run.jobStates()).toEqual({ "out / in / fresh": "queued" });
  expect((await run.get()).referenced_workflows[0].sha).not.toBe(first[0].sha);
  expect((await run.get("/attempts/1")).referenced_workflows).toEqual(first);
});

test("cancelling reaches the called jobs, and spares those that always run unless it is forced", async () => {
  const world = await startWorld();
  await seedReusable(world, "work.yml", { a: {}, b: { needs: "a" }, tidy: { needs: "a", if: "cancelled()" } });
  const run = await runCaller(world, { w: calling("work.yml"), sure: calling("work.yml", { if: "always()" }) });
  await run.post("cancel");
  const cancelled = { "w / a": "cancelled", "w / b": "cancelled" };
  expect(await run.jobStates()).toEqual({ ...cancelled, "w / tidy": "queued", "sure / a": "queued" });
  await run.post("force-cancel");
  expect(await run.state()).toBe("cancelled");
  expect(Object.values(await run.jobStates())).toEqual(Array(6).fill("cancelled"));
});

test("a call holds the concurrency groups of its job and of the called file until all its jobs have ended", async () => {
  const world = await startWorld();
  const takes = { inputs: { to: { type: "string" } } };
  const jobs = { a: { concurrency: "site" }, b: { needs: "a", if: "always()" } };
  await seedReusable(world, "deploy.yml", jobs, { takes, concurrency: expr("inputs.to") });
  const deploy = (rest) => ({ d: calling("deploy.yml", { with: { to: "site" }, ...rest }) });
  const first = await runCaller(world, deploy());
  const second = await dispatch(world);
  await first.finish("d / a");
  expect(await second.jobStates()).toEqual({});
  const third = await runCaller(world, deploy({ concurrency: "gate" }));
  expect(await second.jobStates()).toEqual({ "d / a": "cancelled", "d / b": "cancelled" });
  expect(await second.state()).toBe("cancelled");
  const plain = await runCaller(world, { p: { concurrency: "gate" } });
  expect(await plain.jobStates()).toEqual({ p: "pending" });

  await first.finish("d / b");
  expect(await third.jobStates()).toEqual({ "d / a": "queued" });
  const urgent = await runCaller(world, deploy({ concurrency: { group: "site", "cancel-in-progress": true } }));
  expect(await third.jobStates()).toEqual({ "d / a": "cancelled", "d / b": "queued" });
  expect(await urgent.jobStates()).toEqual({});
  await third.finish("d / b");
  expect(await plain.jobStates()).toEqual({ p: "queued" });
  expect(await urgent.jobStates()).toEqual({ "d / a": "queued" });
});

test("a call that cannot work names the file and the line", async () => {
  const world = await startWorld();
  const inputs = { n: { type: "number", required: true } };
  await seedReusable(world, "needs.yml", { a: {} }, { takes: { inputs } });
  await seedReusable(world, "keyed.yml", { a: {} }, { takes: { secrets: { key: { required: true } } } });
  await seedReusable(world, "broken.yml", { a: { needs: "nothing" } });
  await seedReusable(world, "loop.yml", { a: {}, b: calling("loop.yml") });
  await seedReusable(world, "plain.yml", { a: {} }, { takes: giving("x", "fromJSON(jobs.a.result)") });
  const at = (file, line) => `.github/workflows/${file}:${line}: `;
  for (const [job, cause, place = at("ci.yml", 4)] of [
    [calling("needs.yml"), 'The input "n" is required'],
    [calling("needs.yml", { with: { n: "1" } }), 'The input "n" must be a number'],
    [calling("needs.yml", { with: { n: 1, m: 2 } }), 'defines no input "m"'],
    [calling("keyed.yml"), 'The secret "key" is required'],
    [calling("keyed.yml", { secrets: { key: "a", other: "b" } }), 'defines no secret "other"'],
    [calling("broken.yml"), `is broken: ${at("broken.yml", 4)}`],
    [calling("loop.yml"), "forms a cycle", at("loop.yml", 5)],
    [calling("../../README.yml"), '"uses" must be'],
  ]) {
    const { conclusion, failure_reason } = await (await runCaller(world, { job })).get();
    expect([conclusion, failure_reason.slice(0, place.length)]).toEqual(["startup_failure", place]);
    expect(failure_reason).toContain(cause);
  }

  const run = await runCaller(world, {
    typed: calling("needs.yml", { with: { n: expr("github.ref_name") } }),
    output: calling("plain.yml"),
  });
  await run.finish("output / a");
  expect((await run.job("typed")).failure_reason).toBe(
    `${at("ci.yml", 4)}In the job "typed": The input "n" must be a number, and not "main".`,
  );
  expect((await run.job("output")).failure_reason).toContain(`${at("plain.yml", 2)}In the outputs`);
  await run.post("rerun-failed-jobs");
  expect(await run.jobStates()).toEqual({ typed: "failure", "output / a": "success", output: "failure" });
});

test("nesting and the number of jobs are limited", async () => {
  const world = await startWorld();
  await seedReusable(world, "1.yml", { a: {} });
  for (let level = 2; level <= 10; level++)
    await seedReusable(world, `${level}.yml`, { c: calling(`${level - 1}.yml`) });
  const deepest = await runCaller(world, { c: calling("9.yml") });
  await deepest.finish(`${"c / ".repeat(9)}a`);
  expect(await deepest.state()).toBe("success");
  const tooDeep = await runCaller(world, { fits: calling("9.yml"), deeper: calling("10.yml") });
  expect((await tooDeep.get()).failure_reason).toMatch(/10.yml:4: .*at most 10 levels/);

  await seedReusable(world, "five.yml", { a: {}, b: {}, c: {}, d: {}, e: {} });
  const matrix = { n: Array.from({ length: 201 }, (_, n) => n) };
  const wide = await runCaller(world, { wide: calling("five.yml", { strategy: { matrix } }) });
  expect((await wide.job("wide")).failure_reason).toMatch(/ci.yml:4: .*at most 1000 jobs/);
});

test("a push whose called files are beyond its budget starts its run in a job, and their number is limited", async () => {
  const world = await startWorld();
  const steps = Array.from({ length: 450 }, (_, n) => ({ run: `make ${n}` }));
  const names = Array.from({ length: 51 }, (_, n) => `f${n}`);
  const callingAll = (keys) => Object.fromEntries(keys.map((key) => [key, calling(`${key}.yml`, { if: false })]));
  const files = {
    ci: fileWith("push", callingAll(names.slice(0, 50))),
    many: fileWith("push", callingAll(names)),
    ...Object.fromEntries(names.map((name, n) => [name, fileWith("workflow_call", { a: n < 5 ? { steps } : {} })])),
  };
  const tree = Object.entries(files).map(([name, content]) => ({
    path: `.github/workflows/${name}.yml`,
    mode: "100644",
    type: "blob",
    content,
  }));
  const made = await world.must(`POST ${widgets}/git/trees`, { body: { tree } });
  const { sha } = await world.must(`POST ${widgets}/git/commits`, { body: { message: "Add", tree: made.sha } });
  await world.must(`POST ${widgets}/git/refs`, { body: { ref: "refs/heads/big", sha } });
  const runs = async () => (await world.must(`GET ${widgets}/actions/runs`)).workflow_runs;
  expect(await runs()).toEqual([]);
  await world.runJobs();
  const [many, ci] = await runs();
  expect([ci.conclusion, ci.referenced_workflows.length]).toEqual(["skipped", 50]);
  expect(many.failure_reason).toMatch(/many.yml:54: .*at most 50 different workflows/);
});
