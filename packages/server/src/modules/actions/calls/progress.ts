// The steps of `advanceRun` that move a call. Each tells whether it changed anything.

import { isSpent, spend } from "../../../kernel/work-budget.ts";
import { cancelCalls } from "../runs/cancel-requests.ts";
import { enterGroup, firstInGroup, wakeGroups } from "../runs/concurrency.ts";
import { contextsOfRun } from "../runs/contexts.ts";
import { countsAsFailed, isOpen, type JobGraph } from "../runs/graph.ts";
import { newJob } from "../runs/job-rows.ts";
import { addEndedJob } from "../runs/planning.ts";
import type { RunContext } from "../runs/run-context.ts";
import { concurrencyKeyOf } from "../runs/trust.ts";
import { calledBy } from "../workflow-files/calls.ts";
import { EvaluationBudget } from "../workflow-files/model.ts";
import { planOutputs } from "../workflow-files/plan.ts";
import { planOf, updateCall } from "./rows.ts";
import type { RunCall } from "./tables.ts";

/** Per attempt. Every change to a run loads all of its outputs. */
const maxOutputCharacters = 10_000_000;

/** Cancels the other legs of a calling job's matrix, once one has failed. */
export async function failCallsFast({ tx, repo, run }: RunContext, graph: JobGraph): Promise<boolean> {
  // A failure that an earlier attempt had does not stop the leg that is run again.
  const hasFailed = (call: RunCall): boolean =>
    !isOpen(call) && graph.jobsInside(call).some((job) => job.original_id === null && countsAsFailed(job));
  for (const key of new Set(graph.calls.map(({ job_key }) => job_key))) {
    const open = graph.callsOf(key).filter((call) => isOpen(call) && !call.cancel_requested);
    const failed = open.length > 0 && graph.callsOf(key).find(hasFailed);
    if (!failed || !planOf(failed).failFast) continue;
    await cancelCalls(tx.db, repo, run, graph, open, `"${planOf(failed).name}" failed, and the matrix fails fast.`);
    return true;
  }
  return false;
}

/** Completes the calls whose jobs have all ended, and evaluates their outputs. */
export async function endCalls(context: RunContext, graph: JobGraph): Promise<boolean> {
  const { repo, run } = context;
  const { db, now } = context.tx;
  const ended = graph.calls
    .filter((call) => call.status === "in_progress" || (isOpen(call) && call.cancel_requested))
    .filter((call) => graph.nodesIn(call).every(({ key }) => graph.hasEnded(key)));
  if (ended.length === 0) return false;
  const contexts = await contextsOfRun(db, repo, run);
  let order = Math.max(...graph.calls.map(({ end_order }) => end_order));
  let room = graph.calls.reduce((left, { outputs }) => left - outputs.length, maxOutputCharacters);
  for (const call of ended) {
    const [{ name, inputs }, effort] = [planOf(call), new EvaluationBudget()];
    const jobs = Object.fromEntries(graph.nodesIn(call).map(({ key, job }) => [job.key, graph.outcome(key)]));
    const { workflow } = calledBy(graph.workflow, graph.node(call.job_key).job);
    const result = await planOutputs(workflow, { ...contexts, inputs, jobs }, room, effort);
    spend(db, effort.cost);
    const outputs = "error" in result ? "{}" : result.json;
    room -= outputs.length;
    if ("error" in result && !call.cancel_requested) {
      const job = { ...newJob(run, call.job_key, call.leg, null, now), name };
      await addEndedJob(context, job, { conclusion: "failure", reason: result.error });
    }
    order += 1;
    await updateCall(db, call, { status: "completed", outputs, end_order: order });
    await wakeGroups(context, [call.concurrency_key, call.outer_concurrency_key]);
    if (isSpent(db)) break;
  }
  return true;
}

/** Takes a call into its next concurrency group or, past the last one, starts it. Tells whether it entered one. */
async function proceed(context: RunContext, graph: JobGraph, call: RunCall): Promise<boolean> {
  const { tx, repo, run } = context;
  const { groups } = planOf(call);
  const entered = [call.outer_concurrency_key, call.concurrency_key].filter((key) => key !== null).length;
  const next = groups[entered];
  if (!next) {
    await updateCall(tx.db, call, { status: "in_progress" });
    return false;
  }
  const entry = await enterGroup(context, next, call.job_key);
  if (typeof entry !== "string") await cancelCalls(tx.db, repo, run, graph, [call], entry.refusal);
  else {
    const keys = { outer_concurrency_key: call.concurrency_key, concurrency_key: concurrencyKeyOf(run, next.group) };
    const starts = entry === "queued" && entered + 1 === groups.length;
    await updateCall(tx.db, call, { ...keys, status: starts ? "in_progress" : "pending" });
  }
  return true;
}

/** Starts the calls that `max-parallel` and their concurrency groups let through. */
export async function admitCalls(context: RunContext, graph: JobGraph): Promise<boolean> {
  const firstCalls = new Map<string, number | undefined>();
  async function hasTurn({ id, job_key, concurrency_key }: RunCall): Promise<boolean> {
    const place = `${job_key} ${concurrency_key}`;
    if (!firstCalls.has(place)) {
      firstCalls.set(place, (await firstInGroup(context, concurrency_key ?? "", job_key))?.call_id);
    }
    return firstCalls.get(place) === id;
  }

  let moved = false;
  for (const key of new Set(graph.calls.map(({ job_key }) => job_key))) {
    if (graph.isHeld(key)) continue;
    const open = graph.callsOf(key).filter(isOpen);
    let slotsTaken = open.filter(({ status }) => status !== "requested").length;
    for (const call of open.filter(({ status, cancel_requested }) => status !== "in_progress" && !cancel_requested)) {
      if (call.status === "pending" && !(await hasTurn(call))) continue;
      if (call.status === "requested") {
        if (slotsTaken >= (planOf(call).maxParallel ?? Infinity)) continue;
        slotsTaken += 1;
      }
      // Entering a group can cancel others, which this snapshot would not show.
      if ((await proceed(context, graph, call)) || isSpent(context.tx.db)) return true;
      moved = true;
    }
  }
  return moved;
}
