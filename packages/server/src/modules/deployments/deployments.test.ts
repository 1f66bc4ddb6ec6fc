import { expect, test } from "vitest";
import { listening } from "../../test-support/listening.ts";
import { putFile } from "../../test-support/merges.ts";
import { outcome, Pushes, widgets } from "../../test-support/ref-rules.ts";
import { seedWorkflow, workflowFile } from "../../test-support/runs.ts";
import { startWorld, type World } from "../../test-support/world.ts";

const deployments = `${widgets}/deployments`;
const request = (world: World, body: object, token = "ada") =>
  world.request(`POST ${deployments}`, { token, body: { ref: "main", ...body } });

async function deploy(world: World, body: object, state?: string) {
  const made = await world.must(`POST ${deployments}`, { body: { ref: "main", ...body } });
  if (state) await world.must(`POST ${made.statuses_url}`, { body: { state } });
  return made;
}

const statesOf = async (world: World, { statuses_url }) =>
  (await world.must(`GET ${statuses_url}`)).map(({ state }) => state);

const write = (world: World, branch: string, path: string, text: string) =>
  world.must(`PUT ${widgets}/contents/${path}`, { body: { message: "Add", branch, content: btoa(text) } });

test("a deployment and its statuses are stored, filtered and sent to hooks", async () => {
  const { world, hear, send } = await listening(widgets);
  const first = await deploy(world, { payload: { performed_via_app: [{ a: 1 }] } });
  const { sha } = await send(`GET ${widgets}/commits/main`);
  expect(first).toMatchObject({ sha, task: "deploy", environment: "production", production_environment: true });
  const status = { state: "success", target_url: "https://ci.example/1", environment: "Canary" };
  const made = await send(`POST ${first.statuses_url}`, status);
  expect(await send(`GET ${made.url}`)).toMatchObject({ ...status, log_url: status.target_url, environment_url: "" });
  await send(`POST ${first.statuses_url}`, { state: "inactive" });
  expect(await hear("deployment.created", "deployment_status.created")).toMatchObject([
    { deployment: { payload: { performed_via_app: [{ a: 1 }] }, creator: { login: "ada" } }, workflow_run: null },
    { deployment: { environment: "Canary", original_environment: "production" }, deployment_status: status },
  ]);

  const second = await deploy(world, { ref: sha, task: "migrate", payload: "text" });
  const listed = async (query: string) => (await send(`GET ${deployments}?${query}`)).map(({ id }) => id);
  expect([second.payload, await listed(`sha=${sha}`)]).toEqual(["text", [second.id, first.id]]);
  expect(await listed("environment=canary")).toEqual([first.id]);
  expect([await listed("task=migrate"), await listed("ref=main")]).toEqual([[second.id], [first.id]]);

  for (const body of [{ ref: "nowhere" }, { environment: " " }, { payload: { big: "x".repeat(70_000) } }])
    expect((await request(world, body)).status).toBe(422);
  const script = { state: "success", environment_url: "javascript:alert(1)" };
  expect((await world.request(`POST ${first.statuses_url}`, { token: "ada", body: script })).status).toBe(422);
  for (const path of [`${second.statuses_url}/${made.id}`, `/repos/acme/vault/deployments/${first.id}`])
    expect((await world.request(`GET ${path}`, { token: "ada" })).status).toBe(404);
  expect((await send(`GET ${widgets}/environments`)).environments).toMatchObject([
    { name: "production" },
    { name: "Canary" },
  ]);
});

test("a success makes earlier ones inactive, which can then be deleted", async () => {
  const world = await startWorld();
  const staging = { environment: "staging" };
  const kept = [
    await deploy(world, { ...staging, transient_environment: true }, "success"),
    await deploy(world, { ...staging, production_environment: true }, "success"),
    await deploy(world, { environment: "qa" }, "success"),
  ];
  const [old, next] = [await deploy(world, staging, "success"), await deploy(world, staging)];
  const remove = async ({ url }) => (await world.request(`DELETE ${url}`, { token: "ada" })).status;
  await world.must(`POST ${next.statuses_url}`, { body: { state: "success", auto_inactive: false } });
  expect(await remove(old)).toBe(422);

  await world.must(`POST ${next.statuses_url}`, { body: { state: "success" } });
  expect(await statesOf(world, old)).toEqual(["inactive", "success"]);
  for (const deployment of kept) expect(await statesOf(world, deployment)).toEqual(["success"]);
  expect([await remove(old), await remove(old), await remove(kept[2])]).toEqual([204, 404, 204]);
});

