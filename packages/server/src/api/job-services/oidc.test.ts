import { createLocalJWKSet, decodeJwt, jwtVerify } from "jose";
import { expect, test } from "vitest";
import { StepClient } from "../../test-support/job-services.ts";
import { seedWorkflow, workflowFile } from "../../test-support/runs.ts";
import { claimNewJob } from "../../test-support/workflows.ts";
import { origin, startWorld } from "../../test-support/world.ts";

const issuer = `${origin}/_services/token`;
const jobWith = (keys) => `build: { runs-on: self-hosted, steps: [{ run: make }], ${keys} }`;
const allowed = "permissions: { id-token: write }";
const stepOf = async (world, jobs) => new StepClient(world, (await claimNewJob(world, jobs)).job);

test("a job with id-token: write gets tokens that verify through discovery, also after a restore, until it ends", async () => {
  const world = await startWorld();
  const { job } = await claimNewJob(world, jobWith(allowed));
  const step = new StepClient(world, job);
  const discovery = (await world.request(`GET ${issuer}/.well-known/openid-configuration`)).body;
  const [keys, token] = await Promise.all([world.request(`GET ${discovery.jwks_uri}`), step.idToken()]);
  expect(Object.keys(keys.body.keys[0]).sort()).toEqual(["alg", "e", "kid", "kty", "n", "use"]);
  const verify = ({ body }, audience) =>
    jwtVerify(body.value, createLocalJWKSet(keys.body), { issuer, audience, currentDate: new Date(world.now) });
  const { payload } = await verify(token, `${origin}/acme`);
  expect(payload).toMatchObject({
    sub: "repo:acme/widgets:ref:refs/heads/main",
    actor: "ada",
    event_name: "workflow_dispatch",
    run_id: String(job.run_id),
    ref_protected: "false",
    repository_visibility: "public",
    job_workflow_ref: payload.workflow_ref,
    exp: Date.parse(world.now) / 1000 + 300,
  });
  expect(discovery.claims_supported).toEqual(expect.arrayContaining(Object.keys(payload)));
  await verify(await step.idToken("&audience=api%3A%2F%2Fcloud"), "api://cloud");

  const restored = await startWorld({ snapshot: await world.forgeline.snapshot() });
  await verify(await new StepClient(restored, job).idToken(), `${origin}/acme`);

  const { ACTIONS_RUNTIME_TOKEN, ACTIONS_ID_TOKEN_REQUEST_URL: url } = step.env;
  for (const token of [undefined, job.token, ACTIONS_RUNTIME_TOKEN]) {
    expect((await world.request(`GET ${url}`, { token })).status).toBe(401);
  }
  await job.finish({ conclusion: "success" });
  expect((await step.idToken()).status).toBe(401);

  const body = { default_workflow_permissions: "write" };
  for (const level of ["orgs/acme", "repos/acme/widgets"]) {
    await world.must(`PUT /${level}/actions/permissions/workflow`, { body });
  }
  for (const keys of ["name: default", "permissions: read-all"]) {
    expect((await stepOf(world, jobWith(keys))).env).not.toHaveProperty("ACTIONS_ID_TOKEN_REQUEST_TOKEN");
  }
});

test("the subject names the environment, and follows the templates", async () => {
  const world = await startWorld();
  const deploy = { "runs-on": "self-hosted", environment: "eu:west" };
  await seedWorkflow(world, workflowFile({ deploy }, { on: "workflow_call" }), "deploy.yml");
  const step = await stepOf(world, `call: { uses: ./.github/workflows/deploy.yml, ${allowed} }`);
  const subject = async () => decodeJwt((await step.idToken()).body.value).sub;
  const customize = (level, body) => world.must(`PUT /${level}/actions/oidc/customization/sub`, { body });

  await customize("orgs/acme", { include_claim_keys: ["repository_owner", "job_workflow_ref"] });
  expect(await subject()).toBe("repo:acme/widgets:environment:eu%3Awest");
  await customize("repos/acme/widgets", { use_default: false });
  expect(await subject()).toBe(
    "repository_owner:acme:job_workflow_ref:acme/widgets/.github/workflows/deploy.yml@refs/heads/main",
  );
  await customize("repos/acme/widgets", { use_default: false, include_claim_keys: ["context", "ref", "repo"] });
  expect(await subject()).toBe("environment:eu%3Awest:ref:refs/heads/main:repo:acme/widgets");
  await customize("repos/acme/widgets", { use_default: false, include_claim_keys: ["constructor"] });
  expect(await step.idToken()).toMatchObject({
    status: 400,
    body: { message: expect.stringContaining("constructor") },
  });
});
