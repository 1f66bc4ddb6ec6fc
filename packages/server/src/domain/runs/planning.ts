import { type Db, nameKey } from "../db.ts";
import type { Leg } from "../workflow-files/model.ts";
import { planJob } from "../workflow-files/plan.ts";
import { contextsOfRun } from "./contexts.ts";
import type { JobGraph } from "./graph.ts";
import { endJob, type JobResult } from "./job-end.ts";
import type { Scene } from "./scene.ts";
import type { JobStep, Run, RunJob } from "./tables.ts";

const maxJobs = 1000;

/** Stores a job as `requested`. Without a leg it can only be ended. */
export function addJob(db: Db, run: Run, key: string, index: number, leg: Leg | null, now: string): Promise<RunJob> {
  const labels = leg?.labels ?? [];
  const unbegun = { status: "queued", conclusion: null, started_at: null, completed_at: null } as const;
  const steps = leg?.steps.map(({ name }, place): JobStep => ({ number: place + 1, name, ...unbegun }));
  return db
    .insertInto("run_jobs")
    .values({
      run_id: run.id,
      repo_id: run.repo_id,
      attempt: run.attempt,
      job_key: key,
      leg: index,
      name: leg?.name ?? key,
      status: "requested",
      labels: JSON.stringify(labels),
      labels_key: JSON.stringify([...new Set(labels.map(nameKey))].sort()),
      group_key: leg?.group && nameKey(leg.group),
      timeout_minutes: Math.ceil(leg?.timeoutMinutes ?? 0),
      steps: JSON.stringify(steps ?? []),
      outputs: "{}",
      plan: leg && JSON.stringify(leg),
      created_at: now,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** Records a job that no runner will get. */
export async function addEndedJob(db: Db, run: Run, key: string, result: JobResult, now: string): Promise<void> {
  await endJob(db, await addJob(db, run, key, 0, null, now), result, now);
}

/** Adds the jobs whose `needs` have ended, and tells whether there were any. */
export async function planReadyJobs({ db, repo, run, now }: Scene, graph: JobGraph): Promise<boolean> {
  const keys = graph.ready();
  if (keys.length === 0) return false;
  const contexts = await contextsOfRun(db, repo, run);
  const cancelled = run.cancel_requested === 1;
  let room = maxJobs - graph.jobs.length;
  for (const key of keys) {
    const needs = graph.needsContext(key);
    const plan = await planJob(graph.workflow, key, { ...contexts, needs }, graph.standing(key, cancelled));
    if (plan === "skipped") await addEndedJob(db, run, key, { conclusion: cancelled ? "cancelled" : "skipped" }, now);
    else if ("error" in plan || plan.length > room) {
      const reason = "error" in plan ? plan.error : `A run may have at most ${maxJobs} jobs.`;
      await addEndedJob(db, run, key, { conclusion: "failure", reason }, now);
    } else {
      room -= plan.length;
      for (const [index, leg] of plan.entries()) await addJob(db, run, key, index, leg, now);
    }
  }
  return true;
}
