import type { Updateable } from "kysely";
import type { Tables } from "../../../kernel/db.ts";
import { spend } from "../../../kernel/work-budget.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import { followJob, followWorkflowRun } from "../../checks/index.ts";
import { followDeployment } from "./job-deployments.ts";
import { sizeOf } from "./job-rows.ts";
import type { Run, RunConclusion, RunJob, Status } from "./tables.ts";

// The state machine. A run or a job is stored as `requested`, and no status is written anywhere but here.

type Transitions = Record<Status, readonly Status[]>;

const runTransitions: Transitions = {
  requested: ["pending", "queued", "completed"],
  pending: ["queued", "completed"],
  queued: ["waiting", "in_progress", "completed"],
  waiting: ["queued", "in_progress", "completed"],
  in_progress: ["waiting", "completed"],
  // By a re-run or an approval.
  completed: ["requested"],
};

const jobTransitions: Transitions = {
  requested: ["waiting", "pending", "queued", "completed"],
  waiting: ["pending", "queued", "completed"],
  pending: ["queued", "completed"],
  queued: ["in_progress", "completed"],
  in_progress: ["completed"],
  completed: [],
};

/** Use cases refuse what a caller may not ask for, so a move that gets this far is a defect. */
function assertTransition(moves: Transitions, subject: string, from: Status, to: Status): void {
  if (!moves[from].includes(to)) throw new Error(`${subject} cannot move from ${from} to ${to}.`);
}

type Transition<Table extends keyof Tables> = Updateable<Tables[Table]> & { status: Status };

export async function transitionRun(tx: WriteContext, run: Run, move: Transition<"workflow_runs">): Promise<Run> {
  const { db, now } = tx;
  assertTransition(runTransitions, `Run ${run.id}`, run.status, move.status);
  spend(db, 500 + ((run.definition?.length ?? 0) + run.payload.length) / 100);
  const moved = await db
    .updateTable("workflow_runs")
    .set({ ...move, updated_at: now })
    .where("id", "=", run.id)
    .where("status", "=", run.status)
    .returningAll()
    .executeTakeFirstOrThrow();
  if (run.status === "requested") await tx.emit({ type: "workflow_run.requested", run: moved });
  if (moved.status === "in_progress") await tx.emit({ type: "workflow_run.started", run: moved });
  if (moved.status === "completed") await tx.emit({ type: "workflow_run.completed", run: moved });
  await followWorkflowRun(tx, moved);
  return moved;
}

/** Undefined if the job is no longer in the status in which it was read. */
export async function transitionJob(
  tx: WriteContext,
  job: RunJob,
  move: Transition<"run_jobs">,
  environmentUrl?: string,
): Promise<RunJob | undefined> {
  const { db, now } = tx;
  assertTransition(jobTransitions, `Job ${job.id}`, job.status, move.status);
  spend(db, 300 + sizeOf(job) / 100);
  const times = {
    ...(move.status === "in_progress" && { started_at: now, last_seen_at: now }),
    ...(move.status === "completed" && { completed_at: now }),
  };
  const moved = await db
    .updateTable("run_jobs")
    .set({ ...times, ...move })
    .where("id", "=", job.id)
    .where("status", "=", job.status)
    .returningAll()
    .executeTakeFirst();
  if (!moved) return undefined;
  await tx.emit({ type: "workflow_job.status_changed", job: moved });
  await followJob(tx, moved, job.status);
  await followDeployment(tx, moved, job.status, environmentUrl);
  return moved;
}

export async function endRun(tx: WriteContext, run: Run, conclusion: RunConclusion, reason?: string): Promise<void> {
  await transitionRun(tx, run, { status: "completed", conclusion, failure_reason: reason });
}
