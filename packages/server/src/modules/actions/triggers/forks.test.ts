import { seal } from "@forgeline/client/seal";
import { expect, test } from "vitest";
import { addBranch, putFile } from "../../../test-support/merges.ts";
import { addPull, forkFor } from "../../../test-support/pulls.ts";
import { dispatch, RunDriver, seedWorkflow, workflowFile } from "../../../test-support/runs.ts";
import { startRunner } from "../../../test-support/workflows.ts";
import { startWorld } from "../../../test-support/world.ts";

const ci = ".github/workflows/ci.yml";
const onPulls = (jobs, rest = {}) => workflowFile(jobs, { on: "pull_request", ...rest });

/** A repository with a secret, a variable and a runner. */
async function base(name = "acme/widgets") {
  const world = await startWorld();
  const repo = `/repos/${name}`;
  async function addSecret(holder, secret) {
    const key = await world.must(`GET ${holder}/secrets/public-key`);
    await world.must(`PUT ${holder}/secrets/${secret}`, { body: await seal(key, "hunter2") });
  }
  await addSecret(`${repo}/actions`, "KEY");
  await world.must(`POST ${repo}/actions/variables`, { body: { name: "REGION", value: "north" } });
  const runner = await startRunner(world, { repo: name, labels: ["ubuntu-latest"] });
  let lastId = 0;
  /** The runs since the last call, oldest first. */
  async function newRuns() {
    await world.runJobs();
    const runs = (await world.must(`GET ${repo}/actions/runs`)).workflow_runs.filter(({ id }) => id > lastId);
    lastId = runs[0]?.id ?? lastId;
    return runs.reverse().map((run) => ({ ...run, driver: new RunDriver(world, run.id, name) }));
  }
  const states = async () => (await newRuns()).map(({ conclusion, status }) => conclusion ?? status);
  /** Offers a file on the `main` of a new fork, which it returns. */
  async function offer(login, path, text) {
    const fork = await forkFor(world, login, repo);
    await putFile(world, fork, "main", path, text, login);
    await world.must(`POST ${repo}/pulls`, {
      token: login,
      body: { title: "Mine", head: `${login}:main`, base: "main" },
    });
    return fork;
  }
  return { world, repo, runner, addSecret, newRuns, states, offer };
}

