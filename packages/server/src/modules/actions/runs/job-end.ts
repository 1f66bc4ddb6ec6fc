import type { WriteContext } from "../../../kernel/write.ts";
import { revokeToken } from "../../apps/index.ts";
import { closeJobServices } from "../results/clean-up.ts";
import { releaseRunner } from "../runners/presence.ts";
import { addMinutes, billedPlatformOf } from "./minutes.ts";
import { repoOfRun } from "./queries.ts";
import type { JobConclusion, JobStep, RunJob } from "./tables.ts";
import { transitionJob } from "./transitions.ts";

export interface JobResult {
  conclusion: JobConclusion;
  outputs?: Record<string, string>;
  /** Why the server ended the job, if it did. */
  reason?: string;
  /** Where what it deployed can be seen. */
  environmentUrl?: string;
}

/** The step under way ends as its job does, and those that never began are skipped. */
function closeStep(step: JobStep, conclusion: JobConclusion, now: string): JobStep {
  if (step.status === "completed") return step;
  const ending = step.status === "queued" ? "skipped" : conclusion;
  return { ...step, status: "completed", conclusion: ending, started_at: step.started_at ?? now, completed_at: now };
}

/** Completes one job, revokes its token and frees its runner. What follows for its run is left to `advanceRun`. */
export async function endJob(tx: WriteContext, job: RunJob, result: JobResult): Promise<void> {
  const { db, now } = tx;
  const { conclusion, outputs = {}, reason } = result;
  const steps: JobStep[] = job.started_at ? JSON.parse(job.steps) : [];
  const use = job.started_at && {
    billed_platform: billedPlatformOf(job),
    duration_seconds: Math.max(0, (Date.parse(now) - Date.parse(job.started_at)) / 1000),
  };
  const results = {
    conclusion,
    failure_reason: reason,
    outputs: JSON.stringify(outputs),
    steps: JSON.stringify(steps.map((step) => closeStep(step, conclusion, now))),
  };
  const move = { status: "completed", ...results, ...use, token_id: null } as const;
  const ended = await transitionJob(tx, job, move, result.environmentUrl);
  if (!ended) throw new Error(`Job ${job.id} is no longer ${job.status}.`);
  if (job.token_id !== null) await revokeToken(tx, job.token_id);
  if (job.started_at) await closeJobServices(tx, job.id);
  if (job.runner_id !== null) await releaseRunner(db, job.runner_id);
  if (use) await addMinutes(tx, await repoOfRun(db, job), ended);
}
