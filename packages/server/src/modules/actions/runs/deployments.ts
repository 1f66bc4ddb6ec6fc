import { type Db, flag, stamps } from "../../../kernel/db.ts";
import { enqueueJob } from "../../../kernel/jobs.ts";
import { spend } from "../../../kernel/work-budget.ts";
import { timestamp } from "../../../platform/clock.ts";
import {
  customRulesOf,
  type Environment,
  ensureEnvironment,
  environmentNameRule,
  findEnvironment,
  isEnvironmentName,
  requiresReview,
  whyRefMayNotDeploy,
} from "../../environments/index.ts";
import type { RunContext } from "./run-context.ts";
import type { GateState, Run, RunJob } from "./tables.ts";
import { grantedRefOf, makesDeployments } from "./trust.ts";

declare module "../../../kernel/jobs.ts" {
  interface JobPayloads {
    "end-wait-timer": { deploymentId: number };
  }
}

type GateContext = Pick<RunContext, "tx" | "repo" | "run">;

export const selectGates = (db: Db, run: Run) =>
  db.selectFrom("run_deployments").selectAll().where("run_id", "=", run.id).where("attempt", "=", run.attempt);

export const awaitsReview = (state: GateState, job: Pick<RunJob, "id">): boolean =>
  state.needs_review === 1 && job.id > state.last_approved_job_id;

async function ensureGate({ tx: { db, now }, run }: GateContext, { id }: Environment): Promise<GateState> {
  const values = { run_id: run.id, attempt: run.attempt, environment_id: id, needs_review: 0, wait_timer: 0 } as const;
  return (
    (await selectGates(db, run).where("environment_id", "=", id).executeTakeFirst()) ??
    db
      .insertInto("run_deployments")
      .values({ ...values, ...stamps(now) })
      .returningAll()
      .executeTakeFirstOrThrow()
  );
}

/** Copies any rule that has become stricter, so that it also applies to runs that started earlier. */
async function applyRules(
  { tx: { db, now } }: GateContext,
  state: GateState,
  environment: Environment,
): Promise<GateState> {
  const { wait_timer } = environment;
  const end = timestamp(Date.parse(state.created_at) + wait_timer * 60_000);
  const rules = {
    ...(!state.needs_review && (await requiresReview(db, environment)) && { needs_review: flag(true) }),
    ...(wait_timer > state.wait_timer && end > now && { wait_timer, waits_until: end }),
  };
  if (Object.keys(rules).length === 0) return state;
  await db.updateTable("run_deployments").set(rules).where("id", "=", state.id).execute();
  if (rules.waits_until) await enqueueJob(db, "end-wait-timer", { deploymentId: state.id }, end);
  return { ...state, ...rules };
}

export const selectWaitingJobs = (db: Db, run: Run, environmentId: number) =>
  db
    .selectFrom("run_jobs")
    .where("run_id", "=", run.id)
    .where("attempt", "=", run.attempt)
    .where("environment_id", "=", environmentId)
    .where("status", "=", "waiting");

/** Whether an app has approved, by job and rule. Undefined if it has not been asked. */
type AppAnswers = (job: RunJob, rule: { id: number }) => boolean | undefined;

async function appAnswersOf(db: Db, run: Run): Promise<AppAnswers> {
  const jobs = db.selectFrom("run_jobs").select("id").where("run_id", "=", run.id).where("attempt", "=", run.attempt);
  const requests = await db.selectFrom("custom_rule_requests").selectAll().where("job_id", "in", jobs).execute();
  spend(db, 3 * requests.length);
  const answers = new Map(requests.map(({ job_id, rule_id, approved }) => [`${job_id} ${rule_id}`, approved === 1]));
  return (job, rule) => answers.get(`${job.id} ${rule.id}`);
}

export interface Barrier {
  environmentId: number;
  hasCustomRules: boolean;
  isOpenTo(job: RunJob): boolean;
  /** Tells the reviewers and apps that have not heard of a job that now waits, and says whether there were any apps. */
  announce(job: RunJob): Promise<boolean>;
}

export type Gate = { refusal: string } | Barrier;

/** Applies the environment's protection rules to this attempt, whose jobs share one wait timer. */
export async function gateOf(context: GateContext, name: string): Promise<Gate> {
  const { repo, run } = context;
  const { db } = context.tx;
  if (!isEnvironmentName(name)) return { refusal: `The environment's name is not valid. ${environmentNameRule}` };
  const environment = run.untrusted
    ? await findEnvironment(db, repo, name)
    : await ensureEnvironment(context.tx, repo, name);
  if (!environment) return { refusal: `The environment ${name} does not exist, and a fork's run cannot create it.` };
  const refusal = await whyRefMayNotDeploy(db, repo, environment, grantedRefOf(run));
  if (refusal) return { refusal };
  const state = await applyRules(context, await ensureGate(context, environment), environment);
  if (state.rejected) return { refusal: `The deployment to ${environment.name} was rejected.` };
  const rules = await customRulesOf(db, environment);
  if (rules.length > 0 && !(await makesDeployments(db, repo, run)))
    return { refusal: `${environment.name} has custom protection rules, which a fork's run cannot ask.` };
  const answerOf = rules.length > 0 ? await appAnswersOf(db, run) : () => undefined;
  return {
    environmentId: environment.id,
    hasCustomRules: rules.length > 0,
    isOpenTo: (job) =>
      state.waits_until === null && !awaitsReview(state, job) && rules.every((rule) => answerOf(job, rule)),
    async announce(before) {
      const job = { ...before, status: "waiting", environment_id: environment.id } as const;
      if (before.status !== "waiting" && awaitsReview(state, job))
        await context.tx.emit({ type: "deployment_review.requested", run, job, environment });
      const unasked = rules.filter((rule) => answerOf(job, rule) === undefined);
      for (const { id, app_id } of unasked) {
        spend(db, 100);
        await db.insertInto("custom_rule_requests").values({ job_id: job.id, rule_id: id }).execute();
        await context.tx.emit({ type: "custom_rule.requested", run, job, environment, appId: app_id });
      }
      return unasked.length > 0;
    },
  };
}
