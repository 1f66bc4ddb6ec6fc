import { type Db, flag, stamps } from "../../../kernel/db.ts";
import { enqueueJob } from "../../../kernel/jobs.ts";
import { timestamp } from "../../../platform/clock.ts";
import {
  type Environment,
  ensureEnvironment,
  environmentNameRule,
  findEnvironment,
  isEnvironmentName,
  requiresReview,
  whyRefMayNotDeploy,
} from "../../environments/index.ts";
import type { RunContext } from "./run-context.ts";
import type { Deployment, Run, RunJob } from "./tables.ts";
import { grantedRefOf } from "./trust.ts";

declare module "../../../kernel/jobs.ts" {
  interface JobPayloads {
    "end-wait-timer": { deploymentId: number };
  }
}

type DeploymentContext = Pick<RunContext, "tx" | "repo" | "run">;

export const selectDeployments = (db: Db, run: Run) =>
  db.selectFrom("run_deployments").selectAll().where("run_id", "=", run.id).where("attempt", "=", run.attempt);

export const awaitsReview = (deployment: Deployment, job: Pick<RunJob, "id">): boolean =>
  deployment.needs_review === 1 && job.id > deployment.last_approved_job_id;

async function ensureDeployment({ tx: { db, now }, run }: DeploymentContext, { id }: Environment): Promise<Deployment> {
  const values = { run_id: run.id, attempt: run.attempt, environment_id: id, needs_review: 0, wait_timer: 0 } as const;
  return (
    (await selectDeployments(db, run).where("environment_id", "=", id).executeTakeFirst()) ??
    db
      .insertInto("run_deployments")
      .values({ ...values, ...stamps(now) })
      .returningAll()
      .executeTakeFirstOrThrow()
  );
}

/** Copies any rule that has become stricter, so that it also applies to runs that started earlier. */
async function applyRules(
  { tx: { db, now } }: DeploymentContext,
  deployment: Deployment,
  environment: Environment,
): Promise<Deployment> {
  const { wait_timer } = environment;
  const end = timestamp(Date.parse(deployment.created_at) + wait_timer * 60_000);
  const rules = {
    ...(!deployment.needs_review && (await requiresReview(db, environment)) && { needs_review: flag(true) }),
    ...(wait_timer > deployment.wait_timer && end > now && { wait_timer, waits_until: end }),
  };
  if (Object.keys(rules).length === 0) return deployment;
  await db.updateTable("run_deployments").set(rules).where("id", "=", deployment.id).execute();
  if (rules.waits_until) await enqueueJob(db, "end-wait-timer", { deploymentId: deployment.id }, end);
  return { ...deployment, ...rules };
}

export type Gate = { refusal: string } | { environmentId: number; isOpenTo(job: RunJob): boolean };

/** Applies the environment's protection rules to this attempt, whose jobs share one wait timer. */
export async function gateOf(context: DeploymentContext, name: string): Promise<Gate> {
  const { repo, run } = context;
  const { db } = context.tx;
  if (!isEnvironmentName(name)) return { refusal: `The environment's name is not valid. ${environmentNameRule}` };
  const environment = run.untrusted
    ? await findEnvironment(db, repo, name)
    : await ensureEnvironment(context.tx, repo, name);
  if (!environment) return { refusal: `The environment ${name} does not exist, and a fork's run cannot create it.` };
  const refusal = await whyRefMayNotDeploy(db, repo, environment, grantedRefOf(run));
  if (refusal) return { refusal };
  const deployment = await applyRules(context, await ensureDeployment(context, environment), environment);
  if (deployment.rejected) return { refusal: `The deployment to ${environment.name} was rejected.` };
  return {
    environmentId: environment.id,
    isOpenTo: (job) => deployment.waits_until === null && !awaitsReview(deployment, job),
  };
}
