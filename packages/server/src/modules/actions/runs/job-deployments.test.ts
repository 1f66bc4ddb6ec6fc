import { expect, test } from "vitest";
import { appJwt, appKeys } from "../../../test-support/app-jwt.ts";
import { overhearing } from "../../../test-support/listening.ts";
import { widgets } from "../../../test-support/ref-rules.ts";
import { dispatch, type RunDriver, runOf } from "../../../test-support/runs.ts";
import { startRunner } from "../../../test-support/workflows.ts";
import { startWorld, type World } from "../../../test-support/world.ts";

const production = `${widgets}/environments/production`;
const rules = `${production}/deployment_protection_rules`;
const ship = { ship: { environment: "production" } };

async function statusesOf(world: World, environment: string) {
  const [newest] = await world.must(`GET ${widgets}/deployments?environment=${environment}`);
  return newest && (await world.must(`GET ${newest.statuses_url}`)).reverse();
}
const statesOf = async (world: World, environment: string) =>
  (await statusesOf(world, environment))?.map(({ state }) => state);

async function addApp(world: World, slug: string, events: string[], level = "write") {
  const permissions = { deployments: level, contents: "read" };
  const webhook = { url: `https://${slug}.example/` };
  const body = { slug, owner: "acme", permissions, events, webhook, public_key: appKeys().publicKey };
  const { id } = await world.must("POST /ext/apps", { body });
  const installation = await world.must(`PUT /ext/apps/${slug}/installations/acme`, {
    body: { repositories: ["widgets"] },
  });
  const token = await world.issue({ kind: "installation", app: slug, account: "acme" });
  const answer = async (run: RunDriver, fields: object) =>
    (await run.post("deployment_protection_rule", { environment_name: "Production", ...fields }, token)).status;
  const enable = () => world.request(`POST ${rules}`, { token: "ada", body: { integration_id: id } });
  return { id, installation, answer, enable };
}

test("a job's deployment follows it, and gets the URL that its runner worked out", async () => {
  const world = await startWorld();
  // biome-ignore lint/suspicious/noTemplateCurlyInString: a workflow's expression
  const url = "https://${{ steps.up.outputs.host }}/";
  const run = await runOf(world, {
    shown: { environment: { name: "qa", url } },
    secret: { environment: { name: "hidden", url } },
    quiet: { environment: { name: "quiet", deployment: false } },
    stopped: { environment: "stopped" },
  });
  const runner = await startRunner(world, { repo: "acme/widgets", labels: ["ubuntu-latest"] });
  const shown = await runner.claim();
  expect(shown.environment_url).toBe(url);
  await shown.finish({ conclusion: "success", environment_url: "https://qa.example/" });
  const secret = await runner.claim();
  await secret.finish({ conclusion: "failure", environment_url: `https://qa.example/?key=${secret.token}` });
  await run.post("cancel");

  const log_url = (await run.job("shown")).html_url;
  expect(await statusesOf(world, "qa")).toMatchObject([
    { state: "queued", log_url, creator: { login: "ada" } },
    { state: "in_progress", environment_url: "" },
    { state: "success", environment_url: "https://qa.example/", creator: { login: "ada" } },
  ]);
  expect((await statusesOf(world, "hidden")).at(-1)).toMatchObject({ state: "failure", environment_url: "" });
  expect([await statesOf(world, "quiet"), await statesOf(world, "stopped")]).toEqual([undefined, ["queued", "error"]]);
  await world.must(`DELETE ${run.path}`);
  expect((await statusesOf(world, "qa")).at(-1)).toMatchObject({ state: "success", log_url: "" });
});

