import { expect, test } from "vitest";
import { startControlledWorld } from "../../../test-support/controls.ts";
import { overhearing } from "../../../test-support/listening.ts";
import { signIn, visitor } from "../../../test-support/pages.ts";
import { seedWorkflow, workflowFile } from "../../../test-support/runs.ts";
import { claimNewJob } from "../../../test-support/workflows.ts";
import { startWorld } from "../../../test-support/world.ts";

const [home, api] = ["/acme/widgets", "/repos/acme/widgets"];
const markup = "<script>alert(1)</script>";

test("a person dispatches a workflow, finds its run, reviews its deployment and cancels it", async () => {
  const world = await startWorld();
  const { html_url } = await world.must(`PUT ${api}/environments/production`, {
    body: { reviewers: [{ type: "User", id: 2 }] },
  });
  const inputs = { level: { type: "number", description: markup }, dry: { type: "boolean" } };
  await seedWorkflow(
    world,
    workflowFile({ ship: { environment: "production" } }, { name: markup, on: { workflow_dispatch: { inputs } } }),
  );
  const [bo, cy] = [await signIn(world, "bo"), await signIn(world, "cy")];
  const workflow = await bo.get(`${home}/actions/workflows/ci.yml`);
  const refused = await workflow.submit("dispatch", { "inputs.level": "high" });
  expect([refused.status, refused.text]).toEqual([422, expect.stringContaining("must be a number")]);
  const run = await workflow.submit("dispatch", { "inputs.level": "3" });
  expect(run.text).toContain("waits for a review of its deployment");
  for (const { html } of [workflow, run]) expect(html).not.toContain(markup);
  expect((await bo.get(`${home}/actions?q=ALERT&status=waiting`)).text).toContain("1 run");
  expect((await bo.get(`${home}/actions?q=other`)).text).toContain("No runs match");

  expect((await cy.get(run.path)).forms.filter((action) => action.includes("/runs/"))).toEqual([]);
  expect((await cy.post(`${run.path}/cancel`)).status).toBe(403);
  const approved = await run.submit("Approve and deploy", { comment: "Go" });
  expect(await world.must(`GET /repos${run.path}/approvals`)).toMatchObject([{ state: "approved", comment: "Go" }]);
  const deployments = await bo.get(html_url);
  expect(deployments.text).toContain("1 deployment");
  expect((await bo.get(`${home}/deployments/activity_log/1`)).text).toContain("Deployment to production");
  const again = await (await approved.submit("Cancel run")).submit("Re-run failed jobs");
  expect(again.links).toContain(`${run.path}/attempts/2`);
  expect((await bo.get(`${run.path}/attempts/1`)).text).toContain("cancelled");

  const content = Buffer.from("on: push\njobs:\n  a: { nonsense: 1 }\n").toString("base64");
  await world.must(`PUT ${api}/contents/.github/workflows/bad.yml`, { body: { message: "Break", content } });
  const [broken] = (await world.must(`GET ${api}/actions/runs`)).workflow_runs;
  expect((await bo.get(broken.html_url)).links).toContain(`${home}/blob/${broken.head_sha}/${broken.path}#L3`);

  for (const end of ["actions", "deployments", "settings/hooks", "settings/rules/insights"]) {
    const [hidden, absent] = [await cy.get(`/acme/vault/${end}`), await cy.get(`/acme/absent/${end}`)];
    expect([hidden.status, hidden.text]).toEqual([404, absent.text]);
  }
});

test("a job's page has its masked log, gives what is new, and cuts a huge one short", async () => {
  const world = await startWorld();
  const { job } = await claimNewJob(world);
  const [ada, path] = [await signIn(world, "ada"), `${home}/actions/runs/${job.run_id}/job/${job.id}`];
  await job.step(1, { status: "in_progress" });
  await job.log(`::add-mask::hunter22\n##[group]Set up\n\u001b[31m${markup}\u001b[0m hunter22\n##[endgroup]\n`);
  const first = await ada.get(path);
  expect(first.html).toContain('<summary>Set up</summary><div><span class="ansi-red">&lt;script&gt;');
  expect(first.html).not.toContain("hunter22");
  expect((await visitor(world).get(path)).text).not.toContain("Set up");
  expect((await ada.get(`${path}?follow`)).headers.get("refresh")).toBe("5");

  await job.log("::error file=a.ts,line=3::It broke\n");
  const news = await ada.get(`${path}?after=${/data-after="(\d+)"/.exec(first.html)?.[1]}`);
  expect([news.text.includes("Error: It broke"), news.text.includes("Set up")]).toEqual([true, false]);
  await job.log(`${`${"x".repeat(99)}\n`.repeat(4500)}the end`);
  await job.upload("dist", { "app.js": "spin()" });
  expect((await ada.get(`${home}/actions/runs/${job.run_id}/artifacts/1`)).html).toContain("app.js");
  await job.finish();
  const last = await ada.get(path);
  expect(last.text).toMatch(/a\.ts:3.*Earlier lines are left out.*the end/);
  expect((await ada.get(`${path}/log`)).html).toContain("Set up");
  expect((await ada.get(`${home}/actions/runs/${job.run_id}`)).text).toContain("It broke");
  expect((await last.submit("Re-run this job")).text).toContain("Attempt 2");
});

