import type { Db } from "../../../kernel/db.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import type { MasterKey } from "../../../platform/crypto/crypto.ts";
import { whyCallNotAllowed } from "../calls/checks.ts";
import { type JobInRun, secretsOfJob } from "../calls/secrets.ts";
import { type EffectivePolicy, effectivePolicy, isEnabled } from "../policies/effective.ts";
import { whySourceIsGone } from "../policies/required-sources.ts";
import { faultInJob, type Leg } from "../workflow-files/model.ts";
import { actionsUsedBy } from "../workflow-files/parse.ts";
import { gateOf } from "./deployments.ts";
import type { JobResult } from "./job-end.ts";
import { isOverBudget } from "./minutes.ts";
import { repoOfRun, runById } from "./queries.ts";
import { graphOf } from "./run-context.ts";
import type { RunJob } from "./tables.ts";
import { runsForks } from "./trust.ts";

const notStarted = (conclusion: JobResult["conclusion"], cause: string): JobResult => ({
  conclusion,
  reason: `The job was not started, as ${cause}.`,
});

async function whyJobNotAllowed(
  db: Db,
  masterKey: MasterKey,
  policy: EffectivePolicy,
  place: JobInRun,
): Promise<string | undefined> {
  const { repo, graph } = place;
  const { key, workflow, job, call } = graph.node(place.job.job_key);
  for (const uses of actionsUsedBy({ jobs: [job] })) {
    const cause = policy.whyNotAllowed(uses);
    if (cause) return faultInJob(workflow, job, cause).error;
  }
  if (!call) return undefined;
  for (const { job_key } of graph.callsAround(key)) {
    const reason = await whyCallNotAllowed(db, repo, policy, graph.workflow, graph.node(job_key));
    if (reason) return reason;
  }
  // The job has no token yet.
  const passed = await secretsOfJob(db, masterKey, place, "token");
  return "error" in passed ? passed.error : undefined;
}

/**
 * How a queued job must end instead of going to a runner, if it must. It can stay queued for long, so the rules that
 * admitted it are checked again before it gets its token and its secrets.
 */
export async function refusalToStart(
  tx: WriteContext,
  job: RunJob,
  masterKey: MasterKey,
): Promise<JobResult | undefined> {
  const { db, now } = tx;
  if (job.cancel_requested) return { conclusion: "cancelled" };
  const repo = await repoOfRun(db, job);
  if (repo.archived) return notStarted("cancelled", "its repository is archived");
  const policy = await effectivePolicy(db, repo);
  const run = await runById(db, job.run_id);
  if (!isEnabled(policy, run.requirement !== null))
    return notStarted("cancelled", "workflows are disabled for its repository");

  const { environment }: Leg = JSON.parse(job.plan ?? "");
  if (run.head_in_fork && !runsForks(repo, policy))
    return notStarted("cancelled", "pull requests from forks may no longer run workflows in its repository");
  const reason =
    (await whySourceIsGone(db, repo, run)) ??
    (await whyJobNotAllowed(db, masterKey, policy, { repo, run, graph: await graphOf(db, run), job }));
  if (reason) return { conclusion: "failure", reason };
  if (await isOverBudget(db, repo, job, now))
    return notStarted("failure", "a budget that stops further usage is spent");
  if (environment === null) return undefined;
  const gate = await gateOf({ tx, repo, run }, environment);
  if ("refusal" in gate) return { conclusion: "failure", reason: gate.refusal };
  return gate.isOpenTo(job) ? undefined : notStarted("failure", `${environment} has new protection rules. Re-run it`);
}
