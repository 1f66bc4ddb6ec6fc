import { connectRunner, type Job, type Runner } from "@forgeline/client/runner";
import { addRunner, type RunnerOrder } from "./runners.ts";
import { origin, type World } from "./world.ts";

export const oneJob = "build: { runs-on: self-hosted, steps: [{ run: make }, { run: make check }] }";

let files = 0;

/** Commits a workflow with these jobs, one on each line, and dispatches it. Returns the run's id. */
export async function runWorkflow(world: World, jobs = oneJob, repo = "acme/widgets"): Promise<number> {
  const file = `flow-${++files}.yml`;
  const text = `on: workflow_dispatch\njobs:\n${jobs.replace(/^\s*/gm, "  ")}\n`;
  const content = Buffer.from(text).toString("base64");
  await world.must(`PUT /repos/${repo}/contents/.github/workflows/${file}`, { body: { message: "Add", content } });
  await world.must(`POST /repos/${repo}/actions/workflows/${file}/dispatches`, { body: { ref: "main" } });
  return (await world.must(`GET /repos/${repo}/actions/workflows/${file}/runs`)).workflow_runs[0].id;
}

/** The client's helper, for the runner with this credential. */
export const runnerWith = (world: World, token: string): Runner =>
  connectRunner({ baseUrl: origin, token, fetch: (request) => world.fetch(request), retry: false });

/** A new runner, by default one of acme's. */
export async function startRunner(world: World, order?: RunnerOrder): Promise<Runner & { id: number; token: string }> {
  const added = await addRunner(world, order);
  return { ...added, ...runnerWith(world, added.token) };
}

/** Runs a workflow, and has a new runner of its repository claim the first job. `token` is the runner's. */
export async function claimNewJob(
  world: World,
  jobs = oneJob,
  repo = "acme/widgets",
): Promise<{ job: Job; runner: Runner & { id: number }; token: string }> {
  await runWorkflow(world, jobs, repo);
  const runner = await startRunner(world, { repo });
  const job = await runner.claim();
  if (!job) throw new Error("The workflow queued no job for a self-hosted runner.");
  return { job, runner, token: runner.token };
}
