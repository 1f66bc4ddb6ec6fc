import { isSpent, spend } from "../../../kernel/work-budget.ts";
import { addJobChecks } from "../../checks/index.ts";
import { EvaluationBudget } from "../workflow-files/model.ts";
import { planJob } from "../workflow-files/plan.ts";
import { contextsOfRun } from "./contexts.ts";
import type { JobGraph } from "./graph.ts";
import { endJob, type JobResult } from "./job-end.ts";
import { insertJobs, type NewJob, newJob, sizeOf } from "./job-rows.ts";
import type { RunContext } from "./run-context.ts";

/** Per attempt. Every change to a run loads all of its jobs. */
const limits = { jobs: 1000, characters: 10_000_000 };

/** Records a job that no runner will get. */
async function addEndedJob({ tx, run }: RunContext, key: string, result: JobResult): Promise<void> {
  const insert = tx.db.insertInto("run_jobs").values(await addJobChecks(tx.db, [newJob(run, key, 0, null, tx.now)]));
  await endJob(tx, await insert.returningAll().executeTakeFirstOrThrow(), result);
}

/** Adds jobs whose `needs` have ended, as the budget allows, and tells whether there were any. */
export async function planReadyJobs(context: RunContext, graph: JobGraph): Promise<boolean> {
  const { repo, run } = context;
  const { db, now } = context.tx;
  const keys = graph.ready();
  if (keys.length === 0) return false;
  const contexts = await contextsOfRun(db, repo, run);
  const cancelled = run.cancel_requested === 1;
  const planned: NewJob[] = [...graph.jobs];

  async function add(key: string): Promise<JobResult | undefined> {
    const [effort, needs] = [new EvaluationBudget(), graph.needsContext(key)];
    const plan = await planJob(graph.workflow, key, { ...contexts, needs }, graph.needsStatus(key, cancelled), effort);
    spend(db, 100 + effort.cost);
    if (plan === "skipped") return { conclusion: cancelled ? "cancelled" : "skipped" };
    const failure = (reason: string): JobResult => ({ conclusion: "failure", reason });
    if ("error" in plan) return failure(plan.error);
    if (planned.length + plan.length > limits.jobs) return failure(`A run may have at most ${limits.jobs} jobs.`);
    const jobs = plan.map((leg, index) => newJob(run, key, index, leg, now));
    if ([...planned, ...jobs].reduce((sum, job) => sum + sizeOf(job), 0) > limits.characters) {
      spend(
        db,
        jobs.reduce((sum, job) => sum + sizeOf(job) / 100, 0),
      );
      return failure(
        `The names, labels and matrix values of a run's jobs and steps exceed ${limits.characters} characters.`,
      );
    }
    planned.push(...jobs);
    await insertJobs(db, jobs);
    return undefined;
  }

  for (const key of keys) {
    const ending = await add(key);
    if (ending) await addEndedJob(context, key, ending);
    if (isSpent(db)) break;
  }
  return true;
}
