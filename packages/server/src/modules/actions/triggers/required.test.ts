import { expect, test } from "vitest";
import { calling, fileWith, seedReusable } from "../../../test-support/calls.ts";
import { addBranch, tipOf } from "../../../test-support/merges.ts";
import { settled, tryMerge } from "../../../test-support/merging.ts";
import { addPull, forkFor } from "../../../test-support/pulls.ts";
import { outcome, Pushes, widgets } from "../../../test-support/ref-rules.ts";
import { RunDriver, seedWorkflow } from "../../../test-support/runs.ts";
import { startRunner } from "../../../test-support/workflows.ts";

const path = ".github/workflows/ci.yml";
const policy = "/repos/acme/policy";
const onlyMain = { ref_name: { include: ["~DEFAULT_BRANCH"] }, repository_name: { include: ["widgets"] } };
const rules = (workflows) => [{ type: "workflows", parameters: { workflows } }];

/** acme/policy has `ci.yml` with this text. */
async function start(text) {
  const pushes = await Pushes.start();
  const { world } = pushes;
  const { id } = await world.must("POST /orgs/acme/repos", { body: { name: "policy", auto_init: true } });
  await seedWorkflow(world, text, "ci.yml", "acme/policy");
  const require = (workflows, fields) => pushes.ruleset(rules(workflows), { conditions: onlyMain, ...fields });
  let seen = 0;
  /** Those since the last call, oldest first. */
  async function newRuns() {
    await world.runJobs();
    const { workflow_runs } = await world.must(`GET ${widgets}/actions/runs`);
    const runs = workflow_runs.filter(({ id, event }) => id > seen && event !== "push").reverse();
    seen = runs.at(-1)?.id ?? seen;
    return runs.map((run) => Object.assign(new RunDriver(world, run.id), { shown: run }));
  }
  return { pushes, world, require, newRuns, source: { path, repository_id: id } };
}

async function expectBlocked(world, reason) {
  const { mergeable_state } = await settled(world, 1);
  expect([mergeable_state, await tryMerge(world, 1)]).toEqual(["blocked", expect.stringContaining(reason)]);
}

test("only the rule's own run on the head allows the merge, and the target cannot replace or disable it", async () => {
  const never = { types: ["labeled"], branches: ["other"], paths: ["none"] };
  const grouped = { concurrency: { group: "ci", "cancel-in-progress": true } };
  const { pushes, world, require, newRuns, source } = await start(
    fileWith({ pull_request: never }, { scan: calling("scan.yml") }, grouped),
  );
  await seedReusable(world, "scan.yml", { deep: { steps: [{ run: "the policy's" }] } }, { repo: "acme/policy" });
  await seedReusable(world, "scan.yml", { deep: {} });
  await seedWorkflow(world, fileWith("pull_request", { scan: calling("scan.yml") }, grouped));
  await require([source]);
  expect(await outcome(pushes.move("ada"))).toBe(`Required workflows must pass on a pull request: ${path}.`);

  const { head } = await addPull(world);
  const [required, own] = await newRuns();
  expect(required.shown).toMatchObject({
    name: "CI",
    path,
    event: "pull_request",
    head_sha: head.sha,
    status: "queued",
  });
  await own.finish("scan / deep");
  await world.must(`POST ${widgets}/statuses/${head.sha}`, { body: { state: "success", context: "scan / deep" } });
  await expectBlocked(world, `Required workflow "${path}" has not finished (run ${required.id}).`);

  const disable = `PUT ${widgets}/actions/workflows/${required.shown.workflow_id}/disable`;
  const disabling = await world.request(disable, { token: "ada" });
  expect([disabling.status, disabling.body.message]).toEqual([403, "A required workflow cannot be disabled."]);
  const page = `http://forge.test/acme/widgets/actions/workflows/${required.shown.workflow_id}`;
  expect(await world.must(`GET ${widgets}/actions/workflows/${required.shown.workflow_id}`)).toMatchObject({
    html_url: page,
    badge_url: `${page}/badge.svg`,
  });
  const { workflows } = await world.must(`GET ${widgets}/actions/workflows`);
  expect(workflows.map(({ id }) => id)).not.toContain(required.shown.workflow_id);
  await world.must(`PUT ${widgets}/actions/workflows/ci.yml/disable`);
  await world.must(`PUT ${widgets}/actions/permissions`, { body: { enabled: false } });

  const job = await (await startRunner(world)).claim();
  expect(job.steps).toMatchObject([{ name: "Run the policy's" }]);
  expect(job.contexts.github).toMatchObject({
    repository: "acme/widgets",
    ref: "refs/pull/1/merge",
    workflow_ref: `acme/policy/${path}@refs/heads/main`,
    workflow_sha: await tipOf(world, policy),
  });
  await job.finish({ conclusion: "failure" });
  await expectBlocked(world, `ended as failure (run ${required.id}).`);
  await required.post("rerun");
  await required.finish("scan / deep");
  expect((await settled(world, 1)).mergeable_state).toBe("clean");

  const change = { message: "More [skip ci]", content: btoa("more"), branch: "topic" };
  await world.must(`PUT ${widgets}/contents/more.txt`, { body: change });
  const [next, ...others] = await newRuns();
  expect(others).toEqual([]);
  await expectBlocked(world, `has not finished (run ${next.id}).`);
  await next.finish("scan / deep");
  expect(await tryMerge(world, 1)).toBe("ok");
});