test("a fork's job gets no secret and cannot write, whatever its file says and whoever re-runs it", async () => {
  const { world, repo, runner, addSecret, newRuns, offer } = await base();
  await world.must(`PUT ${repo}/environments/staging`);
  await addSecret(`${repo}/environments/staging`, "STAGING_KEY");
  await seedWorkflow(world, workflowFile({ inner: { environment: "staging" } }, { on: "workflow_call" }), "called.yml");
  await seedWorkflow(
    world,
    workflowFile({ greet: { environment: "staging" } }, { name: "Greet", on: "pull_request_target" }),
    "greet.yml",
  );
  const call = { uses: "./.github/workflows/called.yml", secrets: "inherit", "runs-on": undefined, steps: undefined };
  // biome-ignore lint/suspicious/noTemplateCurlyInString: a workflow's expression
  const jobs = { own: { environment: "staging", name: "own${{ vars.REGION }}" }, call };
  const fork = await offer("dee", ci, onPulls(jobs, { permissions: "write-all" }));
  await putFile(
    world,
    fork,
    "main",
    ".github/workflows/greet.yml",
    workflowFile({ steal: {} }, { on: "pull_request_target" }),
    "dee",
  );
  const runs = await newRuns();
  expect(runs.filter(({ event }) => event === "pull_request_target").map(({ name }) => name)).toEqual([
    "Greet",
    "Greet",
  ]);
  const { driver, ...run } = runs.at(-1);
  expect(run).toMatchObject({
    event: "pull_request",
    head_repository: { full_name: "dee/widgets" },
    pull_requests: [],
  });

  const claimTrusted = async () => (await runner.client.POST("/ext/runner/claim", { body: { forks: false } })).data;
  for (let left = 2; left > 0; left--) {
    const job = await claimTrusted();
    expect(job).toMatchObject({ name: "greet", from_fork: false, secrets: { KEY: "hunter2" } });
    await world.must(`POST /ext/runner/jobs/${job.id}/finish`, {
      token: runner.token,
      body: { conclusion: "success" },
    });
  }
  expect(await claimTrusted()).toBeUndefined();

  async function playAll() {
    const names = new Set();
    for (let job = await runner.claim(); job; job = await runner.claim()) {
      names.add(job.name);
      expect([job.from_fork, job.secrets, job.variables]).toEqual([true, {}, {}]);
      expect(job.contexts.github.secret_source).toBe("None");
      expect(new Set(Object.values(job.permissions))).toEqual(new Set(["read"]));
      expect(Object.keys(job.service_env).filter((name) => name.includes("ID_TOKEN"))).toEqual([]);
      const asJob = async (route, body) => (await world.request(route, { token: job.token, body })).status;
      expect(await asJob(`GET ${repo}/commits/${job.contexts.github.sha}`)).toBe(200);
      expect(await asJob(`POST ${repo}/issues/1/comments`, { body: "Hello" })).toBe(403);
      expect(await asJob(`POST ${repo}/statuses/${run.head_sha}`, { state: "success" })).toBe(403);
      await job.finish({ log: "Is it hunter2?\n" });
    }
    return [...names].sort();
  }
  expect(await playAll()).toEqual(["call / inner", "own"]);
  await driver.post("rerun");
  expect(await playAll()).toEqual(["call / inner", "own"]);
  const deployments = await world.must(`GET ${repo}/deployments`);
  expect(deployments.map(({ ref }) => ref)).toEqual(["refs/pull/1/head", "refs/pull/1/head"]);
  await seedWorkflow(world, workflowFile({ smoke: {} }, { on: "deployment_status" }), "smoke.yml");
  await world.must(`POST ${repo}/deployments/${deployments[0].id}/statuses`, { body: { state: "success" } });
  expect(await newRuns()).toEqual([]);
  // A mask would confirm the guess.
  const { headers } = await world.request(`GET ${repo}/actions/jobs/${(await driver.job("own")).id}/logs`, {
    token: "ada",
  });
  expect(await (await world.fetch(new Request(headers.get("location")))).text()).toContain("Is it hunter2?");

  await world.must(`DELETE ${fork}`, { token: "dee" });
  expect((await driver.get()).head_repository).toBeNull();
});

test("a fork's main is not the repository's main, even once it is merged", async () => {
  const { world, repo, runner, newRuns, offer } = await base();
  const deployment_branch_policy = { protected_branches: false, custom_branch_policies: true };
  await world.must(`PUT ${repo}/environments/production`, { body: { deployment_branch_policy } });
  await world.must(`POST ${repo}/environments/production/deployment-branch-policies`, { body: { name: "main" } });
  const concurrency = { group: "release", "cancel-in-progress": true };
  const elsewhere = { "runs-on": "elsewhere" };
  await seedWorkflow(world, workflowFile({ ship: elsewhere }, { name: "Release", concurrency }), "release.yml");
  for (const [name, branches] of [
    ["main", ["main"]],
    ["any", ["**"]],
  ]) {
    const on = { workflow_run: { workflows: ["Mine"], types: ["completed"], branches } };
    await seedWorkflow(world, workflowFile({ follow: elsewhere }, { name: `After ${name}`, on }), `after-${name}.yml`);
  }
  const release = await dispatch(world, { file: "release.yml" });
  await newRuns();
  const jobs = { build: { concurrency }, deploy: { environment: "production" }, invent: { environment: "new" } };
  const on = { pull_request: { types: ["opened", "closed"] } };
  await offer("dee", ci, workflowFile(jobs, { name: "Mine", on, concurrency }));

  async function play(key) {
    const [{ driver, check_suite_id }] = await newRuns();
    expect(await driver.jobStates()).toEqual({ build: "queued", deploy: "failure", invent: "failure" });
    expect((await driver.job("deploy")).failure_reason).toContain("refs/pull/1/merge may not deploy");
    expect((await world.must(`GET ${repo}/check-suites/${check_suite_id}`)).head_branch).toBeNull();
    const job = await runner.claim();
    const request = { params: { path: { job_id: job.id }, query: { key, version: "1" } }, body: new Uint8Array(1) };
    expect((await runner.client.PUT("/ext/runner/jobs/{job_id}/cache", request)).data.ref).toBe("refs/pull/1/merge");
    await job.finish({ artifacts: { [key]: { a: "a" } } });
    expect((await newRuns()).map(({ name }) => name)).toEqual(["After any"]);
    return (await world.must(`GET ${repo}/actions/workflows`)).workflows.map(({ name }) => name);
  }
  expect(await play("open")).not.toContain("Mine");
  await world.must(`PUT ${repo}/pulls/1/merge`, { body: {} });
  expect(await play("merged")).toContain("Mine");

  expect(await release.state()).toBe("queued");
  expect((await world.must(`GET ${repo}/environments`)).total_count).toBe(1);
  const [{ workflow_run }] = (await world.must(`GET ${repo}/actions/artifacts`)).artifacts;
  expect(workflow_run.head_repository_id).toBe((await world.must("GET /repos/dee/widgets")).id);
});

