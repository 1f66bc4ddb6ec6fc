import type { Db } from "../db.ts";
import type { Repo } from "../repositories/lookup.ts";
import { planJob } from "../workflow-files/plan.ts";
import { contextsOfRun } from "./contexts.ts";
import { isOpen } from "./graph.ts";
import { cancelJob, endJob } from "./job-end.ts";
import { addEndedJob } from "./planning.ts";
import { graphOf } from "./scene.ts";
import type { Run } from "./tables.ts";

// `advanceRun` must follow each of these.

async function markCancelled(db: Db, run: Run): Promise<void> {
  await db.updateTable("workflow_runs").set({ cancel_requested: 1 }).where("id", "=", run.id).execute();
}

/** Cancels the jobs whose `if` no longer holds. */
export async function requestCancel(db: Db, repo: Repo, run: Run, reason: string, now: string): Promise<void> {
  await markCancelled(db, run);
  const graph = await graphOf(db, run);
  const contexts = await contextsOfRun(db, repo, run);
  for (const key of graph.keys) {
    const open = graph.legs(key).filter(isOpen);
    if (open.length === 0) continue;
    const needs = graph.needsContext(key);
    const plan = await planJob(graph.workflow, key, { ...contexts, needs }, graph.standing(key, true));
    // A run that its group still holds back has begun nothing, so nothing of it goes on.
    if (Array.isArray(plan) && run.status !== "pending") continue;
    for (const job of open) await cancelJob(db, job, reason, now);
  }
}

export async function forceCancel(db: Db, run: Run, now: string): Promise<void> {
  await markCancelled(db, run);
  const graph = await graphOf(db, run);
  const result = { conclusion: "cancelled", reason: "The run was cancelled by force." } as const;
  for (const job of graph.jobs.filter(isOpen)) await endJob(db, job, result, now);
  for (const key of graph.unplanned()) await addEndedJob(db, run, key, result, now);
}