test("the commit's contexts must have passed, and it must have the default branch", async () => {
  const world = await startWorld();
  const { sha } = await world.must(`GET ${widgets}/commits/main`);
  for (const [context, state] of Object.entries({ lint: "success", ci: "pending" }))
    await world.must(`POST ${widgets}/statuses/${sha}`, { body: { context, state } });
  expect(await request(world, {})).toMatchObject({
    status: 409,
    body: {
      message: 'Conflict: Commit status checks failed for main. Required status check "ci" is pending.',
      errors: [
        {
          field: "required_contexts",
          contexts: [
            { context: "lint", state: "success" },
            { context: "ci", state: "pending" },
          ],
        },
      ],
    },
  });
  const statusWith = async (...required_contexts) => (await request(world, { required_contexts })).status;
  expect([await statusWith("lint"), await statusWith(), await statusWith("absent")]).toEqual([201, 201, 409]);

  for (const name of ["topic", "clash"])
    await world.must(`POST ${widgets}/git/refs`, { body: { ref: `refs/heads/${name}`, sha } });
  for (const branch of ["main", "clash"]) await write(world, branch, "note.txt", branch);
  const narrow = await world.issue({ kind: "classic", user: "ada", scopes: ["repo_deployment"] });
  expect((await request(world, { ref: "topic" }, narrow)).status).toBe(403);
  expect((await request(world, { ref: "topic", auto_merge: false, required_contexts: [] }, narrow)).body.sha).toBe(sha);
  expect((await request(world, { ref: "clash" })).body.message).toBe("Conflict merging main into clash.");
  expect((await request(world, { ref: sha })).body.message).toContain(`Conflict merging main into ${sha}.`);
  expect(await request(world, { ref: "topic" })).toMatchObject({
    status: 202,
    body: { message: "Auto-merged main into topic on deployment." },
  });
  const merge = await world.must(`GET ${widgets}/commits/topic`);
  expect([merge.parents.length, (await deploy(world, { ref: "topic" })).sha]).toEqual([2, merge.sha]);
});

test("a required deployment counts until a status says otherwise, also once a newer one has replaced it", async () => {
  const pushes = await Pushes.start();
  const { world } = pushes;
  const parameters = { required_deployment_environments: ["Staging"] };
  await pushes.ruleset([{ type: "required_deployments", parameters }]);
  const sha = await pushes.commit();
  const { statuses_url } = await deploy(world, { ref: sha, environment: "staging", auto_merge: false }, "success");
  await deploy(world, { environment: "staging" }, "success");
  expect(await outcome(pushes.create("heads/a", "bo", sha))).toBe("ok");
  await world.must(`POST ${statuses_url}`, { body: { state: "inactive" } });
  expect(await outcome(pushes.create("heads/b", "bo", sha))).toBe("Missing successful active Staging deployment.");
});

test("deployments and dispatches start workflows, but a loose commit's own files are not used", async () => {
  const world = await startWorld();
  const on = { deployment: null, deployment_status: null, repository_dispatch: { types: ["parts"] } };
  const called = (jobs) => workflowFile(jobs, { on: "workflow_call" });
  await seedWorkflow(world, called({ ship: { environment: "qa" } }), "called.yml");
  const call = { uses: "./.github/workflows/called.yml", "runs-on": undefined, steps: undefined };
  await seedWorkflow(world, workflowFile({ call }, { on }));
  let seen = 0;
  async function newRuns() {
    await world.runJobs();
    const runs = (await world.must(`GET ${widgets}/actions/runs`)).workflow_runs.reverse().slice(seen);
    seen += runs.length;
    return runs;
  }
  const { statuses_url } = await deploy(world, {}, "success");
  await world.must(`POST ${statuses_url}`, { body: { state: "inactive" } });
  expect(await newRuns()).toMatchObject([{ event: "deployment", head_branch: "main" }, { event: "deployment_status" }]);

  const permissions = { contents: "write", deployments: "write" };
  const token = await world.issue({ kind: "workflow", repository: "acme/widgets", permissions });
  expect((await request(world, { required_contexts: [] }, token)).status).toBe(201);
  const dispatch = (body: object) => world.request(`POST ${widgets}/dispatches`, { token, body });
  for (const event_type of ["other", "parts"]) await dispatch({ event_type });
  const client_payload = Object.fromEntries(Array.from({ length: 11 }, (_, index) => [`key${index}`, 1]));
  expect((await dispatch({ event_type: "parts", client_payload })).status).toBe(422);
  expect(await newRuns()).toMatchObject([{ event: "repository_dispatch", display_title: "parts" }]);

  const main = await world.must(`GET ${widgets}/commits/main`);
  await world.must(`POST ${widgets}/git/refs`, { body: { ref: "refs/heads/loose", sha: main.sha } });
  await putFile(world, widgets, "loose", ".github/workflows/called.yml", called({ steal: {} }));
  const own = workflowFile({ steal: {} }, { on: "deployment", name: "Own" });
  const { commit } = await write(world, "loose", ".github/workflows/own.yml", own);
  await deploy(world, { ref: commit.sha });
  expect((await newRuns()).map(({ name }) => name)).toEqual(["CI", "Own"]);
  await world.must(`DELETE ${widgets}/git/refs/heads/loose`);
  await deploy(world, { ref: commit.sha, required_contexts: [] });
  const runs = await newRuns();
  expect(runs).toMatchObject([{ name: "CI", head_sha: commit.sha }]);
  expect((await world.must(`GET ${runs[0].jobs_url}`)).jobs).toMatchObject([{ name: "call / ship", status: "queued" }]);
});
