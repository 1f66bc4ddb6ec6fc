import { batches, type Db, nameKey } from "../../../kernel/db.ts";
import { spend } from "../../../kernel/work-budget.ts";
import { addJobChecks } from "../../checks/index.ts";
import type { Leg } from "../workflow-files/model.ts";
import type { JobStep, Run, RunJob } from "./tables.ts";

type Given = "run_id" | "repo_id" | "attempt" | "job_key" | "leg" | "name" | "status" | "labels" | "labels_key";
/** With every column that has a default, since rows that are inserted together cannot leave one out. */
export type NewJob = Partial<Omit<RunJob, "id">> &
  Pick<
    RunJob,
    Given | "timeout_minutes" | "cancel_requested" | "duration_seconds" | "steps" | "outputs" | "plan" | "created_at"
  >;

/** In characters. */
export const sizeOf = ({ plan, steps, labels }: NewJob): number =>
  (plan?.length ?? 0) + steps.length + 2 * labels.length;

/** A job as `requested`. Without a leg it can only be ended. */
export function newJob(run: Run, key: string, index: number, leg: Leg | null, now: string): NewJob {
  const labels = leg?.labels ?? [];
  const notStarted = { status: "queued", conclusion: null, started_at: null, completed_at: null } as const;
  const steps = leg?.steps.map(({ name }, position): JobStep => ({ number: position + 1, name, ...notStarted }));
  return {
    run_id: run.id,
    repo_id: run.repo_id,
    attempt: run.attempt,
    job_key: key,
    called_source: leg?.source ? JSON.stringify(leg.source) : null,
    leg: index,
    name: leg?.name ?? key,
    status: "requested",
    labels: JSON.stringify(labels),
    labels_key: JSON.stringify([...new Set(labels.map(nameKey))].sort()),
    group_key: leg?.group && nameKey(leg.group),
    timeout_minutes: Math.ceil(leg?.timeoutMinutes ?? 0),
    cancel_requested: 0,
    duration_seconds: 0,
    steps: JSON.stringify(steps ?? []),
    outputs: "{}",
    plan: leg && JSON.stringify(leg),
    created_at: now,
  };
}

export async function insertJobs(db: Db, jobs: NewJob[]): Promise<void> {
  for (const job of jobs) spend(db, 60 + sizeOf(job) / 50);
  for (const batch of batches(jobs, 50))
    await db
      .insertInto("run_jobs")
      .values(await addJobChecks(db, batch))
      .execute();
}
