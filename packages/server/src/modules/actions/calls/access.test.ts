import { seal } from "@forgeline/client/seal";
import { expect, test } from "vitest";
import { calling, expr, fileWith, runCaller, seedReusable } from "../../../test-support/calls.ts";
import { addPull, forkFor } from "../../../test-support/pulls.ts";
import { dispatch, seedWorkflow } from "../../../test-support/runs.ts";
import { startRunner } from "../../../test-support/workflows.ts";
import { startWorld } from "../../../test-support/world.ts";

const widgets = "/repos/acme/widgets";
const remote = (repo, ref = "main", rest = {}) => ({ uses: `${repo}/.github/workflows/shared.yml@${ref}`, ...rest });
const reasonOf = async (run) => (await run.get()).failure_reason;

async function putSecret(world, holder, name, value) {
  const key = await world.must(`GET ${holder}/secrets/public-key`);
  await world.must(`PUT ${holder}/secrets/${name}`, { body: await seal(key, value) });
}

/** A runner in a group that is restricted to this workflow. */
async function runnerFor(world, workflow) {
  const rules = { restricted_to_workflows: true, selected_workflows: [workflow], allows_public_repositories: true };
  const body = { name: workflow.split("/")[1], ...rules };
  return startRunner(world, { groupId: (await world.must("POST /orgs/acme/actions/runner-groups", { body })).id });
}

/** Claims every job that is queued, and lets each end after `work`. */
async function claimAll(runner, work = async () => {}) {
  const jobs = {};
  for (let job = await runner.claim(); job; job = await runner.claim()) {
    jobs[job.name] = job;
    await work(job);
    await job.finish();
  }
  return jobs;
}

test("a called job gets only the secrets that are passed down and its environment's, and its log masks them", async () => {
  const world = await startWorld();
  await putSecret(world, `${widgets}/actions`, "LOGIN", '{"password":"opensesame"}');
  await putSecret(world, `${widgets}/actions`, "OTHER", "plum-pudding");
  await world.must(`PUT ${widgets}/environments/live`, { body: {} });
  await putSecret(world, `${widgets}/environments/live`, "SITE", "quince-jelly");
  const takes = { secrets: { key: null, token: null } };
  await seedReusable(world, "leaf.yml", { a: {} }, { takes });
  const middle = { live: { environment: "live" }, all: calling("leaf.yml", { secrets: "inherit" }) };
  await seedReusable(world, "middle.yml", { ...middle, none: calling("leaf.yml") }, { takes });
  await seedReusable(world, "strict.yml", { a: {} }, { takes: { secrets: { absent: { required: true } } } });
  await seedReusable(world, "shared.yml", { a: {} }, { repo: "bo/notes" });
  const secrets = { key: expr("fromJSON(secrets.login).password"), token: expr("secrets.GITHUB_TOKEN") };
  const run = await runCaller(world, {
    named: calling("middle.yml", { secrets }),
    heir: calling("leaf.yml", { secrets: "inherit" }),
    stranger: remote("bo/notes", "main", { secrets: "inherit" }),
    lacking: calling("strict.yml", { secrets: "inherit" }),
    faulty: calling("leaf.yml", { secrets: { key: expr("format(secrets.LOGIN)") } }),
  });
  const jobs = await claimAll(await startRunner(world), (job) => job.log("is opensesame\n"));

  const passedTo = (name) => ({ KEY: "opensesame", TOKEN: jobs[name].token });
  expect(Object.fromEntries(Object.values(jobs).map((job) => [job.name, job.secrets]))).toEqual({
    "named / live": { ...passedTo("named / live"), SITE: "quince-jelly" },
    "named / all / a": passedTo("named / all / a"),
    "named / none / a": {},
    "heir / a": { LOGIN: '{"password":"opensesame"}', OTHER: "plum-pudding" },
    "stranger / a": {},
  });
  const { headers } = await world.request(`GET ${widgets}/actions/jobs/${jobs["named / live"].id}/logs`, {
    token: "ada",
  });
  expect(await (await world.fetch(new Request(headers.get("location")))).text()).toBe("is ***\n");
  expect((await run.job("lacking / a")).failure_reason).toMatch(/ci.yml:7: .*"absent" is required/);
  expect((await run.job("faulty / a")).failure_reason).toMatch(/ci.yml:8: .*"secrets" cannot be evaluated.$/);
  const stored = await world.write((db) =>
    Promise.all(["workflow_runs", "run_calls", "run_jobs"].map((table) => db.selectFrom(table).selectAll().execute())),
  );
  expect(JSON.stringify(stored)).not.toMatch(/opensesame|plum-pudding|quince-jelly/);
});

