import type { Job } from "@forgeline/client/runner";
import { found } from "../../kernel/errors.ts";
import { signIn } from "../pages.ts";
import { widgets } from "../ref-rules.ts";
import { dispatch, type RunDriver } from "../runs.ts";
import { startRunner } from "../workflows.ts";
import type { World } from "../world.ts";
import { type Addresses, linkOn, orgSettings, post, repo, type Scene } from "./shared.ts";
import type { Texts } from "./texts.ts";

export async function addHooks(world: World, t: Texts): Promise<Pick<Scene, "pages" | "files">> {
  const hook = { events: ["issues"], config: { url: t.url("https://bot.example/events"), content_type: "json" } };
  const logs = {
    repo: `${repo}/settings/hooks/${(await post(world, `${widgets}/hooks`, hook)).id}`,
    org: `${orgSettings}/hooks/${(await post(world, "/orgs/acme/hooks", hook)).id}`,
    app: "/settings/apps/lint-bot/advanced",
  };
  await world.must(`PATCH ${widgets}/issues/2`, { body: { title: t.line("Explain spin in the guide") } });
  await world.runJobs();
  const pages: Addresses = { repoHooks: `${repo}/settings/hooks`, orgHooks: `${orgSettings}/hooks` };
  const [files, ada] = [{} as Addresses, await signIn(world, "ada")];
  for (const [holder, log] of Object.entries(logs)) {
    const delivery = await linkOn(ada, log, "/deliveries/");
    Object.assign(pages, { [`${holder}Deliveries`]: log, [`${holder}Delivery`]: delivery });
    files[`${holder}Payload`] = `${delivery}/payload`;
  }
  return { pages, files };
}

export async function addDeployment(world: World, t: Texts): Promise<Addresses> {
  const environment = t.name("staging");
  const { id } = await post(world, `${widgets}/deployments`, {
    ref: "main",
    environment,
    description: t.line("A trial before the release"),
    required_contexts: [],
  });
  await post(world, `${widgets}/deployments/${id}/statuses`, {
    state: "success",
    description: t.line("All axles turn"),
    log_url: t.url("https://ci.example/3"),
    environment_url: t.url("https://staging.example"),
  });
  return {
    deployments: `${repo}/deployments`,
    deploymentLog: `${repo}/deployments/activity_log`,
    deployment: `${repo}/deployments/activity_log/${id}`,
    environment: `${repo}/deployments/${encodeURIComponent(environment)}`,
  };
}

export async function addRuns(world: World, t: Texts): Promise<Omit<Scene, "world">> {
  const reviewers = [{ type: "User", id: (await world.must("GET /user")).id }];
  await world.must(`PUT ${widgets}/environments/${encodeURIComponent(t.name("production"))}`, { body: { reviewers } });
  const runner = await startRunner(world, { repo: "acme/widgets", name: t.name("builder") });
  async function startJob(): Promise<Job> {
    const job = found(await runner.claim());
    await job.log("added 12 packages\n", 1);
    await job.step(1, { status: "completed", conclusion: "success" });
    await job.step(2, { status: "in_progress" });
    await job.log(`::group::${t.line("Set up")}\nnode 24\n::endgroup::\n`, 2);
    await job.log(`\u001b[32m✓ ${t.line("spins forwards")}\u001b[0m\n::warning::${t.line("A test is slow")}\n`, 2);
    world.advance(42);
    return job;
  }
  async function runTests(): Promise<[RunDriver, Job]> {
    const [run, job] = [await dispatch(world), await startJob()];
    await job.step(2, { status: "completed", conclusion: "success" });
    await job.finish({ artifacts: { report: { "index.html": "<script>alert()</script>" } } });
    await world.runJobs();
    return [run, job];
  }

  const [finished, tests] = await runTests();
  const [{ environment }] = await finished.get("/pending_deployments");
  const review = { environment_ids: [environment.id], state: "approved", comment: t.line("Ship it") };
  await post(world, `${finished.path}/pending_deployments`, review);
  await (await startJob()).finish({ environment_url: t.url("https://widgets.example") });
  const [waiting] = await runTests();
  const [running, job] = [await dispatch(world), await startJob()];
  const run = `${repo}/actions/runs/${finished.id}`;
  const pages = {
    runs: `${repo}/actions`,
    workflow: `${repo}/actions/workflows/ci.yml`,
    run,
    attempt: `${run}/attempts/1`,
    waitingRun: `${repo}/actions/runs/${waiting.id}`,
    job: `${run}/job/${tests.id}`,
    liveJob: `${repo}/actions/runs/${running.id}/job/${job.id}`,
  };
  const artifact = `${run}/artifacts/${(await finished.get("/artifacts")).artifacts[0].id}`;
  return { job, pages, files: { log: `${pages.job}/log`, artifact } };
}