test("the rule chooses the version, a new base starts the run, and a file that cannot run says why", async () => {
  const { world, require, newRuns, source } = await start(fileWith("pull_request", { first: {} }));
  const sha = await tipOf(world, policy);
  await seedWorkflow(world, fileWith("pull_request_target", { second: {} }), "ci.yml", "acme/policy");
  await world.must(`POST ${policy}/git/refs`, { body: { ref: "refs/tags/v2", sha: await tipOf(world, policy) } });
  await seedWorkflow(world, fileWith("push", { third: {} }), "ci.yml", "acme/policy");
  await seedWorkflow(world, "on: push\njobs: { a: { runs-on: x, steps: [{ run: make }] } }", "ci.yml", "acme/vault");
  const vault = await world.must("GET /repos/acme/vault");
  await require([{ ...source, ref: "main", sha }]);
  const second = await require([{ ...source, ref: "v2" }]);
  const unusable = [source, { ...source, ref: "gone" }, { path, repository_id: vault.id }];
  await require(unusable, { enforcement: "evaluate" });

  await addBranch(world, widgets, "free", "free.txt");
  await addPull(world, { body: { base: "free" } });
  expect(await newRuns()).toEqual([]);
  await world.must(`PATCH ${widgets}/pulls/1`, { body: { base: "main" } });
  const [target, pinned, ...failed] = await newRuns();
  const notFound = `${path}: The required workflow does not exist where its ruleset says, or is not shared with this repository.`;
  expect(failed.map(({ shown }) => shown.failure_reason)).toEqual([
    `acme/policy/${path}: A required workflow needs "on: pull_request" or "pull_request_target".`,
    notFound,
    notFound,
  ]);
  expect([target.shown.event, pinned.shown.event]).toEqual(["pull_request_target", "pull_request"]);
  await pinned.finish("first");
  await target.finish("second");
  await world.must(`PATCH ${widgets}/pulls/1`, { body: { title: "Renamed" } });
  expect([await newRuns(), (await settled(world, 1)).mergeable_state]).toEqual([[], "clean"]);

  await world.must(`PUT /orgs/acme/rulesets/${second.id}`, { body: { rules: rules([{ ...source, ref: "v3" }]) } });
  await expectBlocked(world, "has not run on the head commit. Push or reopen to start it.");
  await world.must(`PATCH ${policy}`, { body: { private: true } });
  await pinned.post("rerun");
  expect(await pinned.get()).toMatchObject({ conclusion: "startup_failure", failure_reason: notFound });
});

test("a fork's pull request runs it untrusted, and the run counts for that pull request alone", async () => {
  const { world, require, newRuns, source } = await start(fileWith("pull_request", { scan: {} }));
  await require([source]);
  const fork = await forkFor(world, "cy");
  await addPull(world, { from: fork, token: "cy" });
  const [held] = await newRuns();
  await expectBlocked(world, `is waiting for approval (run ${held.id}).`);
  await held.post("approve");
  const job = await (await startRunner(world)).claim();
  expect(job).toMatchObject({ from_fork: true, name: "scan" });
  const { node_id } = await settled(world, 1);
  const enable =
    "mutation($id: ID!) { enablePullRequestAutoMerge(input: { pullRequestId: $id }) { clientMutationId } }";
  await world.must(`PATCH ${widgets}`, { body: { allow_auto_merge: true } });
  await world.must("POST /graphql", { body: { query: enable, variables: { id: node_id } } });

  await world.must(`POST ${fork}/git/refs`, {
    token: "cy",
    body: { ref: "refs/heads/twin", sha: held.shown.head_sha },
  });
  await world.must(`POST ${widgets}/pulls`, { token: "cy", body: { title: "Twin", head: "cy:twin", base: "main" } });
  const [twin] = await newRuns();
  await twin.post("approve");
  await twin.finish("scan");
  await expectBlocked(world, `has not finished (run ${held.id}).`);
  await job.finish();
  expect((await settled(world, 1)).merged).toBe(true);
});
