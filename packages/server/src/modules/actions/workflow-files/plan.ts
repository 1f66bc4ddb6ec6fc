import { nameKey } from "../../../kernel/db.ts";
import { inputsOf, outputsOf } from "./calls.ts";
import type { Scope } from "./expressions.ts";
import { buildLeg, legName, stepNamer } from "./legs.ts";
import type { Combination } from "./matrix.ts";
import {
  asMap,
  type Call,
  type Concurrency,
  type Contexts,
  EvaluationBudget,
  faultInJob,
  type InvalidWorkflow,
  invalidWorkflow,
  type JsonMap,
  type Leg,
  type NeedsStatus,
  type Workflow,
  type WorkflowJob,
} from "./model.ts";
import { concurrencyOf, countOf, flagOf, sanitize } from "./settings.ts";

export interface RunPlan {
  /** From `run-name`. Null leaves the title to the event. */
  title: string | null;
  concurrency: Concurrency | null;
}

export async function planRun(
  workflow: Workflow,
  contexts: Contexts,
  effort = new EvaluationBudget(),
): Promise<RunPlan | InvalidWorkflow> {
  const { Scope } = await import("./expressions.ts");
  try {
    const scope = new Scope(contexts, effort);
    const title = sanitize(scope.text(workflow.runName)) || null;
    return { title, concurrency: concurrencyOf(scope.resolve(workflow.concurrency)) };
  } catch (fault) {
    return invalidWorkflow(workflow.path, fault);
  }
}

export const strategyContext = (
  { failFast, maxParallel }: Pick<Leg, "failFast" | "maxParallel">,
  index: number,
  total: number,
): object => ({ "fail-fast": failFast, "job-index": index, "job-total": total, "max-parallel": maxParallel ?? total });

/** Whether a job's `if` still holds once its run is cancelled. One that cannot be evaluated does not. */
export async function runsAfterCancel(
  { definition }: WorkflowJob,
  contexts: Contexts,
  needsStatus: NeedsStatus,
  effort: EvaluationBudget,
): Promise<boolean> {
  const { Scope } = await import("./expressions.ts");
  try {
    return new Scope(contexts, effort).holds(definition.if, needsStatus);
  } catch {
    return false;
  }
}

type Strategy = Pick<Leg, "failFast" | "maxParallel">;

/** Evaluates a job's `if` and its matrix, and builds each leg in a scope of its own. There is always at least one. */
async function planLegs<Plan>(
  workflow: Workflow,
  job: WorkflowJob,
  contexts: Contexts,
  needsStatus: NeedsStatus,
  effort: EvaluationBudget,
  build: (scope: Scope, combination: Combination | undefined) => Plan,
): Promise<"skipped" | InvalidWorkflow | (Plan & Strategy)[]> {
  const [{ Scope }, { expandMatrix }] = await Promise.all([import("./expressions.ts"), import("./matrix.ts")]);
  try {
    const scope = new Scope(contexts, effort);
    if (!scope.holds(job.definition.if, needsStatus)) return "skipped";
    const { matrix, ...settings } = asMap(scope.resolve(job.definition.strategy));
    const combinations = matrix === undefined ? [undefined] : expandMatrix(matrix, scope);
    const failFast = flagOf(settings["fail-fast"], "fail-fast") ?? true;
    const total = combinations.length;
    const maxParallel = countOf(settings["max-parallel"], "max-parallel", total);
    return combinations.map((combination, index) => {
      const strategy = strategyContext({ failFast, maxParallel }, index, total);
      const own = new Scope({ matrix: combination?.values, strategy }, scope);
      const leg = { ...build(own, combination), failFast, maxParallel };
      scope.spend(3000 + JSON.stringify(leg).length * 2);
      return leg;
    });
  } catch (fault) {
    return faultInJob(workflow, job, (fault as Error).message);
  }
}

/** Call it once all the jobs that this one needs have ended. */
export function planJob(
  workflow: Workflow,
  jobKey: string,
  contexts: Contexts,
  needsStatus: NeedsStatus,
  effort = new EvaluationBudget(),
): Promise<"skipped" | InvalidWorkflow | Leg[]> {
  const job = workflow.jobs.find(({ key }) => key === jobKey);
  if (!job) throw new Error(`${workflow.path} has no job "${jobKey}".`);
  const stepsIn = stepNamer(job);
  return planLegs(workflow, job, contexts, needsStatus, effort, (scope, combination) => ({
    ...buildLeg(workflow, job, scope, combination),
    steps: stepsIn(scope),
  }));
}

/** The same for a job that calls a workflow. Its `secrets` are left as written. */
export async function planCall(
  workflow: Workflow,
  job: WorkflowJob,
  called: Workflow,
  contexts: Contexts,
  needsStatus: NeedsStatus,
  effort: EvaluationBudget,
): Promise<"skipped" | InvalidWorkflow | Call[]> {
  const { Scope } = await import("./expressions.ts");
  return planLegs(workflow, job, contexts, needsStatus, effort, (scope, combination) => {
    const within = (inputs: JsonMap): Scope => new Scope({ inputs }, scope);
    const inputs = inputsOf(job, called, scope, within);
    const outer = concurrencyOf(scope.resolve(job.definition.concurrency));
    const inner = concurrencyOf(within(inputs).resolve(called.concurrency));
    // A call would wait for itself if it entered one group twice.
    const isSame = outer && inner && nameKey(outer.group) === nameKey(inner.group);
    return {
      name: legName(job, scope, combination),
      permissions: job.permissions,
      matrix: combination?.values ?? null,
      inputs,
      groups: [outer, isSame ? null : inner].filter((group) => group !== null),
    };
  });
}

/** The outputs of a called workflow whose jobs have ended, in at most `room` characters. */
export async function planOutputs(
  called: Workflow,
  contexts: Contexts,
  room: number,
  effort: EvaluationBudget,
): Promise<{ json: string } | InvalidWorkflow> {
  const { Scope } = await import("./expressions.ts");
  try {
    const json = JSON.stringify(outputsOf(called, new Scope(contexts, effort)));
    if (json.length > room) throw new Error("Those of the run's calls are too long in all.");
    return { json };
  } catch (fault) {
    return invalidWorkflow(
      called.path,
      new Error(`In the outputs: ${(fault as Error).message}`),
      called.callable?.outputsLine,
    );
  }
}