test("a fork neither registers a workflow nor reaches a group's selected one", async () => {
  const { world, repo, newRuns, offer } = await base();
  await offer("dee", ci, onPulls({ build: { "runs-on": "secure" } }, { name: "Theirs" }));
  const [{ workflow_id }] = await newRuns();
  const workflow = () => world.must(`GET ${repo}/actions/workflows/${workflow_id}`);
  expect(await workflow()).toMatchObject({ name: ci, state: "deleted" });
  await addBranch(world, repo, "own", ci, workflowFile({ build: {} }, { name: "Ours", on: "push" }));
  expect(await workflow()).toMatchObject({ name: "Ours", state: "active" });

  const selected_workflows = [`acme/widgets/${ci}@main`, `acme/widgets/${ci}@refs/pull/1/merge`];
  const body = { name: "Secure", allows_public_repositories: true, restricted_to_workflows: true, selected_workflows };
  const group = await world.must("POST /orgs/acme/actions/runner-groups", { body });
  expect(await (await startRunner(world, { groupId: group.id, labels: ["secure"] })).claim()).toBeUndefined();
});

test("the approval policy holds a contributor's runs, push after push", async () => {
  const { world, repo, runner, newRuns, states, offer } = await base();
  const on = { pull_request: { types: ["opened", "synchronize", "labeled"] } };
  await seedWorkflow(world, workflowFile({ build: {} }, { on }));
  await seedWorkflow(
    world,
    workflowFile({ follow: {} }, { name: "After", on: { workflow_run: { workflows: ["CI"], types: ["completed"] } } }),
    "after.yml",
  );
  const setPolicy = (holder, approval_policy) =>
    world.must(`PUT ${holder}/actions/permissions/fork-pr-contributor-approval`, { body: { approval_policy } });
  const fork = await offer("cy", "a.txt", "a");
  let pushes = 0;
  const push = async (from = fork, token = "cy", branch = "main") => {
    await putFile(world, from, branch, `${++pushes}.txt`, "text", token);
    return states();
  };

  const [{ driver, conclusion }, ...followers] = await newRuns();
  expect([conclusion, followers, await runner.claim()]).toEqual(["action_required", [], undefined]);
  for (const token of ["cy", "dee"]) expect((await driver.post("approve", undefined, token)).status).toBe(403);
  expect((await driver.post("rerun")).status).toBe(403);
  expect((await driver.post("approve", undefined, "bo")).status).toBe(201);
  expect(await runner.claim()).toMatchObject({ from_fork: true, secrets: {} });
  expect((await driver.post("approve")).status).toBe(403);
  expect(await push()).toEqual(["action_required"]);

  // A label is no approval, but whoever set it may give one.
  await world.must(`POST ${repo}/issues/1/labels`, { body: { labels: ["bug"] } });
  const [labelled] = await newRuns();
  expect([labelled.conclusion, (await labelled.driver.post("approve")).status]).toEqual(["action_required", 201]);

  await setPolicy("/orgs/acme", "first_time_contributors_new_to_github");
  expect(await push()).toEqual(["action_required"]);
  await world.write((db) => db.updateTable("accounts").set({ created_at: "2020-01-01T00:00:00Z" }).execute());
  expect(await push()).toEqual(["queued"]);
  await setPolicy(repo, "first_time_contributors");
  expect(await push()).toEqual(["action_required"]);

  // A member's pull request runs, but not with a stranger's push.
  const members = await forkFor(world, "dee");
  await addPull(world, { from: members, token: "dee" });
  expect(await states()).toEqual(["queued"]);
  await world.write(async (db) => {
    const { id } = await db.selectFrom("repos").select("id").orderBy("id", "desc").executeTakeFirstOrThrow();
    await db.insertInto("collaborators").values({ repo_id: id, user_id: 3, role: 3 }).execute();
  });
  expect(await push(members, "cy", "topic")).toEqual(["action_required"]);

  await world.must(`PUT ${repo}/pulls/1/merge`, { body: {} });
  await addPull(world, { from: fork, token: "cy", branch: "again" });
  expect(await states()).toEqual(["queued"]);
  await setPolicy("/orgs/acme", "all_external_contributors");
  expect(await push(fork, "cy", "again")).toEqual(["action_required"]);
});

