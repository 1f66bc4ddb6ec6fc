import type { Db } from "../db.ts";
import { admitJobs } from "./admission.ts";
import { openRunsInGroup, wakeJobGroups } from "./concurrency.ts";
import { countsAsFailed, isOpen, type JobGraph, legOf } from "./graph.ts";
import { cancelJob } from "./job-end.ts";
import { repoOfRun, runById } from "./lookup.ts";
import { planReadyJobs } from "./planning.ts";
import { endRun } from "./run-end.ts";
import { graphOf, type Scene } from "./scene.ts";
import { moveRun } from "./states.ts";
import type { Run, RunConclusion, RunJob, Status } from "./tables.ts";

/** Cancels the other legs of a matrix in which one failed, and tells whether there were any. */
async function failFast({ db, now }: Scene, graph: JobGraph): Promise<boolean> {
  let cancelled = false;
  for (const key of graph.keys) {
    // A failure that an earlier attempt had does not stop the leg that is run again.
    const failed = graph.legs(key).find((job) => job.original_id === null && countsAsFailed(job));
    if (!failed || !legOf(failed)?.failFast) continue;
    for (const job of graph.legs(key).filter((each) => isOpen(each) && !each.cancel_requested)) {
      await cancelJob(db, job, `"${failed.name}" failed, and the matrix fails fast.`, now);
      cancelled = true;
    }
  }
  return cancelled;
}

/** A run that is in progress stays so between its jobs, unless an environment holds it. */
function statusOf(run: Run, jobs: RunJob[]): Status {
  const has = (status: Status): boolean => jobs.some((job) => job.status === status);
  if (has("in_progress")) return "in_progress";
  if (has("waiting") && !has("queued")) return "waiting";
  return run.status === "in_progress" ? "in_progress" : "queued";
}

const groupOf = async (db: Db, { repo_id, concurrency_key }: Run): Promise<Run[]> =>
  concurrency_key === null ? [] : openRunsInGroup(db, repo_id, concurrency_key);

async function conclude({ db, run, now, agenda }: Scene, conclusion: RunConclusion): Promise<void> {
  await endRun(db, run, conclusion, now);
  for (const { id } of await groupOf(db, run)) agenda.add(id);
}

async function advancePending(scene: Scene): Promise<void> {
  const { db, run, now, agenda } = scene;
  if (run.cancel_requested) return conclude(scene, "cancelled");
  if ((await groupOf(db, run)).length > 1) return;
  await moveRun(db, run, { status: "queued" }, now);
  agenda.add(run.id);
}

async function advanceJobs(scene: Scene): Promise<void> {
  const { db, run, now } = scene;
  let graph = await graphOf(db, run);
  while ((await failFast(scene, graph)) || (await planReadyJobs(scene, graph)) || (await admitJobs(scene, graph))) {
    graph = await graphOf(db, run);
  }
  await wakeJobGroups(scene, graph.jobs);
  if (!graph.jobs.some(isOpen)) return conclude(scene, graph.conclusion(run));
  const status = statusOf(run, graph.jobs);
  if (status !== run.status) await moveRun(db, run, { status }, now);
}

/**
 * Does all that follows from a change to these runs or their jobs. Runs affect each other through concurrency groups,
 * so they are taken from an agenda, one at a time, and none is changed while it is being worked on.
 */
export async function advanceRun(db: Db, runIds: number | number[], now: string): Promise<void> {
  const agenda = new Set([runIds].flat());
  for (const id of agenda) {
    agenda.delete(id);
    const run = await runById(db, id);
    if (run.status === "completed") continue;
    const scene = { db, repo: await repoOfRun(db, run), run, now, agenda };
    await (run.status === "pending" ? advancePending(scene) : advanceJobs(scene));
  }
}
