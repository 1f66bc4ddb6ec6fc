import { enqueueJob } from "../../../kernel/jobs.ts";
import { isSpent, spend } from "../../../kernel/work-budget.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import type { Repo } from "../../repos/index.ts";
import { admitCalls, endCalls, failCallsFast } from "../calls/progress.ts";
import { workflowLane } from "../workflows/lane.ts";
import { admitJobs } from "./admission.ts";
import { endCancelledJobs, markJobsCancelled } from "./cancel-requests.ts";
import { firstInGroup, wakeGroups } from "./concurrency.ts";
import { countsAsFailed, isOpen, type JobGraph, legOf } from "./graph.ts";
import { planReadyJobs } from "./planning.ts";
import { repoOfRun } from "./queries.ts";
import { graphOf, type RunContext } from "./run-context.ts";
import type { Run, RunConclusion, RunJob, Status } from "./tables.ts";
import { endRun, transitionRun } from "./transitions.ts";

declare module "../../../kernel/jobs.ts" {
  interface JobPayloads {
    "advance-runs": { repoId: number; runIds: number[] };
  }
}

/** Cancels the other legs of a matrix in which one failed, and tells whether there were any. */
async function failFast({ tx }: RunContext, graph: JobGraph): Promise<boolean> {
  let cancelled = false;
  for (const key of graph.keys) {
    // A failure that an earlier attempt had does not stop the leg that is run again.
    const failed = graph.legs(key).find((job) => job.original_id === null && countsAsFailed(job));
    if (!failed || !legOf(failed)?.failFast) continue;
    const ids = graph.legs(key).flatMap((job) => (isOpen(job) && !job.cancel_requested ? job.id : []));
    await markJobsCancelled(tx.db, ids, `"${failed.name}" failed, and the matrix fails fast.`);
    cancelled ||= ids.length > 0;
  }
  return cancelled;
}

/** A run stays in progress between its jobs, unless it waits for an environment. */
function statusOf(run: Run, jobs: RunJob[]): Status {
  const has = (status: Status): boolean => jobs.some((job) => job.status === status);
  if (has("in_progress")) return "in_progress";
  if (has("waiting") && !has("queued")) return "waiting";
  return run.status === "in_progress" ? "in_progress" : "queued";
}

async function conclude(context: RunContext, conclusion: RunConclusion): Promise<void> {
  await endRun(context.tx, context.run, conclusion);
  await wakeGroups(context, [context.run.concurrency_key]);
}

async function advancePending(context: RunContext): Promise<void> {
  const { tx, run, worklist } = context;
  if (run.cancel_requested) {
    if (await endCancelledJobs(context, await graphOf(tx.db, run))) worklist.add(run.id);
    else await conclude(context, "cancelled");
    return;
  }
  const first = await firstInGroup(context, run.concurrency_key ?? "", null);
  if (first?.run_id !== run.id) return;
  await transitionRun(tx, run, { status: "queued" });
  worklist.add(run.id);
}

/** Each step changes something before it checks the work budget, so that every call makes progress. */
async function advanceJobs(context: RunContext): Promise<void> {
  const { tx, run, worklist } = context;
  const graph = await graphOf(tx.db, run);
  for (const step of [failFast, failCallsFast, endCancelledJobs, endCalls, planReadyJobs, admitCalls, admitJobs]) {
    if (!(await step(context, graph))) continue;
    worklist.add(run.id);
    return;
  }
  await wakeGroups(
    context,
    graph.jobs.flatMap((job) => (isOpen(job) ? [] : job.concurrency_key)),
  );
  if (![...graph.jobs, ...graph.calls].some(isOpen)) return conclude(context, graph.conclusion(run));
  const status = statusOf(run, graph.jobs);
  if (status !== run.status) await transitionRun(tx, run, { status });
}

/**
 * Does all that follows from a change to these runs of one repository, or to their jobs. Runs affect each other through
 * concurrency groups, so they are taken from a worklist, one at a time. Work beyond the budget is left to a background
 * job.
 */
export async function advanceRun(tx: WriteContext, runIds: number | number[]): Promise<void> {
  const { db, now } = tx;
  const worklist = new Set([runIds].flat());
  let repo: Repo | undefined;
  for (const id of worklist) {
    const run = await db.selectFrom("workflow_runs").selectAll().where("id", "=", id).executeTakeFirst();
    if (run && isSpent(db)) {
      const repoId = run.repo_id;
      return enqueueJob(db, "advance-runs", { repoId, runIds: [...worklist] }, now, workflowLane(repoId));
    }
    worklist.delete(id);
    spend(db, 150 + ((run?.definition?.length ?? 0) + (run?.payload.length ?? 0)) / 500);
    if (!run || run.status === "completed") continue;
    repo ??= await repoOfRun(db, run);
    const context = { tx, repo, run, worklist };
    await (run.status === "pending" ? advancePending(context) : advanceJobs(context));
  }
}