test("apps hear of reviews, custom rules and dispatches, and a repository's hook does not", async () => {
  const { world, hear, send, posts } = await overhearing();
  const appsOnly = ["deployment_protection_rule", "deployment_review", "repository_dispatch"];
  await send(`POST ${widgets}/hooks`, {
    events: appsOnly,
    config: { url: "https://ci.example/", content_type: "json" },
  });
  await addApp(world, "bystander", ["deployment_protection_rule"]);
  const gate = await addApp(world, "gate", [...appsOnly, "deployment", "deployment_status"]);
  const reviewers = [
    { type: "User", id: 2 },
    { type: "Team", id: 1 },
  ];
  const { id } = await send(`PUT ${production}`, { reviewers });
  await gate.enable();
  await world.runJobs();
  posts.splice(0);

  const run = await runOf(world, ship);
  const asked = [
    "deployment.created",
    "deployment_status.created",
    "deployment_review.requested",
    "deployment_protection_rule.requested",
  ];
  const [made, waiting, review, request] = await hear(...asked);
  expect(made).toMatchObject({ workflow_run: { id: run.id }, workflow: { name: "CI" } });
  expect([waiting.deployment_status.state, review.reviewers.length]).toEqual(["waiting", 2]);
  expect(request).toMatchObject({ environment: "production", deployment: { id: made.deployment.id } });
  expect(request.deployment_callback_url).toBe(`${made.workflow_run.url}/deployment_protection_rule`);

  const decide = (state: string) =>
    run.post("pending_deployments", { environment_ids: [id], state, comment: "Ok" }, "bo");
  expect((await decide("approved")).body).toEqual([await send(`GET ${made.deployment.url}`)]);
  expect(await hear("deployment_review.approved")).toMatchObject([{ approver: { login: "bo" }, comment: "Ok" }]);
  await gate.answer(run, { state: "rejected" });
  expect(await hear("deployment_status.created")).toMatchObject([{ deployment_status: { state: "failure" } }]);
  await run.post("rerun");
  await hear(...asked);
  await decide("rejected");
  await hear("deployment_review.rejected", "deployment_status.created");

  await send(`POST ${widgets}/dispatches`, { event_type: "sample", client_payload: { size: 2 } });
  expect(await hear("repository_dispatch.sample")).toMatchObject([{ branch: "main", client_payload: { size: 2 } }]);
});

test("a job waits until each rule's own app has approved it", async () => {
  const world = await startWorld();
  await world.must(`PUT ${production}`);
  const events = ["deployment_protection_rule"];
  const [one, two] = [await addApp(world, "one", events), await addApp(world, "two", events)];
  const [deaf, mute] = [await addApp(world, "deaf", []), await addApp(world, "mute", events, "read")];
  await one.enable();
  const { available_custom_deployment_protection_rule_integrations: available } = await world.must(`GET ${rules}/apps`);
  expect(available).toMatchObject([{ slug: "two" }]);
  for (const app of [one, deaf, mute]) expect((await app.enable()).status).toBe(422);

  const quiet = { environment: { name: "production", deployment: false } };
  const run = await runOf(world, { ...ship, again: { ...ship.ship, needs: "ship" }, quiet });
  expect(await run.jobStates()).toEqual({ ship: "waiting", quiet: "failure" });
  expect([await two.answer(run, { state: "approved" }), await one.answer(run, {})]).toEqual([422, 422]);
  await two.enable();
  expect([await one.answer(run, { comment: "Looking" }), await one.answer(run, { state: "approved" })]).toEqual([
    204, 204,
  ]);
  expect([await one.answer(run, { state: "rejected" }), await run.state()]).toEqual([422, "waiting"]);
  await two.answer(run, { state: "approved", comment: "Calm" });
  await run.finish("ship");
  expect(await run.jobStates()).toMatchObject({ ship: "success", again: "waiting" });
  expect(await run.get("/approvals")).toMatchObject([
    { state: "pending", comment: "Looking", user: { login: "one[bot]" } },
    { state: "approved" },
    { state: "approved", comment: "Calm", user: { login: "two[bot]" } },
  ]);
});

test("a rule outlasts its app, until an administrator bypasses or deletes it", async () => {
  const world = await startWorld();
  const { id } = await world.must(`PUT ${production}`);
  const gate = await addApp(world, "gate", ["deployment_protection_rule"]);
  const rule = (await gate.enable()).body;
  const first = await runOf(world, ship);
  const [installation, token] = [`/app/installations/${gate.installation.id}`, await appJwt(world, "gate")];
  await world.must(`PUT ${installation}/suspended`, { token });
  expect(await gate.answer(first, { state: "approved" })).toBe(403);
  await world.must(`DELETE ${installation}`, { token });
  await world.must("DELETE /ext/apps/gate");
  await world.runJobs();
  const second = await dispatch(world);
  expect([await first.state(), await second.state()]).toEqual(["waiting", "waiting"]);
  expect(await world.must(`GET ${rules}/${rule.id}`)).toEqual(rule);

  const approval = { environment_ids: [id], state: "approved", comment: "" };
  expect((await first.post("pending_deployments", approval, "bo")).status).toBe(403);
  await first.post("pending_deployments", approval);
  expect([await first.state(), await second.state()]).toEqual(["queued", "waiting"]);
  await world.must(`DELETE ${rules}/${rule.id}`);
  expect(await statesOf(world, "production")).toEqual(["waiting", "queued"]);
});