test("a called workflow can only lower the caller's permissions", async () => {
  const world = await startWorld();
  await seedReusable(world, "leaf.yml", { same: {}, less: { permissions: { statuses: "read" } } });
  await seedReusable(world, "middle.yml", { m: calling("leaf.yml") });
  await runCaller(world, { c: calling("middle.yml") }, { permissions: { statuses: "write" } });
  const jobs = await claimAll(await startRunner(world));
  expect(jobs["c / m / same"].permissions).toEqual({ metadata: "read", statuses: "write" });
  expect(jobs["c / m / less"].permissions).toEqual({ metadata: "read", statuses: "read" });

  expect(await (await runCaller(world, { c: calling("middle.yml") })).get()).toMatchObject({
    conclusion: "startup_failure",
    failure_reason:
      '.github/workflows/ci.yml:4: In the job "c": The called job "less" (.github/workflows/leaf.yml:5) asks for "statuses: read", but is only allowed "statuses: none".',
  });
  await seedReusable(world, "middle.yml", { m: calling("leaf.yml", { permissions: {} }) });
  const lowered = await runCaller(world, { c: calling("middle.yml", { permissions: "write-all" }) });
  expect(await reasonOf(lowered)).toMatch(/^.github\/workflows\/middle.yml:4: .*only allowed/);
});

test("a private repository's workflow is absent until it is shared, and always for a public one or another owner", async () => {
  const world = await startWorld();
  const share = (repo, access_level) =>
    world.must(`PUT /repos/${repo}/actions/permissions/access`, { body: { access_level } });
  const absent = (repo) =>
    `.github/workflows/ci.yml:4: In the job "c": The workflow ${remote(repo).uses} does not exist, or is not shared with this repository.`;
  await seedReusable(world, "shared.yml", { a: {}, b: {} }, { repo: "acme/vault" });
  await world.must("PATCH /repos/acme/gadgets", { body: { private: true } });
  const run = await runCaller(world, { c: remote("acme/vault") }, { repo: "acme/gadgets" });
  expect(await reasonOf(run)).toBe(absent("acme/vault"));
  for (const repo of ["acme/nothing", "bo/notes"]) {
    expect(await reasonOf(await runCaller(world, { c: remote(repo) }))).toBe(absent(repo));
  }

  await share("acme/vault", "organization");
  expect(await reasonOf(await runCaller(world, { c: remote("acme/vault") }))).toBe(absent("acme/vault"));
  await world.must("PATCH /repos/bo/notes", { token: "bo", body: { private: true } });
  await seedWorkflow(world, fileWith("workflow_dispatch", { c: remote("acme/vault") }), "ci.yml", "bo/notes");
  await world.must("POST /repos/bo/notes/actions/workflows/ci.yml/dispatches", { token: "bo", body: { ref: "main" } });
  const { workflow_runs } = await world.must("GET /repos/bo/notes/actions/runs", { token: "bo" });
  expect(workflow_runs[0].failure_reason).toBe(absent("acme/vault"));

  await world.must("PATCH /repos/acme/gadgets", { body: { visibility: "internal" } });
  expect(await reasonOf(await dispatch(world, { repo: "acme/gadgets" }))).toBe(absent("acme/vault"));
  await world.must("PATCH /repos/acme/gadgets", { body: { visibility: "private" } });

  await run.post("rerun");
  const runner = await startRunner(world);
  await (await runner.claim()).finish();
  await share("acme/vault", "none");
  expect(await runner.claim()).toBeUndefined();
  expect((await run.job("c / b")).failure_reason).toBe(absent("acme/vault"));
  await run.post("rerun-failed-jobs");
  expect(await reasonOf(run)).toBe(absent("acme/vault"));
});

test("the policy on actions covers called workflows, and the actions inside them", async () => {
  const world = await startWorld();
  await seedReusable(world, "shared.yml", { a: { steps: [{ uses: "globex/lint@v1" }] } }, { repo: "bo/notes" });
  const allow = (policy) => world.must(`PUT ${widgets}/actions/permissions`, { body: { enabled: true, ...policy } });
  await allow({ allowed_actions: "local_only" });
  expect(await reasonOf(await runCaller(world, { c: remote("bo/notes") }))).toMatch(
    /ci.yml:4: .*The workflow bo\/notes\S+ is not allowed/,
  );
  await allow({ allowed_actions: "selected" });
  await world.must(`PUT ${widgets}/actions/permissions/selected-actions`, { body: { patterns_allowed: ["bo/*"] } });
  expect(await reasonOf(await dispatch(world))).toMatch(/^bo\/notes\S+shared.yml:4: .*globex\/lint@v1 is not allowed/);
  await allow({ allowed_actions: "all", sha_pinning_required: true });
  expect(await reasonOf(await dispatch(world))).toMatch(/globex\/lint@v1 .* full-length commit SHA/);
  await seedReusable(
    world,
    "shared.yml",
    { a: { steps: [{ uses: `globex/lint@${"a".repeat(40)}` }] } },
    { repo: "bo/notes" },
  );
  expect(await (await dispatch(world)).jobStates()).toEqual({ "c / a": "queued" });
});

