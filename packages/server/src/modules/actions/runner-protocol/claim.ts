import { Conflict } from "../../../kernel/errors.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import type { MasterKey } from "../../../platform/crypto/crypto.ts";
import { markSeen } from "../runners/presence.ts";
import { removeRunner } from "../runners/registration.ts";
import type { Runner } from "../runners/tables.ts";
import { currentJob } from "../runs/claimed-jobs.ts";
import { finishJob, startJob } from "../runs/jobs.ts";
import { refusalToStart } from "../runs/start-check.ts";
import type { RunJob } from "../runs/tables.ts";
import { type ClaimOptions, nextJobFor } from "./matching.ts";

/** A queue full of jobs that may not start is cleared over several claims, so that none holds up other callers. */
const maxJobsTried = 10;

/** Starts the next job that the runner may take, if there is one. */
export async function claimNextJob(
  tx: WriteContext,
  runner: Runner,
  masterKey: MasterKey,
  options: ClaimOptions,
): Promise<RunJob | undefined> {
  const { db, now } = tx;
  const current = await currentJob(db, runner);
  if (current) throw new Conflict(`This runner still holds job ${current.id}. Finish it first.`);
  await markSeen(db, runner, now);
  for (let tried = 0; tried < maxJobsTried; tried++) {
    const next = await nextJobFor(db, runner, options);
    if (!next) break;
    const refusal = await refusalToStart(tx, next, masterKey);
    if (refusal) {
      await finishJob(tx, next, refusal);
      continue;
    }
    const job = await startJob(tx, next, runner);
    if (job) return job;
  }
  return undefined;
}

/** A runner that stops during a claim may hold a job without knowing it. */
export async function retireRunner(tx: WriteContext, runner: Runner): Promise<void> {
  const job = await currentJob(tx.db, runner);
  if (job) await finishJob(tx, job, { conclusion: "failure", reason: `The runner ${runner.name} was stopped.` });
  await removeRunner(tx, { ...runner, busy: 0 });
}
