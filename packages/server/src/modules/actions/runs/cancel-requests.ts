import { batches, type Db } from "../../../kernel/db.ts";
import { isSpent, spend } from "../../../kernel/work-budget.ts";
import type { Repo } from "../../repos/index.ts";
import { flagCallsCancelled } from "../calls/rows.ts";
import type { RunCall } from "../calls/tables.ts";
import { type Contexts, EvaluationBudget } from "../workflow-files/model.ts";
import { runsAfterCancel } from "../workflow-files/plan.ts";
import { contextsOfRun } from "./contexts.ts";
import { isOpen, type JobGraph } from "./graph.ts";
import { endJob } from "./job-end.ts";
import { graphOf, type RunContext } from "./run-context.ts";
import type { Run } from "./tables.ts";

// Cancelling only marks, which is cheap however many jobs there are, and no runner gets a marked job. `advanceRun` must
// follow, and ends them as its budget allows. A job in progress ends when its runner says so.

export const flagJobsCancelled = (db: Db, reason: string) =>
  db
    .updateTable("run_jobs")
    .set((eb) => ({
      cancel_requested: 1,
      failure_reason: eb.case().when("status", "=", "in_progress").then(eb.ref("failure_reason")).else(reason).end(),
    }))
    .where("status", "!=", "completed")
    .where("cancel_requested", "=", 0);

export async function markJobsCancelled(db: Db, ids: number[], reason: string): Promise<void> {
  spend(db, 20 * ids.length);
  for (const batch of batches(ids)) await flagJobsCancelled(db, reason).where("id", "in", batch).execute();
}

export async function flagRunCancelled(db: Db, runId: number): Promise<void> {
  await db.updateTable("workflow_runs").set({ cancel_requested: 1 }).where("id", "=", runId).execute();
}

/** A pending run has not started, so all of its jobs are cancelled whatever their `if`. */
export async function cancelPendingRun(db: Db, runId: number, reason: string): Promise<void> {
  spend(db, 300);
  await flagRunCancelled(db, runId);
  await flagJobsCancelled(db, reason).where("run_id", "=", runId).execute();
}

/** Marks these calls, and what is inside them unless its `if` still holds. Undefined stands for the whole run. */
async function cancelWithin(
  db: Db,
  contexts: Contexts,
  graph: JobGraph,
  within: (RunCall | undefined)[],
  reason: string,
): Promise<void> {
  const effort = new EvaluationBudget();
  const ids: number[] = [];
  const calls = new Set(within);
  for (const call of calls) {
    for (const { key, job } of graph.nodesIn(call)) {
      const [jobs, inner] = [graph.legs(key).filter(isOpen), graph.callsOf(key).filter(isOpen)];
      if (jobs.length + inner.length === 0) continue;
      const own = { ...contexts, ...graph.contextsOf(key) };
      if (!graph.isHeld(key) && (await runsAfterCancel(job, own, graph.needsStatus(key, true), effort))) continue;
      ids.push(...jobs.map(({ id }) => id));
      for (const each of inner) calls.add(each);
    }
  }
  spend(db, effort.cost + 20 * calls.size);
  await markJobsCancelled(db, ids, reason);
  const callIds = [...calls].flatMap((call) => call?.id ?? []);
  for (const batch of batches(callIds)) await flagCallsCancelled(db).where("id", "in", batch).execute();
}

/** Cancels the jobs whose `if` no longer holds. */
export async function requestCancel(db: Db, repo: Repo, run: Run, reason: string): Promise<void> {
  if (run.status === "pending") return cancelPendingRun(db, run.id, reason);
  await flagRunCancelled(db, run.id);
  await cancelWithin(db, await contextsOfRun(db, repo, run), await graphOf(db, run), [undefined], reason);
}

/** A call is cancelled as a run is, and the rest of its run goes on. */
export async function cancelCalls(
  db: Db,
  repo: Repo,
  run: Run,
  graph: JobGraph,
  calls: RunCall[],
  reason: string,
): Promise<void> {
  await cancelWithin(db, await contextsOfRun(db, repo, run), graph, calls, reason);
}

export async function cancelCallById(db: Db, repo: Repo, run: Run, id: number, reason: string): Promise<void> {
  const graph = await graphOf(db, run);
  const calls = graph.calls.filter((call) => call.id === id);
  await cancelCalls(db, repo, run, graph, calls, reason);
}

/** Ends marked jobs that no runner has, and tells whether there were any. */
export async function endCancelledJobs({ tx }: RunContext, graph: JobGraph): Promise<boolean> {
  const marked = graph.jobs.filter((job) => job.cancel_requested && isOpen(job) && job.status !== "in_progress");
  for (const job of marked) {
    await endJob(tx, job, { conclusion: "cancelled" });
    if (isSpent(tx.db)) break;
  }
  return marked.length > 0;
}