test("a private repository runs forks only as far as every level allows", async () => {
  const { world, repo, runner, newRuns, states, offer } = await base("acme/vault");
  const allow = (holder, body) =>
    world.must(`PUT ${holder}/actions/permissions/fork-pr-workflows-private-repos`, {
      body: { run_workflows_from_fork_pull_requests: true, ...body },
    });
  const permissions = { contents: "write" };
  await seedWorkflow(world, onPulls({ build: {} }, { permissions }), "ci.yml", "acme/vault");
  await world.must(`PUT ${repo}/collaborators/dee`, { body: { permission: "pull" } });
  const fork = await offer("dee", "a.txt", "a");
  expect(await states()).toEqual([]);

  await allow("/orgs/acme", { require_approval_for_fork_pr_workflows: true });
  await putFile(world, fork, "main", "b.txt", "b", "dee");
  const [{ driver, conclusion }] = await newRuns();
  expect(conclusion).toBe("action_required");
  async function given(action) {
    expect((await driver.post(action)).status).toBe(201);
    const job = await runner.claim();
    await job.finish();
    return [job.permissions.contents, job.secrets.KEY, job.variables.REGION];
  }
  expect(await given("approve")).toEqual(["read", undefined, undefined]);
  const trusting = { send_write_tokens_to_workflows: true, send_secrets_and_variables: true };
  await allow("/orgs/acme", { ...trusting, require_approval_for_fork_pr_workflows: false });
  expect(await given("rerun")).toEqual(["write", "hunter2", "north"]);
  await allow(repo, { send_secrets_and_variables: false });
  expect(await given("rerun")).toEqual(["write", undefined, undefined]);

  await putFile(world, fork, "main", "c.txt", "c", "dee");
  const [queued] = await newRuns();
  expect(queued.status).toBe("queued");
  await allow("/orgs/acme", { run_workflows_from_fork_pull_requests: false });
  expect([await runner.claim(), await queued.driver.state()]).toEqual([undefined, "cancelled"]);
  expect((await driver.post("rerun")).status).toBe(403);
});

test("a fork that offers a branch's commit does not replace that commit's failed check", async () => {
  const { world, repo, newRuns } = await base();
  await seedWorkflow(world, onPulls({ test: { if: "github.event.pull_request.head.repo.fork == false" } }));
  const rule = {
    type: "required_status_checks",
    parameters: { required_status_checks: [{ context: "test" }], strict_required_status_checks_policy: false },
  };
  const conditions = { ref_name: { include: ["~DEFAULT_BRANCH"], exclude: [] } };
  await world.must(`POST ${repo}/rulesets`, { body: { name: "CI", enforcement: "active", conditions, rules: [rule] } });
  const own = await addPull(world);
  await (await newRuns())[0].driver.finish("test", "failure");

  await forkFor(world, "dee");
  await world.runJobs();
  await world.must(`POST ${repo}/pulls`, { token: "dee", body: { title: "Same", head: "dee:topic", base: "main" } });
  const [copy] = await newRuns();
  expect([copy.head_sha, await copy.driver.jobStates()]).toEqual([own.head.sha, { test: "skipped" }]);
  expect((await world.request(`PUT ${own.url}/merge`, { token: "bo", body: {} })).status).toBe(405);
  const failing = await world.must("GET /search/issues?q=repo:acme/widgets+is:pr+status:failure");
  expect(failing.items.map(({ number }) => number)).toContain(own.number);
});