test("a tag wins over a branch, and a runner group goes by the file that defines the job", async () => {
  const world = await startWorld();
  const repo = "acme/gadgets";
  await seedReusable(world, "shared.yml", { old: {} }, { repo });
  const tip = async () => (await world.must(`GET /repos/${repo}/git/ref/heads/main`)).object.sha;
  const old = await tip();
  await seedReusable(world, "shared.yml", { new: {} }, { repo });
  await world.must(`POST /repos/${repo}/git/refs`, { body: { ref: "refs/tags/v1", sha: old } });
  await world.must(`POST /repos/${repo}/git/refs`, { body: { ref: "refs/heads/v1", sha: await tip() } });
  const run = await runCaller(world, { own: {}, tag: remote(repo, "v1"), id: remote(repo, old), tip: remote(repo) });
  expect(Object.keys(await run.jobStates())).toEqual(["own", "tag / old", "id / old", "tip / new"]);
  expect((await run.get()).referenced_workflows).toContainEqual({ path: remote(repo, old).uses, sha: old });

  const servedBy = async (workflow) => Object.keys(await claimAll(await runnerFor(world, workflow)));
  expect(await servedBy("acme/widgets/.github/workflows/ci.yml@main")).toEqual(["own"]);
  expect(await servedBy(remote(repo).uses)).toEqual(["tip / new"]);
});

test("a fork's run gains nothing through a call, and pull_request_target calls the base's file", async () => {
  const world = await startWorld();
  await putSecret(world, `${widgets}/actions`, "KEY", "opensesame");
  await world.must(`PUT ${widgets}/environments/live`, { body: {} });
  await putSecret(world, `${widgets}/environments/live`, "SITE", "quince-jelly");
  const shared = (key) => fileWith("workflow_call", { [key]: { environment: "live" } });
  const rights = { secrets: "inherit", permissions: "write-all" };
  const local = calling("shared.yml", rights);
  await seedWorkflow(world, shared("base"), "shared.yml");
  await seedWorkflow(
    world,
    fileWith("pull_request", {
      local: { ...local, concurrency: "gate" },
      pinned: remote("acme/widgets", "main", rights),
    }),
  );
  await seedWorkflow(world, fileWith("pull_request_target", { target: local }), "target.yml");
  const from = await forkFor(world, "bo");
  await world.runJobs();
  await addPull(world, { from, path: ".github/workflows/shared.yml", text: shared("forked") });
  await world.runJobs();
  const { workflow_runs } = await world.must(`GET ${widgets}/actions/runs?status=action_required`);
  for (const { id } of workflow_runs) await world.must(`POST ${widgets}/actions/runs/${id}/approve`);

  const own = await runCaller(world, { own: { concurrency: "gate" } });
  expect(await own.jobStates()).toEqual({ own: "queued" });
  await own.finish("own");

  const reserved = await claimAll(await runnerFor(world, remote("acme/widgets").uses));
  expect(Object.keys(reserved)).toEqual(["target / base"]);
  expect(reserved["target / base"].secrets).toEqual({ KEY: "opensesame", SITE: "quince-jelly" });
  const jobs = await claimAll(await startRunner(world));
  expect(Object.keys(jobs).sort()).toEqual(["local / forked", "pinned / base"]);
  for (const { secrets, permissions, from_fork } of Object.values(jobs)) {
    expect([secrets, from_fork, Object.values(permissions).includes("write")]).toEqual([{}, true, false]);
  }
});

test("a called job's OIDC token names the called file, and only the caller can grant one", async () => {
  const world = await startWorld();
  const permissions = { "id-token": "write" };
  await seedReusable(world, "shared.yml", { a: { permissions } }, { repo: "acme/gadgets" });
  expect(await reasonOf(await runCaller(world, { c: remote("acme/gadgets") }))).toContain('allowed "id-token: none"');

  const run = await runCaller(world, { c: remote("acme/gadgets", "main", { permissions }) });
  const { service_env: env } = await (await startRunner(world)).claim();
  const headers = { authorization: `Bearer ${env.ACTIONS_ID_TOKEN_REQUEST_TOKEN}` };
  const { value } = await (await world.fetch(new Request(env.ACTIONS_ID_TOKEN_REQUEST_URL, { headers }))).json();
  expect(JSON.parse(Buffer.from(value.split(".")[1], "base64url"))).toMatchObject({
    workflow_ref: "acme/widgets/.github/workflows/ci.yml@refs/heads/main",
    job_workflow_ref: remote("acme/gadgets", "refs/heads/main").uses,
    job_workflow_sha: (await run.get()).referenced_workflows[0].sha,
  });
});