test("a check's buttons reach only its app, whose deliveries a site administrator can send again", async () => {
  const { world, send, hear } = await overhearing();
  await send("POST /ext/apps", {
    slug: "linter",
    owner: "bo",
    permissions: { checks: "write" },
    webhook: { url: "https://linter.example/" },
  });
  await send("PUT /ext/apps/linter/installations/acme", { repositories: ["widgets"] });
  const token = await world.issue({ kind: "installation", app: "linter", account: "acme" });
  const { sha } = await world.must(`GET ${api}/commits/main`);
  const actions = [{ label: "Fix", description: "Mends it", identifier: "fix" }];
  const output = {
    title: markup,
    summary: `**Bad** ${markup}`,
    images: [{ alt: "Chart", image_url: "https://linter.example/a.png" }],
  };
  const check = await send(
    `POST ${api}/check-runs`,
    { name: "lint", head_sha: sha, conclusion: "failure", output, actions },
    token,
  );
  await hear("ping", "installation.created", "check_run.created", "check_run.completed", "check_suite.completed");
  const [ada, bo, cy] = [await signIn(world, "ada"), await signIn(world, "bo"), await signIn(world, "cy")];
  const shown = await bo.get(check.html_url);
  expect(shown.html).toContain("<strong>Bad</strong>");
  expect(shown.html).not.toContain(markup);
  expect(shown.links).toContain("https://linter.example/a.png");
  expect((await cy.post(`${shown.path}/action`, { identifier: "fix" })).status).toBe(403);
  expect((await bo.post(`${shown.path}/action`, { identifier: "other" })).status).toBe(422);
  await (await shown.submit("Fix")).submit("Re-run");
  const [pressed] = await hear("check_run.requested_action", "check_run.rerequested");
  expect(pressed).toMatchObject({ requested_action: { identifier: "fix" }, sender: { login: "bo" } });

  const log = "/settings/apps/linter/advanced";
  expect((await bo.get(log)).status).toBe(403);
  const delivery = await ada.get((await ada.get(log)).links.find((link) => link.includes("/deliveries/")) ?? "");
  expect(delivery.text).toContain('"action": "rerequested"');
  await delivery.submit("Redeliver");
  await hear("check_run.rerequested");
});

test("deliveries, rule results and the request log say what went wrong", async () => {
  const { world } = await startControlledWorld();
  const [ada, bo] = [await signIn(world, "ada"), await signIn(world, "bo")];
  const org = "/-/organizations/acme/settings";
  for (const [holder, settings] of [
    [api, `${home}/settings`],
    ["/orgs/acme", org],
  ]) {
    const { id } = await world.must(`POST ${holder}/hooks`, {
      body: { name: "web", config: { url: "https://hook.example/" } },
    });
    await world.runJobs();
    expect((await ada.get(`${settings}/hooks`)).links).toContain(`${settings}/hooks/${id}`);
    const { links } = await ada.get(`${settings}/hooks/${id}`);
    const delivery = await ada.get(links.find((link) => link.includes("/deliveries/")) ?? "");
    expect((await bo.post(`${delivery.path}/redeliver`)).status).toBe(403);
    await delivery.submit("Redeliver");
    await world.runJobs();
    expect(await world.must(`GET ${holder}/hooks/${id}/deliveries`)).toMatchObject([{ redelivery: true }, {}]);
  }

  const protection = {
    required_status_checks: null,
    enforce_admins: true,
    required_pull_request_reviews: {},
    restrictions: null,
  };
  await world.must(`PUT ${api}/branches/main/protection`, { body: protection });
  const { _links } = await world.must(`POST ${api}/rulesets`, {
    body: {
      name: "Calm",
      enforcement: "active",
      conditions: { ref_name: { include: ["~ALL"], exclude: [] } },
      rules: [{ type: "update" }],
    },
  });
  await world.request(`PUT ${api}/contents/a.txt`, { token: "bo", body: { message: "Add", content: "" } });
  for (const settings of [`${home}/settings`, org]) {
    expect((await ada.get(`${settings}/rules/insights?ref=main`)).links).toContain(`${settings}/rules/insights/1`);
    expect((await ada.get(`${settings}/rules/insights/1`)).text).toMatch(
      /Branch protection.*through a pull request.*Calm.*Cannot update/,
    );
  }
  expect((await bo.get(_links.html.href)).text).toContain("Calm");

  await world.request("GET /repos/acme/vault?access_token=hunter22", { token: "cy" });
  const { text } = await ada.get("/settings/request-log?only=refused");
  expect(text).toMatch(/The repository exists, but the token may not see it.*Cannot update this protected ref/);
  expect(text).not.toContain("hunter22");
  expect((await ada.get("/")).links).toContain("/settings/request-log");
  expect((await bo.get("/")).links).not.toContain("/settings/request-log");
  expect((await bo.get("/settings/request-log")).status).toBe(403);
  expect((await (await signIn(await startWorld(), "ada")).get("/settings/request-log")).status).toBe(404);
});
