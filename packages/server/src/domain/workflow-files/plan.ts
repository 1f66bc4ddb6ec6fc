import { legOf } from "./legs.ts";
import { expandMatrix } from "./matrix.ts";
import {
  asMap,
  type Broken,
  brokenBy,
  type Concurrency,
  type Contexts,
  type Leg,
  type Standing,
  type Workflow,
} from "./model.ts";
import { concurrencyOf, countOf, flagOf, tidy } from "./settings.ts";

export interface RunPlan {
  /** From `run-name`. Null leaves the title to the event. */
  title: string | null;
  concurrency: Concurrency | null;
}

export async function planRun(workflow: Workflow, contexts: Contexts): Promise<RunPlan | Broken> {
  const { Scope } = await import("./expressions.ts");
  try {
    const scope = new Scope(contexts);
    const title = tidy(scope.text(workflow.runName)) || null;
    return { title, concurrency: concurrencyOf(scope.resolve(workflow.concurrency)) };
  } catch (fault) {
    return brokenBy(workflow.path, fault);
  }
}

/** Call it once all the jobs that this one needs have ended. There is always at least one leg. */
export async function planJob(
  workflow: Workflow,
  jobKey: string,
  contexts: Contexts,
  standing: Standing,
): Promise<"skipped" | Broken | Leg[]> {
  const job = workflow.jobs.find(({ key }) => key === jobKey);
  if (!job) throw new Error(`${workflow.path} has no job "${jobKey}".`);
  const { Scope } = await import("./expressions.ts");
  try {
    const scope = new Scope(contexts);
    if (!scope.holds(job.definition.if, standing)) return "skipped";
    const { matrix, ...settings } = asMap(scope.resolve(job.definition.strategy));
    const combinations = matrix === undefined ? [undefined] : expandMatrix(matrix, (effort) => scope.spend(effort));
    const failFast = flagOf(settings["fail-fast"], "fail-fast") ?? true;
    const total = combinations.length;
    const maxParallel = countOf(settings["max-parallel"], "max-parallel", total);
    const strategy = { "fail-fast": failFast, "max-parallel": maxParallel ?? total, "job-total": total };
    return combinations.map((combination, index) => {
      const own = { matrix: combination?.values, strategy: { ...strategy, "job-index": index } };
      const leg = { ...legOf(workflow, job, new Scope(own, scope), combination), failFast, maxParallel };
      scope.spend(JSON.stringify(leg).length);
      return leg;
    });
  } catch (fault) {
    return brokenBy(workflow.path, new Error(`In the job "${jobKey}": ${(fault as Error).message}`), job.line);
  }
}
