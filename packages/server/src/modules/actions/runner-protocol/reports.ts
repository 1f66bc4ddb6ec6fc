// What a runner reports about a job that it has claimed.

import type { Db } from "../../../kernel/db.ts";
import { Conflict, found, Invalid } from "../../../kernel/errors.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import type { MasterKey } from "../../../platform/crypto/crypto.ts";
import { isWebUrl } from "../../checks/index.ts";
import { findLog, openLog } from "../logs/store.ts";
import type { JobLog } from "../logs/tables.ts";
import { markSeen } from "../runners/presence.ts";
import type { Runner } from "../runners/tables.ts";
import type { JobResult } from "../runs/job-end.ts";
import { finishJob } from "../runs/jobs.ts";
import type { JobStep, RunJob } from "../runs/tables.ts";
import { outputsWithoutSecrets } from "./outputs.ts";
import { recordContact } from "./time-outs.ts";

/** Tells whether the runner should stop the job. */
export async function recordHeartbeat({ db, now }: WriteContext, runner: Runner, job: RunJob): Promise<boolean> {
  if (job.status !== "in_progress") return true;
  await recordContact(db, runner, job, now);
  return job.cancel_requested === 1;
}

export async function reportStep(
  { db, now }: WriteContext,
  runner: Runner,
  job: RunJob,
  stepNumber: number,
  { status, conclusion = null }: Pick<JobStep, "status"> & Partial<Pick<JobStep, "conclusion">>,
): Promise<void> {
  const steps: JobStep[] = JSON.parse(job.steps);
  const step = found(steps.find(({ number }) => number === stepNumber));
  if ((status === "completed") !== (conclusion !== null)) {
    throw new Invalid({
      field: "conclusion",
      message: "A completed step has a conclusion, and no other step has one.",
    });
  }
  if (step.status !== "completed") {
    const times = { started_at: step.started_at ?? now, completed_at: conclusion && now };
    Object.assign(step, { status, conclusion, ...times });
    await db
      .updateTable("run_jobs")
      .set({ steps: JSON.stringify(steps) })
      .where("id", "=", job.id)
      .execute();
  } else if (step.conclusion !== conclusion) {
    throw new Conflict(`Step ${step.number} has ended with the conclusion ${step.conclusion}.`);
  }
  await recordContact(db, runner, job, now);
}

export interface ScreenedOutputs {
  log: JobLog;
  outputs: Record<string, string>;
}

/** Searching the outputs can take long, so it is done before the transaction, and again only if the log has changed. */
export async function screenOutputs(
  db: Db,
  masterKey: MasterKey,
  job: RunJob,
  { outputs }: JobResult,
): Promise<ScreenedOutputs | undefined> {
  const log = await findLog(db, job);
  return log && { log, outputs: await outputsWithoutSecrets(masterKey, log, outputs) };
}

export async function reportResult(
  tx: WriteContext,
  masterKey: MasterKey,
  runner: Runner,
  job: RunJob,
  result: JobResult,
  screened?: ScreenedOutputs,
): Promise<void> {
  await markSeen(tx.db, runner, tx.now);
  const log = await openLog(tx.db, masterKey, job, tx.now);
  const outputs = screened?.log.withheld.equals(log.withheld)
    ? screened.outputs
    : await outputsWithoutSecrets(masterKey, log, result.outputs);
  const given = result.environmentUrl;
  const { url } = given && isWebUrl(given) ? await outputsWithoutSecrets(masterKey, log, { url: given }) : {};
  await finishJob(tx, job, { conclusion: result.conclusion, outputs, environmentUrl: url });
}
