import { type Db, flag } from "../../../kernel/db.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import type { AccountRef } from "../../accounts/index.ts";
import type { Repo } from "../../repos/index.ts";
import { insertCalls, newCall, planOf } from "../calls/rows.ts";
import type { EffectivePolicy } from "../policies/effective.ts";
import { isOpen, type JobGraph, legOf } from "./graph.ts";
import { insertJobs, type NewJob, newJob } from "./job-rows.ts";
import { launch } from "./launch.ts";
import { graphOf } from "./run-context.ts";
import type { Run, RunJob } from "./tables.ts";
import { transitionRun } from "./transitions.ts";

export interface Rerun {
  repo: Repo;
  policy: EffectivePolicy;
  run: Run;
  actor: AccountRef;
  debug: boolean | undefined;
  /** The jobs to repeat, with all that depend on them. Without it, the whole workflow is planned anew. */
  jobs?: RunJob[];
}

/** The copy is already completed. Only the original job is billed. */
const copyOfResult = (run: Run, { id, ...job }: RunJob): NewJob => ({
  ...job,
  attempt: run.attempt,
  original_id: job.original_id ?? id,
  billed_platform: null,
  duration_seconds: 0,
});

/** Leaves out what depends on a repeated job, so that it is planned when its turn comes. */
async function copyJobs(db: Db, run: Run, before: JobGraph, repeated: RunJob[], now: string): Promise<void> {
  const ids = new Set(repeated.map(({ id }) => id));
  const dependents = before.dependentsOf(repeated.map(({ job_key }) => job_key));
  const jobs = before.keys
    .flatMap((key) => (dependents.has(key) ? [] : before.legs(key)))
    .flatMap((job) => {
      if (!ids.has(job.id)) return copyOfResult(run, job);
      return job.plan === null ? [] : newJob(run, job.job_key, job.leg, legOf(job), now);
    });
  const calls = before.calls
    .filter(({ job_key }) => !dependents.has(job_key))
    .map((call) => {
      const { id, ...columns } = call;
      const isRepeated = isOpen(call) || before.jobsInside(call).some((job) => ids.has(job.id));
      return isRepeated
        ? newCall(run, call.job_key, call.leg, planOf(call), now)
        : { ...columns, attempt: run.attempt };
    });
  await insertCalls(db, calls);
  await insertJobs(db, jobs);
}

/** Starts the next attempt of a completed run, and keeps the one before. */
export async function startAttempt(tx: WriteContext, { repo, policy, run, actor, debug, jobs }: Rerun): Promise<void> {
  const { db, now } = tx;
  const { attempt, status, conclusion, failure_reason, triggering_actor_id, run_started_at, updated_at } = run;
  await db
    .insertInto("run_attempts")
    .values({
      run_id: run.id,
      attempt,
      status,
      conclusion,
      failure_reason,
      referenced_workflows: run.referenced_workflows,
      triggering_actor_id,
      run_started_at,
      updated_at,
    })
    .execute();
  const before = await graphOf(db, run);
  const fresh = { conclusion: null, failure_reason: null, cancel_requested: 0, run_started_at: now } as const;
  const own = { attempt: attempt + 1, triggering_actor_id: actor.id, debug: flag(debug) };
  const next = await transitionRun(tx, run, { status: "requested", ...fresh, ...own });
  await launch(tx, { repo, policy, run: next, prepare: jobs && (() => copyJobs(db, next, before, jobs, now)) });
}
