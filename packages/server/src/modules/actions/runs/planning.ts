import { isSpent, spend } from "../../../kernel/work-budget.ts";
import { addJobChecks } from "../../checks/index.ts";
import { insertCalls, newCall } from "../calls/rows.ts";
import { calledBy } from "../workflow-files/calls.ts";
import { type Call, EvaluationBudget, faultInJob, type Leg } from "../workflow-files/model.ts";
import { planCall, planJob } from "../workflow-files/plan.ts";
import { sanitize } from "../workflow-files/settings.ts";
import { contextsOfRun } from "./contexts.ts";
import type { JobGraph, JobNode } from "./graph.ts";
import { endJob, type JobResult } from "./job-end.ts";
import { insertJobs, type NewJob, newJob, sizeOf } from "./job-rows.ts";
import type { RunContext } from "./run-context.ts";
import type { Run } from "./tables.ts";

/** Per attempt. Every change to a run loads all of its jobs. */
const limits = { jobs: 1000, calls: 1000, characters: 10_000_000 };

const nameInRun = ({ callPlan }: JobNode, name: string): string =>
  callPlan ? sanitize(`${callPlan.name} / ${name}`) : name;

/** A called job carries its caller's name, and its caller's permissions unless it sets its own. */
const inRun = <Plan extends Leg | Call>(node: JobNode, plan: Plan): Plan => ({
  ...plan,
  name: nameInRun(node, plan.name),
  permissions: plan.permissions ?? node.callPlan?.permissions ?? null,
});

/** The row of a job that ends without being planned. It keeps a fixed `name`, by which a required check knows it. */
export function unplannedJob(run: Run, node: JobNode, now: string): NewJob {
  const name = sanitize(String(node.job.definition.name ?? ""));
  const shown = name === "" || name.includes("${{") ? node.job.key : name;
  return { ...newJob(run, node.key, 0, null, now), name: nameInRun(node, shown) };
}

/** Records a job that no runner will get. */
export async function addEndedJob({ tx }: RunContext, job: NewJob, result: JobResult): Promise<void> {
  const insert = tx.db.insertInto("run_jobs").values(await addJobChecks(tx.db, [job]));
  await endJob(tx, await insert.returningAll().executeTakeFirstOrThrow(), result);
}

type Size = typeof limits;

const charactersOf = (jobs: NewJob[], calls: { plan: string }[]): number =>
  jobs.reduce((sum, job) => sum + sizeOf(job), 0) + calls.reduce((sum, { plan }) => sum + plan.length, 0);

function excessOf({ jobs, calls, characters }: Size): string | undefined {
  if (jobs > limits.jobs) return `A run may have at most ${limits.jobs} jobs.`;
  if (calls > limits.calls) return `A run may make at most ${limits.calls} calls of workflows.`;
  if (characters <= limits.characters) return undefined;
  return `The names, labels and matrix values of a run's jobs and steps exceed ${limits.characters} characters.`;
}

/** Adds jobs whose `needs` have ended, as the budget allows, and tells whether there were any. */
export async function planReadyJobs(context: RunContext, graph: JobGraph): Promise<boolean> {
  const { repo, run } = context;
  const { db, now } = context.tx;
  const keys = graph.ready();
  if (keys.length === 0) return false;
  const ofRun = await contextsOfRun(db, repo, run);
  let size: Size = {
    // A call takes room for all of its jobs at once.
    jobs: graph.jobs.length + graph.unplanned().filter((key) => graph.node(key).call).length,
    calls: graph.calls.length,
    characters: charactersOf(graph.jobs, graph.calls),
  };

  function reserve(node: JobNode, jobs: number, calls: number, characters: number): JobResult | undefined {
    const next = {
      jobs: size.jobs + jobs - (node.call ? 1 : 0),
      calls: size.calls + calls,
      characters: size.characters + characters,
    };
    const excess = excessOf(next);
    if (excess) spend(db, characters / 100);
    else size = next;
    return excess ? { conclusion: "failure", reason: faultInJob(node.workflow, node.job, excess).error } : undefined;
  }

  async function addJobs(node: JobNode, legs: Leg[]): Promise<JobResult | undefined> {
    const source = node.call && calledBy(graph.workflow, graph.node(node.call.job_key).job).source;
    const jobs = legs.map((leg, index) => newJob(run, node.key, index, { ...inRun(node, leg), source }, now));
    const refusal = reserve(node, jobs.length, 0, charactersOf(jobs, []));
    if (!refusal) await insertJobs(db, jobs);
    return refusal;
  }

  async function addCalls(node: JobNode, plans: Call[]): Promise<JobResult | undefined> {
    const calls = plans.map((plan, index) => newCall(run, node.key, index, inRun(node, plan), now));
    const jobs = calls.length * calledBy(graph.workflow, node.job).workflow.jobs.length;
    const refusal = reserve(node, jobs, calls.length, charactersOf([], calls));
    if (!refusal) await insertCalls(db, calls);
    return refusal;
  }

  async function add(node: JobNode): Promise<JobResult | undefined> {
    const { key, job, workflow, call } = node;
    // Its call was cancelled before it started, so not even `always()` runs.
    if (graph.isHeld(key)) return { conclusion: "cancelled" };
    const cancelled = (call ?? run).cancel_requested === 1;
    const [contexts, needsStatus] = [{ ...ofRun, ...graph.contextsOf(key) }, graph.needsStatus(key, cancelled)];
    const effort = new EvaluationBudget();
    const plan = job.call
      ? await planCall(workflow, job, calledBy(graph.workflow, job).workflow, contexts, needsStatus, effort)
      : await planJob(workflow, job.key, contexts, needsStatus, effort);
    spend(db, 100 + effort.cost);
    if (plan === "skipped") return { conclusion: cancelled ? "cancelled" : "skipped" };
    if ("error" in plan) return { conclusion: "failure", reason: plan.error };
    return job.call ? addCalls(node, plan as Call[]) : addJobs(node, plan as Leg[]);
  }

  for (const key of keys) {
    const ending = await add(graph.node(key));
    if (ending) await addEndedJob(context, unplannedJob(run, graph.node(key), now), ending);
    if (isSpent(db)) break;
  }
  return true;
}
