// Starting a completed run again: by approving it, or as a re-run.

import type { Db } from "../../../kernel/db.ts";
import { Forbidden } from "../../../kernel/errors.ts";
import { inSlices } from "../../../kernel/work-budget.ts";
import type { Actor, WriteContext } from "../../../kernel/write.ts";
import { daysBefore } from "../../../platform/clock.ts";
import type { Repo } from "../../repos/index.ts";
import { preloadCalls } from "../calls/resolve.ts";
import { sourceOfRun } from "../calls/sources.ts";
import { type EffectivePolicy, effectivePolicy, isEnabled } from "../policies/effective.ts";
import { findWorkflow } from "../workflows/workflows.ts";
import { startAttempt } from "./attempts.ts";
import { launch } from "./launch.ts";
import { repoOfRun, runById, selectJobs } from "./queries.ts";
import type { Run, RunJob } from "./tables.ts";
import { transitionRun } from "./transitions.ts";
import { runsForks } from "./trust.ts";

const rerunDays = 30;

/** The policy under which a completed run may start again. */
async function policyForRestart(db: Db, repo: Repo, run: Run): Promise<EffectivePolicy> {
  const policy = await effectivePolicy(db, repo);
  if (!isEnabled(policy, run.requirement !== null)) throw new Forbidden("Workflows are disabled for this repository");
  if (run.head_in_fork && !runsForks(repo, policy))
    throw new Forbidden("Pull requests from forks may not run workflows in this repository");
  if ((await findWorkflow(db, repo.id, run.workflow_id))?.disabled) throw new Forbidden("This workflow is disabled");
  return policy;
}

export async function approveRun(tx: WriteContext<Actor>, repo: Repo, run: Run): Promise<void> {
  if (run.conclusion !== "action_required") throw new Forbidden("This workflow run is not waiting for approval");
  // A writer who labels or reopens a fork's pull request is the actor of its run, and may still approve the fork's code.
  if (!run.untrusted && run.actor_id === tx.actor.id)
    throw new Forbidden("You cannot approve a workflow run that you started");
  const policy = await policyForRestart(tx.db, repo, run);
  const approval = { conclusion: null, triggering_actor_id: tx.actor.id, run_started_at: tx.now };
  await launch(tx, { repo, policy, run: await transitionRun(tx, run, { status: "requested", ...approval }) });
}

/** Repeats `jobs` and all that depend on them or, without any given, the whole workflow. */
export async function rerun(
  tx: WriteContext<Actor>,
  repo: Repo,
  run: Run,
  debug?: boolean,
  jobs?: RunJob[],
): Promise<void> {
  const { db, actor, now } = tx;
  if (run.status !== "completed") throw new Forbidden("This workflow is already running");
  if (run.conclusion === "action_required") throw new Forbidden("This workflow run is waiting for approval");
  if (run.definition === null) throw new Forbidden("This workflow run cannot be retried, as its file is broken");
  if (run.created_at < daysBefore(now, rerunDays)) {
    throw new Forbidden(`This workflow run cannot be retried, as it is more than ${rerunDays} days old`);
  }
  if (jobs?.length === 0) throw new Forbidden("This workflow run has no failed jobs");
  const policy = await policyForRestart(db, repo, run);
  await startAttempt(tx, { repo, policy, run, actor, debug, jobs });
}

export async function rerunFailedJobs(tx: WriteContext<Actor>, repo: Repo, run: Run, debug?: boolean): Promise<void> {
  const failed = selectJobs(tx.db, run).where("conclusion", "in", ["failure", "timed_out", "cancelled"]);
  await rerun(tx, repo, run, debug, await failed.execute());
}

export async function rerunJob(tx: WriteContext<Actor>, repo: Repo, job: RunJob, debug?: boolean): Promise<void> {
  const run = await runById(tx.db, job.run_id);
  if (job.attempt !== run.attempt) throw new Forbidden("Only jobs from the current attempt can be re-run");
  await rerun(tx, repo, run, debug, [job]);
}

/** Call it before the transaction that approves a run, or re-runs all of it. It refuses nothing. */
export async function preloadRestart(db: Db, run: Run | undefined): Promise<void> {
  if (!run?.definition) return;
  const source = sourceOfRun(await repoOfRun(db, run), run);
  await preloadCalls(db, source.repoId, source, JSON.parse(run.definition), inSlices());
}
